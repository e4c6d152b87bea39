#pragma once

#include <algorithm>
#include <complex>
#include <numbers>
#include <optional>
#include <string>
#include <string_view>

#include "numbers/decimal.hpp"

namespace juliascope {

using Complex = std::complex<double>;

/// Points that turn by this each time cover a disc evenly.
constexpr double goldenAngle = 2 * std::numbers::pi / (std::numbers::phi * std::numbers::phi);

/// An exact point of the complex plane.
struct Point {
    Decimal re;
    Decimal im;

    /// The value of `readPoint`: "-0.8+0.156i", "(-0.8, 0.156)", "1/4+i/2" and so on.
    static std::optional<Point> parse(std::string_view text);

    /// The shortest decimals that round to `z`, which must be finite.
    static Point of(Complex z) { return {Decimal(z.real()), Decimal(z.imag())}; }

    [[nodiscard]] std::string text() const;
    /// The same, without an imaginary part of 0.
    [[nodiscard]] std::string shortText() const { return im.isZero() ? re.text() : text(); }
    [[nodiscard]] Complex value() const { return {re.value(), im.value()}; }
    [[nodiscard]] int places() const { return std::max(re.places(), im.places()); }
    [[nodiscard]] bool isZero() const { return re.isZero() && im.isZero(); }
    [[nodiscard]] bool hasFraction() const { return re.isFraction() || im.isFraction(); }
    bool operator==(const Point&) const = default;
};

}  // namespace juliascope
