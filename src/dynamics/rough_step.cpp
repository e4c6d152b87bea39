#include "dynamics/rough_step.hpp"

#include "dynamics/cycle.hpp"
#include "dynamics/pullback.hpp"

namespace juliascope {

RoughStep::RoughStep(const Family& family, Complex seed) : power_(family.power), seed_(seed) {
    if (power_) {
        return;
    }
    const Definition& formula = *family.definition;
    const Graph& graph = formula.graph;
    compiled_ = {{graph, argumentsFor(formula.parameters, family.parameters)},
                 {graph, formula.step},
                 {graph, formula.juliaOffset},
                 {graph, formula.ending.test}};
    compiled_->values[Op::C] = seed;
    compiled_->values[Op::ZOffset] = 1;
}

Complex RoughStep::run(Routine Compiled::*routine, Complex z) {
    Compiled& compiled = compiled_.value();
    compiled.values[Op::Z] = z;
    return compiled.values.run(compiled.*routine);
}

Complex RoughStep::offsetAfter(Complex z, Complex offset) {
    if (power_) {
        return offset * power_->meanSlope(z, z + offset);
    }
    return std::abs(offset) < 1e-6 ? offset * slopeAt(z + offset / 2.0)
                                   : after(z + offset) - after(z);
}

bool RoughStep::endsAt(Complex z, Complex previous) {
    if (!compiled_) {
        return std::abs(z) > escapeRadius;
    }
    compiled_->values[Op::Previous] = previous;
    return !isFinite(z) || run(&Compiled::test, z).real() > 0;
}

bool RoughStep::canReturnTo(Complex z) {
    if (power_) {
        return std::pow(std::abs(z), power_->degree) >= 1e-8;
    }
    const double slope = std::abs(slopeAt(z));
    return slope > 2e-4 && slope < 1e10 && std::abs(z) < 1e12;
}

std::optional<Complex> RoughStep::preimageNear(Complex z, Complex guide) {
    constexpr int mostRounds = 60;
    if (power_) {
        return juliascope::preimageNear(seed_, z, guide, *power_);
    }
    for (int round = 0; round < mostRounds && isFinite(guide); ++round) {
        const Complex image = after(guide);
        // Beside a pole, and for an exponential, the logarithm of the step is the straighter.
        const bool isFarOut = std::norm(z) > 4 && std::norm(image - z) > 1e-4 * std::norm(z);
        const Complex move = (isFarOut ? image * std::log(image / z) : image - z) / slopeAt(guide);
        const double share = std::sqrt(std::norm(move) / std::max(std::norm(guide), 1.0));
        guide -= move * std::min(longestNewtonMove / share, 1.0);
        if (share < 1e-10) {
            return guide;
        }
    }
    return std::nullopt;
}

FloatExp RoughStep::extentBefore(const FloatExp& extent, Complex z) {
    if (power_) {
        return extentBeforeStep(*power_, extent, FloatExp(z));
    }
    constexpr double nudge = 1e-6;
    const Complex slope = slopeAt(z);
    const Complex bend = std::norm(slope) < 1 ? (slopeAt(z + nudge) - slope) / (2 * nudge) : 0;
    return extentBeforeStep(FloatExp(slope), FloatExp(bend), extent);
}

}  // namespace juliascope
