#include "render/shading/palette_buffer.hpp"

#include <algorithm>
#include <cmath>

namespace juliascope {
namespace {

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

const cl::Buffer& PaletteBuffer::load(const Colors& colors) {
    const Style& style = colors.style;
    if (palette_ != style.palette) {
        const auto linear = paletteTable(style.palette, [](double light) { return light; });
        auto tables = linear;
        for (auto& entry : tables) {
            std::ranges::transform(entry, entry.begin(), [](float light) {
                return static_cast<float>(linearToSrgb(light));
            });
        }
        quietSlope_ = quietSlopeOf(tables);
        tables.insert(tables.end(), linear.begin(), linear.end());
        tables.resize(tables.size() + paletteEntries / 4);  // Room for a log map.
        buffer_.assign(tables);
        palette_ = style.palette;
        logMap_.reset();
    }
    const std::pair logMap(style.entries.logMap, colors.lastCount);
    if (style.usesEntries() && logMap.first.curve != LogMap::Curve::Off && logMap_ != logMap) {
        constexpr std::size_t wordsOfColors = std::size_t{2} * 4 * (kernel::PALETTE_STEPS + 1);
        const auto firsts = logMap.first.firstCounts(logMap.second);
        buffer_.write(wordsOfColors, std::vector(firsts.begin(), firsts.end()));
        logMap_ = logMap;
    }
    return *buffer_;
}

}  // namespace juliascope
