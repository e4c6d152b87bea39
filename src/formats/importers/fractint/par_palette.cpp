#include "formats/importers/fractint/par_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/gradients/palette_files.hpp"
#include "formats/importers/fractint/nearby_files.hpp"

namespace juliascope {
namespace {

/// The level of entries that a palette leaves out, in as many bits as its colours have.
constexpr std::uint8_t unsetLevel = 40;

Color greyOf(int level) {
    Color grey{};
    grey.fill(static_cast<std::uint8_t>(level));
    return grey;
}

Color fromSixBits(Color color) {
    for (std::uint8_t& level : color) {
        level = static_cast<std::uint8_t>(level << 2 | level >> 4);
    }
    return color;
}

/// What a VGA card starts with: the EGA's colours, greys, and nine rings of hues.
Palette vgaPalette() {
    std::vector<Color> colors;
    for (int index = 0; index < 16; ++index) {
        const auto level = [&](int bit) {
            return static_cast<std::uint8_t>(42 * (index >> bit & 1) + 21 * (index >> 3));
        };
        colors.push_back({level(2), level(1), level(0)});
    }
    colors[6][1] = 21;  // Brown, in place of dark yellow.
    for (const int level : {0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63}) {
        colors.push_back(greyOf(level));
    }
    constexpr int hues = 24;
    const std::vector<std::array<std::uint8_t, 5>> rings{
        {0, 16, 31, 47, 63}, {31, 39, 47, 55, 63}, {45, 49, 54, 58, 63},
        {0, 7, 14, 21, 28},  {14, 17, 21, 24, 28}, {20, 22, 24, 26, 28},
        {0, 4, 8, 12, 16},   {8, 10, 12, 14, 16},  {11, 12, 13, 15, 16}};
    for (const auto& ring : rings) {
        const auto red = [&](int hue) {
            return ring.at(std::clamp(8 - std::abs(hue % hues - 8), 0, 4));
        };
        for (int hue = 0; hue < hues; ++hue) {
            colors.push_back({red(hue), red(hue + 16), red(hue + 8)});
        }
    }
    colors.resize(paletteEntries);
    std::ranges::transform(colors, colors.begin(), fromSixBits);
    return Palette::evenlySpaced("vga", colors);
}

std::uint8_t parLevel(char letter) {
    constexpr std::string_view digits =
        "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_`abcdefghijklmnopqrstuvwxyz";
    const std::size_t level = digits.find(letter);
    if (level == std::string_view::npos) {
        throw InputError(fmt::format("colors: {} is no colour digit", excerpt({&letter, 1})));
    }
    return static_cast<std::uint8_t>(level);
}

/// Takes `#RRGGBB`, or three digits of six bits, off the front of `text`.
Color takeParColor(std::string_view& text, bool inEightBits) {
    const bool isHex = text.front() == '#';
    const std::string_view word = text.substr(0, isHex ? 7 : 3);
    text.remove_prefix(word.size());
    if (isHex) {
        if (const auto color = parseHexColor(word)) {
            return *color;
        }
        throw InputError("colors: expected a colour such as #1A2B3C, not " + excerpt(word));
    }
    if (word.size() < 3) {
        throw InputError("colors: it ends in the middle of a colour");
    }
    const Color color{parLevel(word[0]), parLevel(word[1]), parLevel(word[2])};
    return inEightBits ? fromSixBits(color) : color;
}

/// Takes `<n>` off the front of `text`.
int takeParGap(std::string_view& text, bool followsColor) {
    const std::size_t end = text.find('>');
    const int gap = parseNumber<int>(text.substr(1, end - 1)).value_or(-1);
    if (end == std::string_view::npos || gap < 0 || gap > paletteEntries || !followsColor) {
        throw InputError("colors: expected a count such as <12> after a colour, not " +
                         excerpt(text));
    }
    text.remove_prefix(end + 1);
    return gap;
}

/// Appends `gap` colours on the way to `next`, and then that.
void rampTo(const Color& next, int gap, std::vector<Color>& colors) {
    const Color from = colors.empty() ? next : colors.back();
    const int steps = gap + 1;
    for (int step = 1; step <= steps; ++step) {
        std::ranges::transform(from, next, colors.emplace_back().begin(), [&](int a, int b) {
            return static_cast<std::uint8_t>((a * (steps - step) + b * step + steps / 2) / steps);
        });
    }
}

/// Ramps are rounded to six bits, unless some colour has eight.
std::vector<Color> inlineParColors(std::string_view text) {
    const bool inEightBits = text.find('#') != std::string_view::npos;
    std::vector<Color> colors;
    int gap = 0;
    while (!text.empty() && colors.size() < paletteEntries) {
        if (text.front() == '<') {
            gap = takeParGap(text, !colors.empty());
        } else {
            rampTo(takeParColor(text, inEightBits), gap, colors);
            gap = 0;
        }
    }
    colors.resize(paletteEntries, greyOf(unsetLevel));
    if (!inEightBits) {
        std::ranges::transform(colors, colors.begin(), fromSixBits);
    }
    return colors;
}

/// One line is one entry, however many the file has.
Palette entriesOfMap(const fs::path& path) {
    const Palette palette = parseMapPalette(readImportedText(path), path);
    std::vector<Color> colors(palette.stops.size());
    std::ranges::transform(palette.stops, colors.begin(), &ColorStop::color);
    colors.resize(paletteEntries, greyOf(unsetLevel));
    return Palette::evenlySpaced(palette.name, colors);
}

}  // namespace

void importParPalette(const ParEntry& entry, const fs::path& origin, Import& import) try {
    std::string colors = entry.values.contains("map") ? '@' + entry.values.at("map") : "";
    colors = entry.values.contains("colors") ? entry.values.at("colors") : colors;
    Palette& palette = import.scene.style.bottom().palette;
    palette = vgaPalette();
    if (colors.starts_with('@')) {
        constexpr auto folders = std::to_array<std::string_view>({"map", "maps"});
        if (const auto path = fileNear(origin, colors.substr(1), ".map", folders)) {
            palette = entriesOfMap(*path);
        } else if (lowercase(colors) != "@default.map") {
            import.drop(fmt::format("the palette {}, which is not beside it or in ../map",
                                    excerpt(colors.substr(1))));
        }
    } else if (!colors.empty()) {
        palette = Palette::evenlySpaced(entry.name, inlineParColors(colors));
    }
} catch (const InputError& error) {
    import.drop(fmt::format("its colours ({})", error.what()));
}

}  // namespace juliascope
