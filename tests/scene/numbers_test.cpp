#include "numbers/big.hpp"
#include "support/exact.hpp"
#include "support/property.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

TEST(Point, ReadsTheWaysPeopleWriteComplexNumbers) {
    for (const char* text : {"-0.8+0.156i", "-0.8,0.156", "(-0.8, 0.156)", "-0.8 + 0.156j",
                             "\u22120.8+0.156i", " -8e-1+1.56E-1I ", "(-.80+.156j)"}) {
        EXPECT_EQ(Point::parse(text).value().text(), "-0.8+0.156i") << text;
    }
    EXPECT_EQ(Point::parse("i").value().value(), Complex(0, 1));
    EXPECT_EQ(Point::parse("1 - i").value().value(), Complex(1, -1));
    EXPECT_EQ(Point::parse("0.25").value().value(), Complex(0.25, 0));
    EXPECT_EQ(Point::parse("-1e-3i").value().value(), Complex(0, -0.001));
}

TEST(Point, RefusesWhatIsNoNumber) {
    for (const char* text : {"", "nan", "inf", "1+", "1 2 3", "0,5,1", "1..2", "i+1i+2i", "1e",
                             "0x10", "1e999999999", "--1"}) {
        EXPECT_FALSE(Point::parse(text)) << text;
    }
}

TEST(Decimal, HasOneSpellingAndAnyExponent) {
    EXPECT_EQ(Decimal::parse("001200.00")->text(), "1200");
    EXPECT_EQ(Decimal::parse("-0.0")->text(), "0");
    EXPECT_EQ(Decimal::parse("12.5e-1001")->text(), "1.25e-1000");
    EXPECT_NEAR(Decimal::parse("1e-1000")->log2(), -3321.928094887, 1e-6);
    EXPECT_EQ(Decimal::parse("1e-1000")->value(), 0);
}

TEST(Decimal, KeepsEveryDouble) {
    checkProperty(300, [] {
        const double value = std::ldexp(static_cast<double>(static_cast<std::int64_t>(chance()())),
                                        anyInt(-1140, 960));
        ASSERT_TRUE(Decimal::parse(Decimal(value).text())->value() == value);
    });
}

TEST(View, PanningKeepsDigitsFarBelowThePixels) {
    const std::string digits = "0.25" + std::string(500, '0') + "7";
    const View moved = View{*Point::parse(digits), Decimal(2.0)}.panned({-0.25, 0});
    EXPECT_EQ(moved.center.re.text(), "0.75" + digits.substr(4));
}

TEST(View, ZoomKeepsThePointUnderTheCursorAtAnyDepth) {
    checkProperty(60, [] {
        Scene scene =
            sceneWith({{"center", "0.3-0.2i"}, {"span", "3e-" + std::to_string(anyInt(0, 2000))}});
        scene.view.rotation = anyReal(-180, 180);
        const Complex pixel(anyInt(0, 1920), anyInt(0, 1080));
        const Complex spot = spotAtPixel(pixel, scene.size);
        const Point under = scene.view.pointAt(spot);
        ASSERT_TRUE(std::abs(exactPixelOf(scene, under) - pixel) < 1e-4);
        scene.view = scene.view.zoomed(spot, anyReal(-8, 8));
        ASSERT_TRUE(std::abs(exactPixelOf(scene, under) - pixel) < 1e-3);
    });
}

TEST(View, ZoomStopsAtTheLimits) {
    EXPECT_EQ(View().zoomed({0.1, 0.1}, 1e6).span.text(), "1e-10000");
    EXPECT_EQ(View().zoomed(0, -100).span.text(), "10000");
}

}  // namespace
}  // namespace juliascope
