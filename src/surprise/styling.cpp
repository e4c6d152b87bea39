#include "surprise/styling.hpp"

#include "formats/catalog.hpp"
#include "scene/harmony.hpp"
#include "scene/oklab.hpp"

namespace juliascope {
namespace {

/// A basin has one place in the palette, and darkens from there with the count.
void suitToBasins(Layer& layer) {
    for (ColorStop& stop : layer.palette.stops) {
        Oklab color = Oklab::of(stop.color);
        color = {0.58 + 0.38 * color.lightness, 1.3 * color.tint};
        stop.color = color.color();
    }
    layer.palette.name += " light";
    layer.density = 0.3;
    layer.rank = 0.7;
}

}  // namespace

Palette anyPalette(Dice& dice) {
    constexpr std::size_t numbers = 100'000;
    constexpr double leastChroma = 0.05;
    const Palette palette = dice.oneOf(builtInPalettes()).palette;
    const auto isColorful = [](const ColorStop& stop) {
        return std::abs(Oklab::of(stop.color).tint) > leastChroma;
    };
    if (dice.chance(0.7) && std::ranges::any_of(palette.stops, isColorful)) {
        return dice.chance(0.3) ? palette.reversed() : palette;
    }
    const auto harmony = static_cast<Harmony>(1 + dice.below(harmonyNames.size() - 1));
    return generatedPalette(harmony, dice.below(numbers));
}

void dress(Scene& scene, Dice& dice) {
    const bool hasBasins =
        scene.formula.has(Ability::Typed) && scene.formula.definition()->showsBasins();
    // An orbit that comes to rest has nearly one direction, and so no stripes.
    do {
        scene.style = dice.oneOf(surpriseLooks()).style();
    } while (hasBasins &&
             std::ranges::count(scene.style.layers, Coloring::Stripes, &Layer::coloring) > 0);
    Layer& bottom = scene.style.bottom();
    bottom.palette = anyPalette(dice);
    // The slowest points either glow in the palette's middle, or stand out beyond it.
    bottom.density = std::round(100 * bottom.density * dice.between(0.68, 1.05)) / 100;
    if (hasBasins) {
        // With a seed, most of a find lies in one basin, which would be all one colour.
        for (Layer& layer : scene.style.layers) {
            layer.basins = &layer == &bottom && !scene.formula.usesSeed();
        }
        if (bottom.basins) {
            suitToBasins(bottom);
        }
    }
    scene.grade = {.contrast = 0.15, .saturation = 0.1};
}

}  // namespace juliascope
