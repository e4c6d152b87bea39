#include "render/shading/style_tables.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "render/entry_params.hpp"

namespace juliascope {
namespace {

constexpr std::size_t layerTableBytes = kernel::LAYER_TABLES * sizeof(cl_float4);

float quietSlopeOf(const std::vector<std::array<float, 4>>& srgb) {
    // Of the channels' second differences together. A pixel's mean is then within a level.
    constexpr float visibleBend = 32.0F / 255;
    constexpr int steps = kernel::PALETTE_STEPS;
    for (int reach = 1; reach < steps / 2; reach *= 2) {
        for (int entry = 0; entry < steps; ++entry) {
            float bend = 0;
            for (int channel = 0; channel < 3; ++channel) {
                bend += std::abs(srgb[(entry + reach) % steps][channel] - 2 * srgb[entry][channel] +
                                 srgb[(entry + steps - reach) % steps][channel]);
            }
            if (bend > visibleBend) {
                return reach == 1 ? 0 : 0.5F * static_cast<float>(reach) / steps;
            }
        }
    }
    return 1;
}

}  // namespace

std::vector<std::array<float, 4>> paletteTable(const Palette& palette, double (*encode)(double)) {
    std::vector<std::array<float, 4>> table(kernel::PALETTE_STEPS + 1);
    for (std::size_t entry = 0; entry < table.size(); ++entry) {
        const Light light = palette.at(static_cast<double>(entry) / +kernel::PALETTE_STEPS);
        std::ranges::transform(light, table[entry].begin(),
                               [&](double level) { return static_cast<float>(encode(level)); });
    }
    return table;
}

StyleArguments StyleTables::load(const Colors& colors, const Measures& measures, bool dither) {
    palettes_.reserve(maxLayers * layerTableBytes);
    std::vector<kernel::ColorParams> params;
    for (const Layer* layer : colors.style.visibleLayers()) {
        const std::size_t slot = params.size();
        loadPalette(slot, layer->palette);
        loadEntryTable(slot, colors);
        params.push_back(colors.params(*layer, measures));
        if (params.back().rank > 0) {
            loadQuantiles(slot, colors.fit);
        }
        params.back().quiet_slope = slots_.at(slot).quietSlope;
    }
    kernel::ColorParams first{};
    if (!params.empty()) {
        params.front().blend = static_cast<int>(Blend::Normal);
        first = params.front();
    }
    first.dither = dither ? eightBitDither : 0;
    if (!colors.style.isPlain()) {
        loadLayers(params);
    }
    return {first, *layers_, static_cast<cl_int>(params.size()), *palettes_};
}

void StyleTables::loadPalette(std::size_t slot, const Palette& palette) {
    if (slots_.at(slot).palette == palette) {
        return;
    }
    const auto linear = paletteTable(palette, [](double light) { return light; });
    auto tables = linear;
    for (auto& entry : tables) {
        std::ranges::transform(entry, entry.begin(),
                               [](float light) { return static_cast<float>(linearToSrgb(light)); });
    }
    slots_.at(slot).palette = palette;
    slots_.at(slot).quietSlope = quietSlopeOf(tables);
    tables.insert(tables.end(), linear.begin(), linear.end());
    palettes_.write(slot * layerTableBytes, tables);
}

void StyleTables::loadEntryTable(std::size_t slot, const Colors& colors) {
    const std::pair key(colors.style.entries, colors.lastCount);
    if (!colors.style.usesEntries() || slots_.at(slot).entries == key) {
        return;
    }
    if (const std::vector<int> table = entryTableOf(key.first, key.second); !table.empty()) {
        palettes_.write((slot + 1) * layerTableBytes - kernel::PALETTE_ENTRIES * sizeof(cl_int),
                        table);
        slots_.at(slot).entries = key;
        slots_.at(slot).fit.reset();
    }
}

/// They take the place of the table of entries.
void StyleTables::loadQuantiles(std::size_t slot, const ColorFit& fit) {
    static_assert(ColorFit::quantileCount == kernel::RANK_QUANTILES);
    if (std::exchange(slots_.at(slot).fit, fit) != fit) {
        palettes_.write((slot + 1) * layerTableBytes - kernel::PALETTE_ENTRIES * sizeof(cl_int),
                        fit.rankOctaves());
        slots_.at(slot).entries.reset();
    }
}

void StyleTables::loadLayers(const std::vector<kernel::ColorParams>& params) {
    const auto bytes = std::as_bytes(std::span(params));
    if (!params.empty() && !std::ranges::equal(bytes, loadedLayers_)) {
        layers_.assign(params);
        loadedLayers_.assign(bytes.begin(), bytes.end());
    }
}

}  // namespace juliascope
