#include "render/shading/colors.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include "render/entry_params.hpp"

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
    params.inside_base = static_cast<float>(fit.insideBase);
    params.inverse_inside_scale = static_cast<float>(1 / fit.insideScale);
}

/// See kernels/shading/grade.cl.
void setGrade(const Grade& grade, kernel::ColorParams& params) {
    params.is_graded = static_cast<int>(grade != Grade());
    params.brightness = static_cast<float>(2 * grade.brightness);
    params.contrast = static_cast<float>(std::exp2(1.25 * grade.contrast));
    params.saturation = static_cast<float>(1 + grade.saturation);
}

/// A slope that faces the lamp is as bright at any height of that.
void setRelief(const Layer& layer, kernel::ColorParams& params) {
    const Lamp& lamp = layer.lamp;
    constexpr double radians = std::numbers::pi / 180;
    const Complex height = std::polar(1.0, lamp.height * radians);
    const double overhead = height.imag() / (height.real() + height.imag());
    const Complex toLamp = std::polar(layer.depth * (1 - overhead), lamp.angle * radians);
    params.to_lamp = {static_cast<float>(toLamp.real()), static_cast<float>(toLamp.imag())};
    params.overhead_light = static_cast<float>(overhead);
    params.gloss = static_cast<float>(layer.gloss);
    params.inverse_fullest_light =
        static_cast<float>(1 / std::max(std::abs(toLamp) + overhead, 0.01));
}

void setLines(const Layer& layer, const ColorFit& fit, kernel::ColorParams& params) {
    const double softening = std::lerp(1, fit.softening, layer.fit);
    params.line_shift =
        static_cast<float>(layer.fit * fit.thinning - softening * std::log2(layer.lineWidth));
    params.line_steepness = static_cast<float>(1 / softening);
    params.sharpness = static_cast<float>(layer.sharpness);
    // Orbits come near a point far less often than near a line.
    const double rarity =
        layer.coloring == Coloring::Trap && layer.trap.shape == TrapShape::Point ? 3 : 1;
    params.trap_scale = static_cast<float>(1 / (rarity * layer.lineWidth));
}

Interior actingInterior(const Layer& layer, const Style& style, const Measures& measures) {
    if (layer.interior != Interior::Rich || (measures.rich && style.hasRichInterior())) {
        return layer.interior;
    }
    return &layer == style.visibleLayers().front() ? Interior::Flat : Interior::Clear;
}

void setInside(const Layer& layer, Interior interior, kernel::ColorParams& params) {
    const auto levels = [&](auto decode) {
        const auto level = [&](int channel) {
            return static_cast<float>(decode(layer.interiorColor.at(channel) / 255.0));
        };
        return kernel::Levels{level(0), level(1), level(2)};
    };
    constexpr Color black{0, 0, 0};
    params.paints_inside =
        static_cast<int>(layer.interiorColor != black &&
                         (interior == Interior::Flat || interior == Interior::Cycle));
    params.inside_srgb = levels(std::identity());
    params.inside_linear = levels(srgbToLinear);
}

/// Beyond the end of a ramp, such as one from black to white, the highest counts would show as
/// holes. A higher density or an offset asks for the seam.
float highestPositionOf(const Layer& layer) {
    constexpr double end = 1 - 2.0 / +kernel::PALETTE_STEPS;
    const Color first = toColor(layer.palette.at(0));
    const Color last = toColor(layer.palette.at(end));
    const bool isCircle = std::ranges::equal(
        first, last, [](int one, int other) { return std::abs(one - other) < 64; });
    return !isCircle && layer.hasAutoDensity() && layer.offset == 0 ? end : HUGE_VALF;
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
    Colors colors{style, scene.grade};
    if (style.usesEntries()) {
        colors.uncountedSteps = scene.uncountedSteps();
        colors.lastCount = scene.iterations.value_or(lastCountOf(style, fit));
        return colors;
    }
    if (style.isFitted()) {
        colors.fit = fit;
        colors.rank = automaticRank(log2Span);
    }
    if (std::ranges::any_of(style.visibleLayers(), [](const Layer* layer) {
            return layer->fit < 1 && layer->coloring != Coloring::Distance;
        })) {
        colors.depth = std::clamp((-log2Span - 3) / 24, 0.0, 1.0);
        colors.lastRatedStep = static_cast<int>(
            std::bit_ceil(static_cast<unsigned>(std::max(-256 * log2Span, 16384.0))));
    }
    return colors;
}

kernel::ColorParams Colors::params(const Layer& layer, const Measures& measures) const {
    // The whole turns keep every position above zero.
    const double turns = std::ceil(layer.density) + std::ceil(layer.fit);
    const Interior interior = actingInterior(layer, style, measures);
    kernel::ColorParams params{
        .coloring = static_cast<int>(layer.coloring),
        .shades_interior = static_cast<int>(interior == Interior::Cycle && measures.interior),
        .rich_inside = static_cast<int>(interior == Interior::Rich),
        .value_channel = measures.channelFor(layer),
        .basin_channel = layer.basins ? measures.basinChannel() : 0,
        .density = static_cast<float>(layer.density),
        .offset = static_cast<float>(layer.offset - std::floor(layer.offset) + turns),
        .marks_unknown = static_cast<int>(marksUnknown),
        .blend = static_cast<int>(layer.blend),
        .opacity = static_cast<float>(layer.opacity),
        .inside_opacity = interior == Interior::Clear ? 0 : static_cast<float>(layer.opacity)};
    params.inside_opacity = layer.hasOpaqueInterior ? 1 : params.inside_opacity;
    setFixedScale(*this, layer.density * (1 - layer.fit), params);
    setFittedScale(fit, layer.density * layer.fit, params);
    params.highest_position = highestPositionOf(layer);
    params.rank =
        layer.fit > 0 && !style.usesEntries() ? static_cast<float>(layer.rank.value_or(rank)) : 0;
    setGrade(grade, params);
    setRelief(layer, params);
    setLines(layer, fit, params);
    if (style.usesEntries()) {
        params.by_entries = 1;
        params.entries = entryMapOf(style.entries, measures, uncountedSteps, lastCount);
    } else {
        setInside(layer, interior, params);
    }
    return params;
}

}  // namespace juliascope
