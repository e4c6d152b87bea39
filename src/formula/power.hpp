#pragma once

#include <array>
#include <string_view>

#include "numbers/linear.hpp"
#include "numbers/point.hpp"

namespace juliascope {

/// What a step does to z before it raises it.
enum class Fold { None, Conjugate, Absolute };
constexpr std::array<std::string_view, 3> foldNames{"none", "conjugate", "absolute"};

/// The step fold(z)^degree + c. These are the formulas that the host can follow by itself, and that
/// kernels/sampling/power.cl draws at any depth. Only squares are folded.
struct Power {
    int degree = 2;
    Fold fold = Fold::None;

    [[nodiscard]] bool isAnalytic() const { return fold == Fold::None; }
    [[nodiscard]] bool isQuadratic() const { return *this == Power(); }

    /// z^(degree - 1)
    template <typename Number>
    [[nodiscard]] Number allButOneFactor(const Number& z) const {
        Number product = z;
        for (int factors = 2; factors < degree; ++factors) {
            product = product * z;
        }
        return product;
    }

    /// What the fold multiplies each part of `z` by.
    [[nodiscard]] Complex signsAt(Complex z) const {
        if (fold == Fold::Absolute) {
            return {z.real() < 0 ? -1.0 : 1.0, z.imag() < 0 ? -1.0 : 1.0};
        }
        return {1.0, isAnalytic() ? 1.0 : -1.0};
    }

    [[nodiscard]] Complex folded(Complex z) const {
        const Complex signs = signsAt(z);
        return {signs.real() * z.real(), signs.imag() * z.imag()};
    }

    [[nodiscard]] Complex step(Complex z, Complex seed) const {
        z = isAnalytic() ? z : folded(z);
        return allButOneFactor(z) * z + seed;
    }

    /// Without a fold: one of the `degree` points that a step takes to `z`, counted from 0.
    [[nodiscard]] Complex preimage(Complex z, Complex seed, int root) const {
        return std::pow(z - seed, 1.0 / degree) *
               std::polar(1.0, 2 * std::numbers::pi * root / degree);
    }

    /// The derivative of the raising alone.
    [[nodiscard]] Complex slope(Complex z) const {
        return static_cast<double>(degree) * allButOneFactor(z);
    }
    [[nodiscard]] FloatExp slope(const FloatExp& z) const {
        return FloatExp(slope(z.mantissa()), z.exponent() * (degree - 1));
    }
    /// (b^n - a^n) / (b - a), however near the two are.
    [[nodiscard]] Complex meanSlope(Complex a, Complex b) const {
        Complex sum = a + b;
        Complex power = a;
        for (int order = 2; order < degree; ++order) {
            power *= a;
            sum = sum * b + power;
        }
        return sum;
    }
    [[nodiscard]] double log2Slope(double log2Magnitude) const {
        return (degree == 2 ? 1 : std::log2(degree)) + (degree - 1) * log2Magnitude;
    }

    /// The derivative of a whole step. `signs` are those at z, whose smaller part may be lost.
    [[nodiscard]] Linear derivative(const FloatExp& z, Complex signs) const {
        if (isAnalytic()) {
            return {slope(z)};
        }
        const Complex plain = z.mantissa();
        const Complex turned(signs.real() * plain.real(), signs.imag() * plain.imag());
        const FloatExp factor = slope(FloatExp(turned, z.exponent())) * FloatExp(signs.real());
        return signs.real() == signs.imag() ? Linear{factor} : Linear{FloatExp(), factor};
    }

    bool operator==(const Power&) const = default;
};

}  // namespace juliascope
