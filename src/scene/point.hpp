#pragma once

#include <complex>
#include <optional>
#include <string>
#include <string_view>

#include "scene/decimal.hpp"

namespace juliascope {

using Complex = std::complex<double>;

/// An exact point of the complex plane.
struct Point {
    Decimal re;
    Decimal im;

    /// Reads "-0.8+0.156i", "-0.8,0.156", "(-0.8, 0.156)", "-0.8 + 0.156j", "i" or "0.25".
    static std::optional<Point> parse(std::string_view text);

    [[nodiscard]] std::string text() const;
    [[nodiscard]] Complex value() const { return {re.value(), im.value()}; }
    [[nodiscard]] bool isZero() const { return re.isZero() && im.isZero(); }
    bool operator==(const Point&) const = default;
};

/// Replaces the minus sign and the spaces of typeset text with their plain forms.
std::string withPlainSigns(std::string_view text);

}  // namespace juliascope
