#include <set>

#include "formats/catalog.hpp"
#include "scene/harmony.hpp"
#include "scene/oklab.hpp"
#include "scene/photo_palette.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

double lightnessOf(const ColorStop& stop) {
    return Oklab::of(stop.color).lightness;
}

TEST(Oklab, HasThePublishedValuesOfRedAndWhite) {
    EXPECT_LT(Oklab::of(Color{255, 0, 0}).squaredDistanceTo({0.62796, {0.22486, 0.12585}}), 1e-8);
    EXPECT_LT(Oklab::of(Color{255, 255, 255}).squaredDistanceTo({1, 0}), 1e-8);
    EXPECT_EQ(Oklab::of(Color{12, 200, 99}).color(), (Color{12, 200, 99}));
}

TEST(GeneratedPalettes, FollowFromTheirNamesAndRunFromDarkToLight) {
    std::set<std::array<Color, 3>> seen;
    int light = 0;
    for (unsigned number = 0; number < 200; ++number) {
        const Palette palette = generatedPalette(static_cast<Harmony>(number % 5), number);
        EXPECT_EQ(findPalette(palette.name), palette);
        EXPECT_GT(std::abs(lightnessOf(palette.stops[0]) - lightnessOf(palette.stops[4])), 0.7);
        light += lightnessOf(palette.stops[0]) > 0.9 ? 1 : 0;
        seen.insert({palette.stops[1].color, palette.stops[3].color, palette.stops[6].color});
    }
    EXPECT_EQ(seen.size(), 200U);
    EXPECT_THAT(light, testing::AllOf(testing::Gt(30), testing::Lt(70)));
    for (const char* name : {"triad", "triad-", "triad--1", "square-4", "triad-99999999999"}) {
        EXPECT_FALSE(findPalette(name)) << name;
    }
}

TEST(GeneratedPalettes, HaveTheHuesOfTheirHarmony) {
    for (unsigned number = 0; number < 50; ++number) {
        const auto gapIn = [&](Harmony harmony) {
            const Palette palette = generatedPalette(harmony, number);
            return std::abs(std::arg(Oklab::of(palette.stops[2].color).tint /
                                     Oklab::of(palette.stops[6].color).tint));
        };
        EXPECT_LT(gapIn(Harmony::Monochrome), 0.3);
        EXPECT_GT(gapIn(Harmony::Complementary), 2.2);
    }
}

TEST(BuiltInPalettes, AreAtLeast48AndSomeAreLight) {
    std::set<std::string> names;
    int light = 0;
    for (const BuiltInPalette& entry : builtInPalettes()) {
        names.insert(entry.palette.name);
        light += lightnessOf(entry.palette.stops.front()) > 0.9 ? 1 : 0;
    }
    EXPECT_GE(names.size(), 48U);
    EXPECT_GE(light, 8);
}

TEST(PaletteChanges, AReversedOneHasTheSameColoursTheOtherWayRound) {
    const Palette ramp{"ramp", {{0, {0, 0, 0}}, {0.3, {255, 0, 0}}, {1, {255, 255, 255}}}};
    for (const Palette& palette : {findPalette("dusk").value(), ramp}) {
        for (int step = 1; step < 50; ++step) {
            EXPECT_EQ(toColor(palette.reversed().at(step / 50.0)),
                      toColor(palette.at(1 - step / 50.0)));
        }
    }
}

TEST(PaletteChanges, AShiftTurnsTheHueAndKeepsTheLightness) {
    const Palette dull = Palette::evenlySpaced("dull", {{150, 110, 100}, {128, 128, 128}});
    const Palette shifted = dull.withHueShift(90);
    const Oklab before = Oklab::of(dull.stops[0].color);
    EXPECT_LT(Oklab::of(shifted.stops[0].color)
                  .squaredDistanceTo({before.lightness, before.tint * Complex(0, 1)}),
              1e-5);
    EXPECT_EQ(shifted.stops[1], dull.stops[1]);
}

TEST(PhotoPalette, HasEachMainColourEvenIfItIsRare) {
    std::vector<Color> pixels(900, {90, 120, 200});
    pixels.insert(pixels.end(), 500, {10, 10, 20});
    pixels.insert(pixels.end(), 300, {250, 250, 240});
    pixels.insert(pixels.end(), 10, {220, 30, 30});
    std::vector<Color> ring;
    std::ranges::transform(paletteOfPixels("a", pixels).stops, std::back_inserter(ring),
                           &ColorStop::color);
    EXPECT_THAT(ring, testing::UnorderedElementsAreArray(std::set(pixels.begin(), pixels.end())));
    EXPECT_EQ(ring.front(), (Color{10, 10, 20}));
    EXPECT_EQ(paletteOfPixels("a", std::vector<Color>(5, {1, 2, 3})).stops.size(), 1U);
}

}  // namespace
}  // namespace juliascope
