#pragma once

#include <mpreal.h>

#include <complex>
#include <functional>
#include <string>

#include "scene/scene.hpp"

namespace juliascope {

using Exact = std::complex<mpfr::mpreal>;

/// A formula written out by hand in MPFR, which owes nothing to the compiler.
struct ExactSteps {
    /// From z, c and the point before z.
    std::function<Exact(const Exact&, const Exact&, const Exact&)> step;
    /// From z and the point before it.
    std::function<bool(const Exact&, const Exact&)> ends;
    /// In the parameter plane, from c.
    std::function<Exact(const Exact&)> start;
    /// The most by which a step multiplies the digits that a view needs.
    int order = 2;

    /// Throws std::out_of_range for a formula that is not written out here.
    static const ExactSteps& of(const Formula& formula);
};

}  // namespace juliascope
