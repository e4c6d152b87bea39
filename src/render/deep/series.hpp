#pragma once

#include <array>

#include "kernels/params.h"
#include "numbers/float_exp.hpp"
#include "numbers/point.hpp"

namespace juliascope {

/// An offset as 2^exponent (terms[0] u + terms[1] u² + ...), for |u| <= 1. The two terms that the
/// kernel does not get measure its error.
struct Series {
    using Terms = std::array<Complex, kernel::SERIES_TERMS + 2>;

    Terms terms{};
    long exponent = 0;

    static Series linear(const FloatExp& first) { return {{first.mantissa()}, first.exponent()}; }

    /// Of the largest offset, while the series is sound.
    [[nodiscard]] double log2Reach() const { return FloatExp(1.25 * terms[0], exponent).log2(); }

    /// The same, with a first term of about 1.
    [[nodiscard]] Series normalised() const {
        const long shift = terms[0] == 0.0 ? 0 : FloatExp(terms[0]).exponent();
        const double scale = std::exp2(-static_cast<double>(shift));
        Series result{terms, exponent + shift};
        for (Complex& term : result.terms) {
            term *= scale;
        }
        return result;
    }

    /// Whether the kernel's terms are enough, and bend the view so little that their rounding is
    /// small beside a pixel everywhere.
    [[nodiscard]] bool isSound() const {
        double bend = 0;
        double error = 0;
        for (std::size_t term = 1; term < terms.size(); ++term) {
            const double size = std::abs(terms[term].real()) + std::abs(terms[term].imag());
            bend += static_cast<double>(term + 1) * size;
            error += term < kernel::SERIES_TERMS ? 0 : size;
        }
        const double first = std::sqrt(std::norm(terms[0]));
        return bend <= first / 2 && error <= 0x1p-20 * first;
    }
};

}  // namespace juliascope
