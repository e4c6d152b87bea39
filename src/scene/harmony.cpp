#include "scene/harmony.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "base/dice.hpp"
#include "base/text.hpp"
#include "scene/oklab.hpp"

namespace juliascope {
namespace {

/// In degrees from the first hue: those of the way to the palette's middle, and of the way back.
constexpr std::array<std::array<double, 3>, harmonyNames.size()> harmonyHues{
    {{0, 0, 0}, {25, 60, 85}, {0, 180, 180}, {0, 150, 210}, {60, 120, 240}}};

struct Shade {
    double lightness;
    double chroma;  ///< At most.
    int hue;        ///< 0 for the first, and then those of the harmony.
};
constexpr std::array<Shade, 8> onDarkGround{{{0.13, 0.035, 0},
                                             {0.31, 0.10, 0},
                                             {0.54, 0.16, 0},
                                             {0.79, 0.13, 1},
                                             {0.97, 0.04, 2},
                                             {0.79, 0.15, 2},
                                             {0.57, 0.17, 3},
                                             {0.31, 0.10, 3}}};
constexpr std::array<Shade, 8> onLightGround{{{0.97, 0.015, 0},
                                              {0.85, 0.07, 0},
                                              {0.63, 0.14, 0},
                                              {0.40, 0.12, 1},
                                              {0.19, 0.05, 2},
                                              {0.45, 0.14, 2},
                                              {0.69, 0.15, 3},
                                              {0.88, 0.07, 3}}};

/// As a painter shades: lights lean to yellow and shadows to violet. A dark yellow would be olive,
/// so it goes round by red.
double shadedHue(double hue, double lightness) {
    constexpr double yellow = 105;
    const double fromYellow = std::remainder(hue - yellow, 360);
    const double lean = std::clamp(lightness - 0.62, -0.35, 0.35) / 0.35;
    const double reach =
        lean > 0 ? std::min(std::abs(fromYellow), 28.0) : 48 * (1 - std::abs(fromYellow) / 180);
    const double shaded = hue - std::copysign(reach, fromYellow) * lean;
    const double olive = std::remainder(shaded - yellow, 360);
    constexpr double oliveWidth = 38;
    return lightness < 0.7 && std::abs(olive) < oliveWidth
               ? yellow + std::copysign(oliveWidth, olive)
               : shaded;
}

}  // namespace

Palette generatedPalette(Harmony harmony, unsigned number) {
    const auto kind = static_cast<std::size_t>(harmony);
    Dice dice(number * harmonyNames.size() + kind);
    const double first = dice.between(0, 360);
    const double way = dice.chance(0.5) ? 1 : -1;
    const double vividness = dice.between(0.65, 1.1);
    std::vector<Color> colors;
    for (const Shade& shade : dice.chance(0.25) ? onLightGround : onDarkGround) {
        const double hue =
            first + (shade.hue == 0 ? 0 : way * harmonyHues.at(kind).at(shade.hue - 1));
        Oklab color = Oklab::vivid(shade.lightness, shadedHue(hue, shade.lightness), 0.92);
        color.tint *= std::min(vividness * shade.chroma / std::abs(color.tint), 1.0);
        colors.push_back(color.color());
    }
    return Palette::evenlySpaced(fmt::format("{}-{}", harmonyNames.at(kind), number), colors);
}

std::optional<Palette> generatedPalette(std::string_view name) {
    const std::vector<std::string_view> parts = split(name, '-');
    const auto number = parts.size() == 2 ? parseNumber<unsigned>(parts[1]) : std::nullopt;
    const auto* harmony = number ? std::ranges::find(harmonyNames, parts[0]) : harmonyNames.end();
    if (harmony == harmonyNames.end()) {
        return std::nullopt;
    }
    return generatedPalette(static_cast<Harmony>(harmony - harmonyNames.begin()), *number);
}

}  // namespace juliascope
