#include "formats/settings/values.hpp"

#include <fmt/format.h>

#include <map>

#include "base/text.hpp"
#include "numbers/number_reader.hpp"

namespace juliascope {

std::optional<Point> pointWithin(std::string_view text, double bound) {
    const auto point = readPoint(text).checked();
    const bool within =
        point && std::abs(point->re.value()) <= bound && std::abs(point->im.value()) <= bound;
    return within ? point : std::nullopt;
}

std::optional<double> numberWithin(std::string_view text, double least, double most) {
    constexpr std::string_view degrees = "\u00B0";
    if (text.ends_with(degrees)) {
        text.remove_suffix(degrees.size());
    }
    const auto number = readReal(text).checked();
    const bool within = number && number->value() >= least && number->value() <= most;
    return within ? std::optional(number->value()) : std::nullopt;
}

std::optional<int> countUpTo(std::string_view text, int most) {
    const double number = readCount(text).checked().value_or(Decimal()).value();
    const bool within = number >= 1 && number <= most && number == std::floor(number);
    return within ? std::optional(static_cast<int>(number)) : std::nullopt;
}

std::optional<Decimal> spanOf(std::string_view text) {
    const auto span = readReal(text).checked();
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

std::vector<std::string_view> itemsOf(std::string_view text) {
    std::vector<std::string_view> items = split(text, ';');
    std::ranges::transform(items, items.begin(), trimmed);
    std::erase(items, "");
    return items;
}

std::string complexText(Complex value) {
    return fmt::format("{}{:+}i", value.real(), value.imag());
}

}  // namespace juliascope
