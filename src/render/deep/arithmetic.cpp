#include "render/deep/arithmetic.hpp"

#include <algorithm>
#include <limits>

#include "dynamics/sensitivity.hpp"

namespace juliascope {
namespace {

/// A view of span 1 bears this gain: a float's rounding then moves a point by a small part of a
/// pixel.
constexpr double bearableGain = 2000;

double finestSpanOfAnySeed(int height) {
    return std::max(0.1, 1e-5 * height);
}

/// The least that the view's span becomes in its first steps. One that passes over 0 is squared.
double narrowestSpan(const Scene& scene) {
    const Complex seed = scene.seed.value();
    const double first = scene.view.span.value();
    Complex z = scene.view.center.value();
    double span = first;
    double narrowest = first;
    for (int step = 0; step < 16 && span < 1; ++step) {
        span *= 2 * std::abs(z) + span;
        narrowest = std::min(narrowest, span);
        z = z * z + seed;
    }
    // A view that shrinks further is on its way to a cycle.
    return std::max(narrowest, first * std::min(first, 1.0));
}

}  // namespace

bool isDeepView(const Scene& scene) {
    // Floats are coarser away from 0, and every orbit gets as far as about 1.
    const double span =
        scene.view.span.value() / std::max(1.0, std::abs(scene.view.center.value()));
    return span < finestSpanOfAnySeed(scene.size.height);
}

bool isDeep(const Scene& scene) {
    return isDeepView(scene) ||
           (scene.formula.has(Ability::DeepZoom) &&
            sensitivityOf(scene.seed.value()).gain > bearableGain * narrowestSpan(scene));
}

double plainSpan(double gain, int height) {
    // The view may yet pass over 0, which squares its span.
    const double span = 2 * std::max(finestSpanOfAnySeed(height), std::sqrt(gain / bearableGain));
    return span < 1 ? span : std::numeric_limits<double>::infinity();
}

bool needsWideOffsets(double gain) {
    // An offset is as coarse as a plain float once it is large, and by then the span is about 1.
    return gain > bearableGain;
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
