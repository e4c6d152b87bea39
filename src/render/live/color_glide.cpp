#include "render/live/color_glide.hpp"

#include <cmath>

namespace juliascope {
namespace {

/// Most of the way takes about three of these.
constexpr double easingSeconds = 0.1;
/// In octaves. Across a wider gap the colours would only flash by.
constexpr double widestGap = 12;
constexpr double invisibleGap = 0.005;

}  // namespace

void ColorGlide::aimAt(const ColorFit& fit, double log2Span) {
    goal_ = {fit, log2Span};
    if (!now_ || now_->fit.distanceTo(fit) > widestGap ||
        std::abs(now_->log2Span - log2Span) > widestGap) {
        now_ = goal_;
    }
}

void ColorGlide::advance(double seconds) {
    if (!now_) {
        return;
    }
    const ColorFit next = now_->fit.towards(goal_.fit, -std::expm1(-seconds / easingSeconds));
    now_ = {next.distanceTo(goal_.fit) < invisibleGap ? goal_.fit : next, goal_.log2Span};
}

Colors ColorGlide::colorsOf(const Scene& scene) const {
    const State state = now_.value_or(goal_);
    return Colors::of(scene, state.fit, state.log2Span);
}

bool ColorGlide::hasArrived(const Scene& scene) const {
    return colorsOf(scene) == Colors::of(scene, goal_.fit, goal_.log2Span);
}

}  // namespace juliascope
