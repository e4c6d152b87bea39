#pragma once

#include <array>
#include <optional>
#include <vector>

#include "compute/scratch_buffer.hpp"
#include "render/shading/colors.hpp"

namespace juliascope {

/// The palette as a kernel looks it up, with `encode` applied to its linear light.
std::vector<std::array<float, 4>> paletteTable(const Palette& palette, double (*encode)(double));

/// Under half a level, so that a colour which 8 bits can hold stays as it is.
constexpr float eightBitDither = 0.49F / 255;

/// STYLE_PARAMETERS of kernels/shading/blend.cl.
struct StyleArguments {
    kernel::ColorParams colors;
    cl::Buffer layers;
    cl_int layerCount = 0;
    cl::Buffer palettes;
};

/// The buffers that kernels/shading/shading.cl reads. Each part is uploaded only when it changes.
class StyleTables {
public:
    explicit StyleTables(const Compute& compute) : layers_(compute), palettes_(compute) {}

    /// For samples with these measures. `dither` is for 8-bit levels.
    StyleArguments load(const Colors& colors, const Measures& measures, bool dither);

private:
    /// What one layer's part of the buffer holds.
    struct Slot {
        std::optional<Palette> palette;
        /// The turns across which the palette is everywhere nearly straight.
        float quietSlope = 0;
        std::optional<std::pair<EntryRules, int>> entries;  ///< With its last count.
        std::optional<ColorFit> fit;
    };

    void loadPalette(std::size_t slot, const Palette& palette);
    void loadEntryTable(std::size_t slot, const Colors& colors);
    void loadQuantiles(std::size_t slot, const ColorFit& fit);
    void loadLayers(const std::vector<kernel::ColorParams>& params);

    ScratchBuffer layers_;
    ScratchBuffer palettes_;
    std::vector<std::byte> loadedLayers_;
    std::array<Slot, maxLayers> slots_;
};

}  // namespace juliascope
