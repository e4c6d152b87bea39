#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace juliascope {

constexpr bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

std::string lowercase(std::string_view text);
std::string_view trimmed(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// The parts between runs of blanks.
std::vector<std::string_view> wordsOf(std::string_view text);
/// The items parted by semicolons, or "none".
std::string listText(const std::vector<std::string>& items);
std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Empty if it is not UTF-8.
std::optional<std::u32string> lettersOf(std::string_view text);
/// The first place from `at` on where the text can be cut without cutting a letter in two.
std::size_t letterEnd(std::string_view text, std::size_t at);
/// With U+FFFD for whatever is not UTF-8.
std::string validUtf8(std::string_view text);

/// Less a byte order mark, and with "\n" for every kind of line end.
std::string withPlainLines(std::string text);
/// Less any fence that Markdown puts around code. The lines keep their numbers.
std::string_view unfenced(std::string_view text);
/// Enough lines to tell what kind of text it is: trimmed, and without empty ones and `#` comments.
std::vector<std::string_view> firstLinesOf(std::string_view text);

/// A user's text for a one-line message: in quotes, and cut short if it is long.
std::string excerpt(std::string_view text);

/// The number that `text` holds and nothing else, whatever the locale.
template <typename Number>
std::optional<Number> parseNumber(std::string_view text) {
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    Number value{};
    const char* end = text.data() + text.size();
    const auto result = std::from_chars(text.data(), end, value);
    return result.ec == std::errc() && result.ptr == end ? std::optional(value) : std::nullopt;
}

}  // namespace juliascope
