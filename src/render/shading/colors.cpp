#include "render/shading/colors.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace juliascope {
namespace {

void setFixedScale(const Colors& colors, double weight, kernel::ColorParams& params) {
    constexpr double stepsInTurn = 128;
    const double depth = colors.depth;
    const double rate = weight * depth * depth * (3 - 2 * depth) / stepsInTurn;
    params.fixed_weight = static_cast<float>(weight);
    params.step_rate = static_cast<float>(rate);
    params.step_rate_fixed = static_cast<unsigned>(std::llround(std::ldexp(rate, 32)));
    params.last_rated_step = colors.lastRatedStep;
}

void setFittedScale(const ColorFit& fit, double weight, kernel::ColorParams& params) {
    const ColorFit::Squeeze squeeze = fit.squeeze();
    params.fitted_weight = static_cast<float>(weight);
    params.base_count = static_cast<int>(fit.base);
    params.base_fraction = static_cast<float>(fit.base - params.base_count);
    params.inverse_scale = static_cast<float>(1 / fit.scale);
    params.rate = static_cast<float>(fit.rate());
    params.squeeze_from = static_cast<float>(squeeze.from);
    params.squeeze_length = static_cast<float>(squeeze.length);
    params.squeeze_rate = static_cast<float>(squeeze.rate);
}

/// See kernels/entries.cl.
void setEntries(const Colors& colors, kernel::ColorParams& params) {
    static_assert(paletteEntries == kernel::PALETTE_ENTRIES);
    const auto& [logMap, inside, bailout] = colors.style.entries;
    params.by_entries = 1;
    params.has_log_map = static_cast<int>(logMap.curve != LogMap::Curve::Off);
    params.inside_entry = inside.rule == Inside::Rule::Limit
                              ? logMap.entryOf(colors.lastCount, colors.lastCount)
                              : inside.entry;
    if (inside.needsWholeOrbit() && colors.style.interior == Interior::Flat) {
        params.inside_rule = inside.rule == Inside::Rule::NearestStep ? kernel::INSIDE_BY_STEP
                                                                      : kernel::INSIDE_BY_DISTANCE;
    }
}

/// An automatic limit jumps from one frame of a film to the next, and this does not.
int lastCountOf(const Style& style, const ColorFit& fit) {
    constexpr int usualLimit = 1000;
    if (style.entries.logMap.curve == LogMap::Curve::Off) {
        return usualLimit;
    }
    return static_cast<int>(std::min<double>(usualLimit + fit.base + 8 * fit.high, maxIterations));
}

}  // namespace

Colors Colors::of(const Scene& scene, const ColorFit& fit, double log2Span) {
    const Style& style = scene.style;
    Colors colors{style};
    if (style.usesEntries()) {
        colors.lastCount = scene.iterations.value_or(lastCountOf(style, fit));
        return colors;
    }
    if (style.coloring == Coloring::Distance) {
        return colors;
    }
    if (style.fit > 0) {
        colors.fit = fit;
    }
    if (style.fit < 1) {
        colors.depth = std::clamp((-log2Span - 3) / 24, 0.0, 1.0);
        colors.lastRatedStep = static_cast<int>(
            std::bit_ceil(static_cast<unsigned>(std::max(-256 * log2Span, 16384.0))));
    }
    return colors;
}

kernel::ColorParams Colors::params(bool dither) const {
    // Under half a level, so that a colour which 8 bits can hold stays as it is.
    constexpr float ditherLevels = 0.49F;
    // The whole turns keep every position above zero.
    const double turns = std::ceil(style.density) + std::ceil(style.fit);
    kernel::ColorParams params{
        .coloring = static_cast<int>(style.coloring),
        .shades_interior = static_cast<int>(style.interior == Interior::Cycle),
        .density = static_cast<float>(style.density),
        .offset = static_cast<float>(style.offset - std::floor(style.offset) + turns),
        .dither = dither ? ditherLevels / 255 : 0};
    setFixedScale(*this, style.density * (1 - style.fit), params);
    setFittedScale(fit, style.density * style.fit, params);
    if (style.usesEntries()) {
        setEntries(*this, params);
    }
    return params;
}

}  // namespace juliascope
