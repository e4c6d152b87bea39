#include "render/alpha.hpp"

#include <cstring>

namespace juliascope {
namespace {

constexpr Color white{255, 255, 255};

/// False if its interior is not clear.
bool putOverWhite(Style& style) {
    const auto lowest = std::ranges::find_if(style.layers, &Layer::shown);
    if (lowest == style.layers.end() || lowest->interior != Interior::Clear) {
        return false;
    }
    lowest->interior = Interior::Flat;
    lowest->interiorColor = white;
    lowest->hasOpaqueInterior = true;
    return true;
}

template <typename Level>
std::string rowsWithAlpha(std::string_view onBlack, std::string_view onWhite) {
    constexpr double highest = std::numeric_limits<Level>::max();
    constexpr std::size_t colorBytes = 3 * sizeof(Level);
    const auto lightOf = [](Level level) { return srgbToLinear(level / highest); };
    const auto levelOf = [](double share) {
        return static_cast<Level>(std::lround(highest * std::clamp(share, 0.0, 1.0)));
    };
    std::string rows(onBlack.size() / 3 * 4, '\0');
    for (std::size_t pixel = 0; pixel < onBlack.size() / colorBytes; ++pixel) {
        std::array<Level, 4> own{0, 0, 0, levelOf(1)};
        std::array<Level, 4> backed = own;
        std::memcpy(own.data(), &onBlack[pixel * colorBytes], colorBytes);
        std::memcpy(backed.data(), &onWhite[pixel * colorBytes], colorBytes);
        if (own != backed) {
            double alpha = 1;
            for (std::size_t channel = 0; channel < 3; ++channel) {
                alpha -= (lightOf(backed.at(channel)) - lightOf(own.at(channel))) / 3;
            }
            for (Level& level : std::span(own).first(3)) {
                level = levelOf(linearToSrgb(lightOf(level) / std::max(alpha, 1e-6)));
            }
            own.back() = levelOf(alpha);
        }
        std::memcpy(&rows[pixel * sizeof own], own.data(), sizeof own);
    }
    return rows;
}

}  // namespace

std::optional<Shot> overWhite(Shot shot) {
    bool isClear = putOverWhite(shot.request.scene.style);
    for (Shot::Part& part : shot.parts) {
        isClear = putOverWhite(part.request.scene.style) || isClear;
    }
    return isClear ? std::optional(shot) : std::nullopt;
}

std::string withAlpha(std::string_view onBlack, std::string_view onWhite, std::size_t levelBytes) {
    return levelBytes == 1 ? rowsWithAlpha<std::uint8_t>(onBlack, onWhite)
                           : rowsWithAlpha<std::uint16_t>(onBlack, onWhite);
}

}  // namespace juliascope
