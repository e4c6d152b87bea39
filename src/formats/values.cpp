#include "formats/values.hpp"

#include <map>

#include "base/text.hpp"

namespace juliascope {

std::optional<Point> pointWithin(std::string_view text, double bound) {
    const auto point = Point::parse(text);
    const bool within =
        point && std::abs(point->re.value()) <= bound && std::abs(point->im.value()) <= bound;
    return within ? point : std::nullopt;
}

std::optional<double> numberWithin(std::string_view text, double least, double most) {
    const auto number = parseNumber<double>(withPlainSigns(text));
    return number && *number >= least && *number <= most ? number : std::nullopt;
}

std::optional<int> countUpTo(std::string_view text, int most) {
    const auto number = numberWithin(text, 1, most);
    return number && *number == std::floor(*number) ? std::optional(static_cast<int>(*number))
                                                    : std::nullopt;
}

std::optional<Decimal> spanOf(std::string_view text) {
    const auto span = Decimal::parse(withPlainSigns(text));
    const bool within = span && !span->isZero() && !span->isNegative() &&
                        span->exponent() >= minSpanExponent &&
                        span->value() <= std::pow(10, maxSpanExponent);
    return within ? span : std::nullopt;
}

std::optional<Size> resolutionOf(std::string_view text) {
    const std::map<std::string, Size> named{{"720p", {1280, 720}},
                                            {"1080p", {1920, 1080}},
                                            {"1440p", {2560, 1440}},
                                            {"4k", {3840, 2160}},
                                            {"8k", {7680, 4320}}};
    const std::string plain = replaced(lowercase(text), "\u00D7", "x");
    if (named.contains(plain)) {
        return named.at(plain);
    }
    const auto sides = split(plain, 'x');
    const auto width = countUpTo(sides.front(), maxSide);
    const auto height = countUpTo(sides.back(), maxSide);
    return sides.size() == 2 && width && height ? std::optional(Size{*width, *height})
                                                : std::nullopt;
}

}  // namespace juliascope
