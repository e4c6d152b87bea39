#include "formats/outputs/jpeg.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"

namespace juliascope {
namespace {

constexpr std::string_view startOfImage = "\xFF\xD8";
constexpr char markerPrefix = '\xFF';
constexpr char commentMarker = '\xFE';
constexpr char startOfScan = '\xDA';

/// Each comment that holds a piece of the scene starts with this.
constexpr std::string_view sceneMark = "juliascope scene\n";
constexpr std::size_t mostInComment = 65'533 - sceneMark.size();

std::string twoBytes(std::size_t number) {
    return {static_cast<char>(number >> 8), static_cast<char>(number)};
}

std::size_t numberIn(std::string_view bytes) {
    return static_cast<std::uint8_t>(bytes[0]) * 256U + static_cast<std::uint8_t>(bytes[1]);
}

}  // namespace

bool isJpegName(const fs::path& path) {
    return extensionOf(path) == ".jpg" || extensionOf(path) == ".jpeg";
}

void requireJpegSize(Size size) {
    constexpr int longestSide = 65'500;
    constexpr std::size_t mostMegapixels = 700;
    if (std::max(size.width, size.height) > longestSide ||
        size.area() > mostMegapixels * 1'000'000) {
        throw InputError(fmt::format(
            "a JPEG can have up to {} pixels a side and {} megapixels; a PNG can be larger",
            longestSide, mostMegapixels));
    }
}

void writeJpeg(OutputFile& file, const RgbPicture& picture, std::string_view sceneText, int dpi) {
    // The JFIF segment must come first. It has the unit of the density, and then that twice.
    constexpr std::size_t unitAt = 13;
    constexpr char inInches = 1;
    std::string bytes = encodeJpeg(picture);
    if (dpi > 0) {
        bytes.replace(unitAt, 5, inInches + twoBytes(dpi) + twoBytes(dpi));
    }
    const std::size_t header = 4 + numberIn(bytes.substr(4, 2));
    file.write(std::string_view(bytes).substr(0, header));
    for (std::size_t at = 0; at < sceneText.size(); at += mostInComment) {
        const std::string comment =
            std::string(sceneMark).append(sceneText.substr(at, mostInComment));
        file.write(std::string{markerPrefix, commentMarker} + twoBytes(2 + comment.size()) +
                   comment);
    }
    file.write(std::string_view(bytes).substr(header));
}

std::optional<std::string> readJpegScene(const fs::path& path) {
    const FileHandle file = openForReading(path);
    const auto require = [&](bool holds, std::string_view cause) {
        if (!holds) {
            throw InputError(fmt::format("{} is not a readable JPEG: {}", path.string(), cause));
        }
    };
    std::size_t taken = 0;
    const auto read = [&](std::size_t count) {
        std::string bytes(count, '\0');
        require(std::fread(bytes.data(), 1, count, file.get()) == count, "it is cut short");
        require((taken += count) <= maxFileBytes, "its header is too large");
        return bytes;
    };
    require(read(2) == startOfImage, "invalid signature");
    std::optional<std::string> scene;
    for (;;) {
        char marker = read(1).front();
        require(marker == markerPrefix, "its header is damaged");
        while (marker == markerPrefix) {
            marker = read(1).front();
        }
        if (marker == startOfScan) {
            return scene;
        }
        const std::size_t length = numberIn(read(2));
        require(length >= 2, "its header is damaged");
        const std::string segment = read(length - 2);
        if (marker == commentMarker && segment.starts_with(sceneMark)) {
            scene = scene.value_or("") + segment.substr(sceneMark.size());
        }
    }
}

}  // namespace juliascope
