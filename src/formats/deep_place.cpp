#include "formats/deep_place.hpp"

#include <fmt/format.h>

#include "base/text.hpp"
#include "numbers/big.hpp"

namespace juliascope {

void DeepPlace::setIn(Import& import) const {
    if (zoom.isZero() || zoom.isNegative()) {
        throw InputError("the zoom must be above 0");
    }
    // The mirror image of a place is that of the conjugates, in a set that is symmetric.
    const bool isSymmetric = formula != "burning-ship";
    const Point middle{center.re, mirrored && isSymmetric ? -center.im : center.im};
    if (mirrored && !isSymmetric) {
        import.drop("that it is shown upside down");
    }
    constexpr int spanDigits = 20;
    import.scene.plane = Plane::Parameter;
    import.set("formula", formula);
    import.set("center", middle.text());
    import.set("seed", middle.text());
    import.set("span", roundToDigits(BigReal(4) / toBig(zoom, 128), spanDigits).text());
    import.set("rotation",
               fmt::format("{:.12g}", (mirrored && !isSymmetric ? -rotation : rotation) + 0.0));
}

std::string formulaOfPower(std::string_view power) {
    constexpr std::array names{"quadratic", "cubic", "quartic", "quintic"};
    const int index = parseNumber<int>(power).value_or(0) - 2;
    if (index < 0 || index >= std::ssize(names)) {
        throw InputError(fmt::format("its power is {}; only 2 to 5 can be opened", excerpt(power)));
    }
    return names.at(index);
}

Decimal importLongNumber(std::string_view key, std::string text) {
    std::erase_if(text,
                  [](char letter) { return letter == ' ' || letter == '\t' || letter == '\n'; });
    return importNumbers(key, std::array<std::string_view, 1>{text}, 1, 1).front();
}

}  // namespace juliascope
