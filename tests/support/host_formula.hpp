#pragma once

#include <string>

#include "numbers/point.hpp"

namespace juliascope {

/// A built-in formula as its documentation gives it, with its parameters at their defaults.
struct HostFormula {
    Complex (*step)(Complex z, Complex c, Complex before);
    double degree = 2;
    Complex critical = 0;
    bool (*escaped)(Complex z) = [](Complex z) { return std::abs(z) > 256; };

    static HostFormula named(const std::string& name);

    /// -1 without an escape.
    [[nodiscard]] int count(Complex z, Complex c, int limit) const;
};

}  // namespace juliascope
