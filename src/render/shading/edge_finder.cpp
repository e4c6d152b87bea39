#include "render/shading/edge_finder.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace juliascope {
namespace {

/// A circle of hues, on which equal steps differ equally. With `wheels` of them in one turn.
Palette hueWheel(int wheels) {
    constexpr int stops = paletteEntries;
    Palette palette;
    for (int stop = 0; stop < stops; ++stop) {
        const double position = static_cast<double>(stop) / stops;
        const auto level = [&](double lag) {
            return static_cast<std::uint8_t>(std::lround(
                127.5 * (1 + std::cos(2 * std::numbers::pi * (wheels * position - lag)))));
        };
        palette.stops.push_back({position, {level(0), level(1.0 / 3), level(2.0 / 3)}});
    }
    return palette;
}

/// Each shows every change of the samples that one of the style's layers could show, whatever the
/// controls that need no new samples.
std::vector<Layer> revealingLayers(const Style& style) {
    // An odd number near 256 over the square of the golden ratio makes neighbouring entries unlike.
    constexpr int wheelsForEntries = 97;
    static const Palette even = hueWheel(1);
    static const Palette scrambled = hueWheel(wheelsForEntries);
    std::vector<Layer> layers;
    for (const Layer* layer : style.visibleLayers()) {
        const Layer revealing{
            .palette = style.usesEntries() ? scrambled : even,
            .coloring = layer->coloring,
            .interior = layer->interior == Interior::Clear ? Interior::Flat : layer->interior,
            .fit = layer->fit,
            .stripes = layer->stripes,
            .trap = layer->trap,
            .sharpness = layer->sharpness,
            .rank = layer->rank,
            .basins = layer->basins};
        if (std::ranges::count(layers, revealing) == 0) {
            layers.push_back(revealing);
        }
    }
    return layers;
}

}  // namespace

EdgeFinder::EdgeFinder(ProgramLibrary& programs, const RenderOptions& options)
    : shader_(programs, options),
      picture_(programs.compute()),
      list_(programs, options.edgeThreshold) {}

bool EdgeFinder::prepare(Seconds patience) {
    return shader_.prepare(Target::Kind::Rgba8, Style(), patience) && list_.prepare(patience);
}

PixelList EdgeFinder::find(const Samples& samples, const Colors& colors) {
    picture_.reserve(samples.grid.tile.size.area() * Target::pixelBytes(Target::Kind::Rgba8));
    list_.clear(samples.grid);
    Colors revealing = colors;
    revealing.grade = {};
    for (Layer& layer : revealingLayers(colors.style)) {
        revealing.style.layers = {std::move(layer)};
        // Another layer may have ruled the entries out.
        revealing.style.mapping = colors.style.usesEntries() ? Mapping::Entries : Mapping::Standard;
        shader_.shadePixels(samples, revealing, {*picture_, Target::Kind::Rgba8},
                            SampleShader::Finish::Bare);
        list_.mark(*picture_, samples.grid, samples.grid.tile.size.height);
    }
    return list_.take(samples.grid);
}

}  // namespace juliascope
