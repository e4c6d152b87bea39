#pragma once

#include <optional>

#include "formula/evaluator.hpp"
#include "formula/family.hpp"
#include "numbers/float_exp.hpp"

namespace juliascope {

/// The step of an analytic formula for one seed, forwards and backwards, in doubles.
class RoughStep {
public:
    /// The family must outlive it.
    RoughStep(const Family& family, Complex seed);

    Complex after(Complex z) { return power_ ? power_->step(z, seed_) : run(&Compiled::step, z); }
    Complex slopeAt(Complex z) { return power_ ? power_->slope(z) : run(&Compiled::slope, z); }
    /// What becomes of an offset from `z`, however small.
    Complex offsetAfter(Complex z, Complex offset);
    bool endsAt(Complex z, Complex previous);

    /// Whether a step back to `z` keeps at least half of a double's digits.
    bool canReturnTo(Complex z);
    /// Of the points that a step takes to `z`, the one on the side of `guide`. A formula's is found
    /// by Newton's method, which can fail: a cut may have swallowed it.
    std::optional<Complex> preimageNear(Complex z, Complex guide);
    /// The span and rotation of a view about `z` that a step takes to one of `extent`.
    FloatExp extentBefore(const FloatExp& extent, Complex z);

private:
    struct Compiled {
        Evaluator<double> values;
        Routine step;
        Routine slope;
        Routine test;
    };

    Complex run(Routine Compiled::*routine, Complex z);

    std::optional<Power> power_;
    Complex seed_;
    std::optional<Compiled> compiled_;
};

/// Newton's method moves a point by no more than this at a time, beside its size.
constexpr double longestNewtonMove = 0.1;

}  // namespace juliascope
