#include "render/deep/arithmetic.hpp"

#include <algorithm>
#include <limits>

#include "dynamics/orbit_walker.hpp"
#include "dynamics/sensitivity.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {
namespace {

/// The rounding of float-float, as a share of a float's rounding.
constexpr double floatFloatRounding = 0x1p-21;
constexpr double finestFloatFloatSpan = 0x1p-8;

double finestPlainSpan(double rows) {
    return std::max(0.1, 1e-5 * rows);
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

/// Whether the view shrinks until it is too deep, as one over a critical point does, and then grows
/// again. One that only shrinks is on its way to a cycle.
bool passesTooDeep(const Scene& scene, Precision precision) {
    constexpr int mostSteps = 256;
    constexpr double telltaleDoublings = 4;
    const double first = scene.view.circumscribed().span.log2();
    const double finest = finestPlainLog2Span(scene, precision);
    const auto walker = OrbitWalker::of(scene.family(), scene.seed, scene.view.center, first);
    double narrowest = first;
    for (int step = 0; step < mostSteps && !walker->hasEnded(); ++step) {
        walker->step();
        const double span = walker->log2Radius();
        narrowest = std::min(narrowest, span);
        if (narrowest < finest && span > narrowest + telltaleDoublings) {
            return true;
        }
        if (span > 0 || span < 32 * finest) {
            break;
        }
    }
    return false;
}

bool isDeepFormula(const Scene& scene, Precision precision) {
    return whyNotDeep(scene).empty() &&
           (isTooDeepFor(scene, precision) ||
            (!scene.isParameterPlane() && isDeepView(scene) && passesTooDeep(scene, precision)));
}

}  // namespace

Fineness Fineness::of(const Scene& scene) {
    const double rows = scene.equivalentRows();
    return {rows <= 2160 ? 1 : std::exp2(std::ceil(std::log2(rows / 1080))),
            scene.view.distortion.elongation() > 4 && rows > 0x1p14};
}

bool isDeepView(const Scene& scene) {
    // Floats are coarser away from 0, and every orbit gets as far as about 1.
    const double span = scene.view.circumscribed().span.value() /
                        std::max(1.0, std::abs(scene.view.center.value()));
    return span < finestPlainSpan(scene.equivalentRows());
}

bool isDeep(const Scene& scene, Precision precision) {
    if (!scene.formula.has(Ability::Power)) {
        return isDeepFormula(scene, precision);
    }
    const Fineness fineness = Fineness::of(scene);
    if (isDeepView(scene) || scene.isParameterPlane() || fineness.needsFloatFloatStart) {
        return true;
    }
    const Complex seed = scene.seed.value();
    const Power power = scene.formula.power();
    return sensitivityOf(seed, power).gain >
           fineness.bearableGain() * narrowestSpan(power, seed, scene.view.circumscribed());
}

DeepArithmetic DeepArithmetic::choose(Power power, Complex seed, double wholeGain,
                                      Fineness fineness) {
    if (fineness.needsFloatFloatStart) {
        return {power, fineness, true, std::numeric_limits<double>::infinity()};
    }
    // An offset is as coarse as a plain float once it is large, and by then the span is about 1.
    // At a finer scale offsets are small in the coarse gates, which therefore do not add to that.
    const double gain = sensitivityOf(seed, power).gain;
    if (std::max(gain, wholeGain / gain) <= fineness.bearableGain()) {
        return {power, fineness, false, gain};
    }
    return {power, fineness, true, std::max(gain, wholeGain) * floatFloatRounding};
}

DeepArithmetic DeepArithmetic::chooseAround(Power power, Complex seed, double wholeGain,
                                            Fineness fineness) {
    const DeepArithmetic alone = choose(power, seed, wholeGain, fineness);
    return {power, fineness, fineness.needsFloatFloatStart,
            alone.floatFloat ? std::numeric_limits<double>::infinity() : alone.gain};
}

bool DeepArithmetic::bears(Complex seed, const View& view) const {
    return floatFloat && gain < fineness.bearableGain() * narrowestSpan(power, seed, view) &&
           view.span.value() > finestFloatFloatSpan * std::max(1.0, std::abs(view.center.value()));
}

double DeepArithmetic::grownSpan(double rows) const {
    // The view may yet pass over 0, which raises its span to the power.
    const double finest = floatFloat ? finestFloatFloatSpan : finestPlainSpan(rows);
    const double span =
        std::max(2 * finest, std::pow(gain / fineness.bearableGain(), 1.0 / power.degree));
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

/// A pass near 0 must leave the offset's power within a float's range. The lower threshold saves
/// very deep views many changes of form. It also rounds differently, which would reshuffle the
/// chaotic pixels of saved pictures, so views within a float's range do without it.
int tinyExponent(Power power, int log2Radius) {
    return (log2Radius > std::numeric_limits<float>::min_exponent ? -48 : -64) / power.degree;
}

}  // namespace juliascope
