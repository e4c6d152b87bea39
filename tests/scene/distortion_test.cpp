#include <numbers>

#include "formats/native/scene_file.hpp"
#include "support/exact.hpp"
#include "support/property.hpp"
#include "support/support.hpp"
#include "travel/follow.hpp"
#include "travel/timeline.hpp"

namespace juliascope {
namespace {

Distortion anyDistortion() {
    return {anyInt(0, 2) == 0, std::exp2(anyReal(-6, 6)), anyReal(-80, 80)};
}

Scene anyDistortedScene() {
    Scene scene = sceneWith({{"center", "0.3-0.2i"},
                             {"span", "1.5e-" + std::to_string(anyInt(0, 400))},
                             {"resolution", "300x200"}});
    scene.view.rotation = anyReal(-180, 180);
    scene.view.distortion = anyDistortion();
    return scene;
}

/// How far apart two views show the points at three corners of the first, in heights of the frame.
double mismatchOf(const View& one, const View& other) {
    double largest = 0;
    for (const Complex spot : {Complex(0.7, 0.5), Complex(-0.7, 0.5), Complex(0.7, -0.5)}) {
        largest = std::max(largest, std::abs(other.spotOf(one.pointAt(spot)) - spot));
    }
    return largest;
}

TEST(Distortion, EachSettingDoesWhatItSays) {
    const auto spotOfPoint = [](const char* name, const char* value) {
        return sceneWith({{"span", "1"}, {name, value}}).view.spotOf(*Point::parse("0.1+0.2i"));
    };
    EXPECT_LT(std::abs(spotOfPoint("mirror", "on") - Complex(0.1, -0.2)), 1e-9);
    EXPECT_LT(std::abs(spotOfPoint("stretch", "3") - Complex(0.3, 0.2)), 1e-9);
    EXPECT_LT(std::abs(spotOfPoint("skew", "45") - Complex(0.3, 0.2)), 1e-9);
}

TEST(Distortion, PointsLieWhereExactArithmeticHasThem) {
    checkProperty(50, [] {
        const Scene scene = anyDistortedScene();
        const Complex pixel(anyReal(0, 300), anyReal(0, 200));
        const Point point = scene.view.pointAt(spotAtPixel(pixel, scene.size));
        EXPECT_LT(std::abs(exactPixelOf(scene, point) - pixel), 1e-5);
        EXPECT_LT(std::abs(pixelAtSpot(scene.view.spotOf(point), scene.size) - pixel), 1e-5);
    });
}

TEST(Distortion, PanningZoomingAndTurningMoveThePictureAsAWhole) {
    checkProperty(50, [] {
        const View view = anyDistortedScene().view;
        const Complex spot(anyReal(-1, 1), anyReal(-1, 1));
        const Point point = view.pointAt(spot);
        EXPECT_LT(std::abs(view.panned({0.2, 0.1}).spotOf(point) - spot - Complex(0.2, 0.1)), 1e-5);
        EXPECT_LT(std::abs(view.zoomed(0.3, 1).spotOf(point) - (2.0 * spot - 0.3)), 1e-5);
        EXPECT_LT(std::abs(view.turned(90).spotOf(point) - spot * Complex(0, -1)), 1e-5);
        EXPECT_LT(
            mismatchOf(view, View::spanning(view.center, view.offsetAt(1), view.offsetAt({0, 1}))),
            1e-5);
    });
}

TEST(Distortion, IsSavedOnlyWhenUsedAndReadBack) {
    EXPECT_THAT(
        formatScene(sceneWith({})),
        testing::Not(testing::AnyOf(HasSubstr("mirror"), HasSubstr("stretch"), HasSubstr("skew"))));
    checkProperty(20, [] {
        const Scene scene = anyDistortedScene();
        EXPECT_EQ(parseScene(formatScene(scene), "saved"), scene);
    });
    for (const char* line : {"stretch = 0", "stretch = -2", "stretch = 1e7", "skew = 90"}) {
        EXPECT_THAT(refusal([&] { parseScene(line, "a.toml"); }), HasSubstr("a.toml:1: s")) << line;
    }
}

TEST(Distortion, ChangesSmoothlyBetweenKeyframes) {
    checkProperty(20, [] {
        Scene from = sceneWith({{"plane", "parameter"}, {"span", "1e-30"}});
        Scene to = from;
        from.view.distortion = anyDistortion();
        to.view.distortion = anyDistortion();
        to.view.distortion.mirror = from.view.distortion.mirror;
        to.view.rotation = anyReal(-180, 180);
        Timeline timeline(Film{{{0, from}, {1, to}}});
        const auto viewAt = [&](double time) { return timeline.at(time).front().scene.view; };
        EXPECT_LT(mismatchOf(from.view, viewAt(1e-9)), 1e-3);
        EXPECT_LT(mismatchOf(to.view, viewAt(1 - 1e-9)), 1e-3);
        const double most =
            std::max(from.view.distortion.elongation(), to.view.distortion.elongation());
        for (int step = 1; step < 10; ++step) {
            EXPECT_LT(viewAt(step / 10.0).distortion.elongation(), 1.001 * most);
            EXPECT_LT(mismatchOf(viewAt(step / 10.0), viewAt(step / 10.0 + 1e-7)), 0.05);
        }
    });
}

TEST(Distortion, AFilmDissolvesIntoAMirroredKeyframe) {
    Timeline timeline(Film{{{0, sceneWith({})}, {1, sceneWith({{"mirror", "on"}})}}});
    const std::vector<Exposure> parts = timeline.at(0.4);
    ASSERT_EQ(parts.size(), 2U);
    EXPECT_FALSE(parts[0].scene.view.distortion.mirror);
    EXPECT_TRUE(parts[1].scene.view.distortion.mirror);
}

TEST(Distortion, StaysWhileAViewFollowsTheSeed) {
    const Point seed = *Point::parse("-0.8+0.156i");
    const Point other = *Point::parse("-0.799+0.157i");
    const View view{exactFixedPoint(seed, -1, 60), *Decimal::parse("1e-40"), 10, {true, 3, 20}};
    const View moved = Followed{seed, view}.withSeed(other, {}).exactView();
    EXPECT_EQ(moved.distortion, view.distortion);
    EXPECT_LT(std::abs(moved.spotOf(exactFixedPoint(other, -1, 60))), 0.5);
}

}  // namespace
}  // namespace juliascope
