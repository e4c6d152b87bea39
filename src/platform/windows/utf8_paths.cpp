// All of the program's text is UTF-8, and fs::path gives UTF-8. But GCC 12 makes a path from a
// string with mbrtowc, and the C library of mingw-w64 knows no UTF-8. So the linker puts this in
// the place of that function, and no conversion anywhere can be forgotten.

#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>
#include <utility>

#include "platform/windows/win32.hpp"

/// Gives one unit of UTF-16, and the number of bytes that it took.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* bytes, std::size_t count,
                                      std::mbstate_t* secondHalf) {
    if (*secondHalf != 0) {
        *unit = static_cast<wchar_t>(std::exchange(*secondHalf, 0));
        return 1;
    }
    const std::size_t claimed = std::countl_one(static_cast<unsigned char>(bytes[0]));
    const auto length = static_cast<int>(std::min(std::max<std::size_t>(claimed, 1), count));
    std::array<wchar_t, 2> units{};
    const int made =
        MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, bytes, length, units.data(), 2);
    if (made == 0) {
        *unit = L'\uFFFD';
        return 1;
    }
    // A letter that takes two units leaves its last byte for the second.
    *unit = units[0];
    *secondHalf = units[1];
    return length - (made - 1);
}
