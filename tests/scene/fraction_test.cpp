#include "formats/native/scene_file.hpp"
#include "numbers/big.hpp"
#include "support/property.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

Point pointOf(const std::string& text) {
    return Point::parse(text).value();
}

TEST(Fraction, IsWrittenInLowestTermsOrAsTheDecimalThatItIs) {
    EXPECT_EQ(pointOf("-8/18").text(), "-4/9+0i");
    EXPECT_EQ(pointOf("100/30 - 2/600 i").text(), "10/3-1i/300");
    EXPECT_EQ(pointOf("21/-28").text(), "-0.75+0i");
    EXPECT_EQ(pointOf("2/6"), pointOf("\\frac{1}{3}"));
    EXPECT_EQ(pointOf("-1/3000").re.value(), -1.0 / 3000);
    EXPECT_EQ(pointOf("1000/7").re.exponent(), 2);
    checkProperty(200, [] {
        const auto any = [] { return std::to_string(anyInt(1, 1 << anyInt(1, 12))); };
        const Point point = pointOf("-" + any() + "/" + any() + "+" + any() + "i/" + any());
        EXPECT_EQ(pointOf(point.text()), point);
    });
}

TEST(Fraction, DiffersFromEveryDecimalAndEveryOtherFraction) {
    const Point third = pointOf("1/3");
    EXPECT_NEAR(difference(third, pointOf("0." + std::string(10'000, '3'))).log2(),
                -10'000 * std::log2(10.0) - std::log2(3.0), 1e-6);
    EXPECT_TRUE(difference(third, third).isZero());
    // 1/(n - 1) - 1/(n + 1) for n = 10^200.
    EXPECT_NEAR(difference(pointOf("1/" + std::string(200, '9')),
                           pointOf("1/1" + std::string(199, '0') + "1"))
                    .log2(),
                1 - 400 * std::log2(10.0), 1e-6);
}

TEST(Fraction, StaysExactThroughZoomingAndSaving) {
    Scene scene = sceneWith({{"seed", "-4/9"}, {"center", "4/3+i/7"}, {"span", "1/3"}});
    EXPECT_EQ(parseScene(formatScene(scene), "saved"), scene);
    scene.view = scene.view.zoomed(0, 1e5);
    scene = parseScene(formatScene(scene), "saved");
    EXPECT_EQ(scene.view.center.text(), "4/3+1i/7");
    // 4/3 is a fixed point of z² - 4/9.
    const long bits = bitsForPlaces(scene.view.places());
    const BigComplex z = toBig(scene.view.center.re, bits);
    EXPECT_LT((square(z) + toBig(scene.seed, bits) - z).toFloatExp().log2(),
              scene.view.span.log2() - 40);

    const View panned = scene.view.panned({0.25, 0});
    EXPECT_LT(std::abs(panned.spotOf(scene.view.center) - 0.25), 1e-9);
    EXPECT_EQ(panned.center.im.text(), "1/7");
}

}  // namespace
}  // namespace juliascope
