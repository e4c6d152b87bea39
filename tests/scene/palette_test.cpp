#include "formats/catalog.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

TEST(Palette, BlendsInOklab) {
    // Lightness 0.5 is a linear 0.125. The purple is CSS's color-mix(in oklab, red, blue).
    EXPECT_EQ(hexColor(toColor(Palette().at(0.25))), "#636363");
    const Palette redBlue = Palette::evenlySpaced("", {{255, 0, 0}, {0, 0, 255}});
    EXPECT_EQ(hexColor(toColor(redBlue.at(0.25))), "#8c53a2");
    EXPECT_EQ(hexColor(toColor(redBlue.at(-0.25))), "#8c53a2");
    EXPECT_EQ(hexColor(toColor(redBlue.at(7.5))), "#0000ff");
}

TEST(Palette, BuiltInOnesThatClaimToBeSafeNeverGoFromRedToGreen) {
    EXPECT_GE(builtInPalettes().size(), 10U);
    int safeOnes = 0;
    for (const auto& [palette, safe] : builtInPalettes()) {
        safeOnes += safe ? 1 : 0;
        for (const ColorStop& stop : safe ? palette.stops : std::vector<ColorStop>()) {
            // On the blue-yellow axis, green lies between red and blue.
            const auto [red, green, blue] = stop.color;
            EXPECT_TRUE(green >= std::min(red, blue) && green <= std::max(red, blue))
                << palette.name;
        }
    }
    EXPECT_GE(safeOnes, 2);
}

}  // namespace
}  // namespace juliascope
