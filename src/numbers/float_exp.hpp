#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <complex>
#include <cstdint>

namespace juliascope {

/// Floatexp: a complex number with the precision of a double and an exponent that does not run out:
/// mantissa * 2^exponent, where the mantissa's larger part is in [0.5, 1).
class FloatExp {
public:
    using Mantissa = std::complex<double>;

    FloatExp() = default;

    [[gnu::always_inline]] explicit FloatExp(Mantissa value, long exponent = 0) {
        const double larger = std::max(std::abs(value.real()), std::abs(value.imag()));
        if (larger > 0) {
            const long shift = exponentOf(larger);
            mantissa_ = times2To(value, -shift);
            exponent_ = std::clamp(exponent + shift, zeroExponent, -zeroExponent);
        }
    }

    static FloatExp fromPolar(double log2Magnitude, double angle) {
        const double whole = std::floor(log2Magnitude);
        return FloatExp(std::polar(std::exp2(log2Magnitude - whole), angle), std::lround(whole));
    }

    [[nodiscard]] Mantissa mantissa() const { return mantissa_; }
    [[nodiscard]] long exponent() const { return exponent_; }

    /// The number in units of 2^unit.
    [[nodiscard]] Mantissa value(long unit = 0) const {
        return times2To(mantissa_, exponent_ - unit);
    }

    /// log2 of the magnitude. For zero it is hugely negative, but finite.
    [[nodiscard]] double log2() const {
        return static_cast<double>(exponent_) + std::log2(std::max(std::norm(mantissa_), 0.25)) / 2;
    }

    [[nodiscard]] double angle() const { return std::arg(mantissa_); }
    [[nodiscard]] FloatExp doubled() const { return FloatExp(mantissa_, exponent_ + 1); }
    /// The principal one.
    [[nodiscard]] FloatExp root(int degree = 2) const {
        return fromPolar(log2() / degree, angle() / degree);
    }

    [[nodiscard]] bool isZero() const { return mantissa_ == 0.0; }
    friend FloatExp conj(const FloatExp& a) {
        return FloatExp(std::conj(a.mantissa_), a.exponent_);
    }

    friend FloatExp operator-(const FloatExp& a) { return FloatExp(-a.mantissa_, a.exponent_); }
    friend FloatExp operator+(const FloatExp& a, const FloatExp& b) {
        const long unit = std::max(a.exponent_, b.exponent_);
        return FloatExp(a.value(unit) + b.value(unit), unit);
    }
    friend FloatExp operator-(const FloatExp& a, const FloatExp& b) {
        const long unit = std::max(a.exponent_, b.exponent_);
        return FloatExp(a.value(unit) - b.value(unit), unit);
    }
    friend FloatExp operator*(const FloatExp& a, const FloatExp& b) {
        return FloatExp(a.mantissa_ * b.mantissa_, a.exponent_ + b.exponent_);
    }
    friend FloatExp operator/(const FloatExp& a, const FloatExp& b) {
        return FloatExp(a.mantissa_ / b.mantissa_, a.exponent_ - b.exponent_);
    }

private:
    /// Below anything real, yet the sum of a few still fits in 32 bits.
    static constexpr long zeroExponent = -(1L << 28);

    // A reference orbit spends much of its time in these two, so they are short enough to be
    // inlined, and leave the ends of a double's range to the next two.

    static long exponentOf(double positive) {
        const auto biased = static_cast<long>(std::bit_cast<std::uint64_t>(positive) >> 52);
        return biased > 0 && biased < 2047 ? biased - 1022 : extremeExponentOf(positive);
    }

    [[gnu::always_inline]] static Mantissa times2To(Mantissa value, long power) {
        if (std::abs(power) <= 1022) {
            return value * std::bit_cast<double>(static_cast<std::uint64_t>(power + 1023) << 52);
        }
        return power < -2200 ? value * 0.0 : timesExtreme(value, power);
    }

    [[gnu::cold]] static long extremeExponentOf(double positive);
    [[gnu::cold]] static Mantissa timesExtreme(Mantissa value, long power);

    Mantissa mantissa_;
    long exponent_ = zeroExponent;
};

/// log2 of a radius that is as good as 0, and of one that is as good as infinite.
constexpr double noRadius = -1e9;
constexpr double endlessRadius = 1e9;

/// log2(2^a + 2^b)
inline double log2OfSum(double a, double b) {
    const double gap = std::abs(a - b);
    return std::max(a, b) + (gap > 40 ? 0 : std::log2(1 + std::exp2(-gap)));
}

}  // namespace juliascope
