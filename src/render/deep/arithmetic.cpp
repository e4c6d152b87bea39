#include "render/deep/arithmetic.hpp"

#include <algorithm>
#include <limits>

#include "dynamics/sensitivity.hpp"

namespace juliascope {
namespace {

/// A view of span 1 bears this gain: a float's rounding then moves a point by a small part of a
/// pixel.
constexpr double bearableGain = 2000;

/// The rounding of two floats, beside that of one.
constexpr double wideRounding = 0x1p-21;
constexpr double finestWideSpan = 0x1p-8;

double finestPlainSpan(int height) {
    return std::max(0.1, 1e-5 * height);
}

/// The least that the view's span becomes in its first steps. One that passes over 0 shrinks.
double narrowestSpan(Power power, Complex seed, const View& view) {
    const double first = view.span.value();
    Complex z = view.center.value();
    double span = first;
    double narrowest = first;
    for (int step = 0; step < 16 && span < 1; ++step) {
        span *= power.meanSlope(std::abs(z), std::abs(z) + span).real();
        narrowest = std::min(narrowest, span);
        z = power.step(z, seed);
    }
    // A view that shrinks further is on its way to a cycle.
    return std::max(narrowest, first * power.allButOneFactor(std::min(first, 1.0)));
}

}  // namespace

bool isDeepView(const Scene& scene) {
    // Floats are coarser away from 0, and every orbit gets as far as about 1.
    const double span =
        scene.view.span.value() / std::max(1.0, std::abs(scene.view.center.value()));
    return span < finestPlainSpan(scene.size.height);
}

bool isDeep(const Scene& scene) {
    if (!scene.formula.has(Ability::Depth)) {
        return false;
    }
    if (isDeepView(scene) || scene.showsSeeds()) {
        return true;
    }
    const Complex seed = scene.seed.value();
    const Power power = scene.formula.power();
    return sensitivityOf(seed, power).gain > bearableGain * narrowestSpan(power, seed, scene.view);
}

DeepArithmetic DeepArithmetic::choose(Power power, Complex seed, double wholeGain) {
    // An offset is as coarse as a plain float once it is large, and by then the span is about 1.
    // At a finer scale offsets are small in the coarse gates, which therefore do not add to that.
    const double gain = sensitivityOf(seed, power).gain;
    if (std::max(gain, wholeGain / gain) <= bearableGain) {
        return {.power = power, .gain = gain};
    }
    if (!power.isAnalytic()) {
        return {.power = power, .gain = std::numeric_limits<double>::infinity()};
    }
    return {.power = power, .wide = true, .gain = std::max(gain, wholeGain) * wideRounding};
}

DeepArithmetic DeepArithmetic::chooseAround(Power power, Complex seed, double wholeGain) {
    const DeepArithmetic alone = choose(power, seed, wholeGain);
    return {.power = power,
            .gain = alone.wide ? std::numeric_limits<double>::infinity() : alone.gain};
}

bool DeepArithmetic::bears(Complex seed, const View& view) const {
    return wide && gain < bearableGain * narrowestSpan(power, seed, view) &&
           view.span.value() > finestWideSpan * std::max(1.0, std::abs(view.center.value()));
}

double DeepArithmetic::grownSpan(int height) const {
    // The view may yet pass over 0, which raises its span to the power.
    const double finest = wide ? finestWideSpan : finestPlainSpan(height);
    const double span = std::max(2 * finest, std::pow(gain / bearableGain, 1.0 / power.degree));
    return span < 1 ? span : std::numeric_limits<double>::infinity();
}

DeepKernel DeepKernel::choose(const Scene& /*scene*/, bool vectors) {
    return {.lanes = vectors ? 16 : 1};
}

double DeepKernel::stepCost(int lanes, bool onCpu) {
    if (!onCpu) {
        return 12;
    }
    return lanes > 1 ? 24 : 80;
}

}  // namespace juliascope
