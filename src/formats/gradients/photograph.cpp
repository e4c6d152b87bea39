#include <fmt/format.h>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/gradients/palette_files.hpp"
#include "formats/outputs/rgb_picture.hpp"
#include "scene/photo_palette.hpp"

namespace juliascope {
namespace {

/// Each is the mean of a block of at most three pixels a side, so that grain adds no colours.
std::vector<Color> evenSample(const RgbPicture& picture) {
    constexpr int side = 128;
    const auto [width, height] = picture.size;
    const int block = std::clamp(std::min(width, height) / side, 1, 3);
    std::vector<Color> colors;
    for (int y = 0; y + block <= height; y += std::max(height / side, 1)) {
        for (int x = 0; x + block <= width; x += std::max(width / side, 1)) {
            std::array<int, 3> sums{};
            for (int pixel = 0; pixel < block * block; ++pixel) {
                const std::size_t first =
                    3 * (Size{width, y + pixel / block}.area() + x + pixel % block);
                for (std::size_t channel = 0; channel < sums.size(); ++channel) {
                    sums.at(channel) += static_cast<std::uint8_t>(picture.rgb[first + channel]);
                }
            }
            std::ranges::transform(sums, colors.emplace_back().begin(), [&](int sum) {
                return static_cast<std::uint8_t>(sum / (block * block));
            });
        }
    }
    return colors;
}

}  // namespace

Palette readPhotoPalette(const fs::path& path) {
    const std::string bytes = readFile(path);
    try {
        return paletteOfPixels(validUtf8(path.stem().string()), evenSample(decodePicture(bytes)));
    } catch (const InputError& error) {
        throw InputError(
            fmt::format("{} is not a readable picture: {}", path.string(), error.what()));
    }
}

}  // namespace juliascope
