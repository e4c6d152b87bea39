#include "numbers/angle.hpp"

#include <fmt/format.h>

#include <numeric>

#include "base/text.hpp"

namespace juliascope {

Angle::Angle(std::uint64_t turns, std::uint64_t parts)
    : turns_(turns % parts / std::gcd(turns, parts)), parts_(parts / std::gcd(turns, parts)) {}

std::optional<Angle> Angle::parse(std::string_view text) {
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative ? 1 : 0);
    std::string top(trimmed(text.substr(0, text.find('/'))));
    std::string bottom = "1";
    if (const std::size_t slash = text.find('/'); slash != std::string_view::npos) {
        bottom = trimmed(text.substr(slash + 1));
    } else if (const std::size_t point = top.find('.'); point != std::string::npos) {
        top.erase(point, 1);
        bottom.append(top.size() - point, '0');
    }
    const auto turns = parseNumber<std::uint64_t>(top);
    const auto parts = parseNumber<std::uint64_t>(bottom);
    if (!turns || !parts || *parts == 0 || *parts > mostParts) {
        return std::nullopt;
    }
    // Such a number is meant as degrees.
    if (*turns > *parts && text.find('/') == std::string_view::npos) {
        return std::nullopt;
    }
    return Angle(negative ? *parts - *turns % *parts : *turns, *parts);
}

std::string Angle::text() const {
    return turns_ == 0 ? "0" : fmt::format("{}/{}", turns_, parts_);
}

Complex Angle::direction() const {
    const double share = static_cast<double>(turns_) / static_cast<double>(parts_);
    return std::polar(1.0, 2 * std::numbers::pi * share);
}

}  // namespace juliascope
