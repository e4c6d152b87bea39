#include "dynamics/centers.hpp"
#include "dynamics/probing.hpp"
#include "formats/catalog.hpp"
#include "numbers/big.hpp"
#include "render/renderer.hpp"
#include "support/exact_sample.hpp"
#include "travel/morph.hpp"

namespace juliascope {
namespace {

Scene deepViewOf(const char* formula, const char* seed, const char* near) {
    Scene scene = sceneWith({{"formula", formula},
                             {"seed", seed},
                             {"center", near},
                             {"span", "0.5"},
                             {"iterations", "3000"},
                             {"resolution", "96x54"}});
    scene.view = {probeForEdge(scene, 0, 100, {}), spanFromLog2(-100)};
    return scene;
}

Followed followedFor(const Scene& scene, int moves) {
    Followed followed{scene.seed, scene.view, nullptr, scene.family()};
    for (int move = 0; move < moves; ++move) {
        followed = followed.withSeed(shifted(followed.seed, FloatExp(Complex(4e-4, 3e-4)), 9));
    }
    return followed;
}

TEST(FollowingAFormula, KeepsTheSetInAViewThatItWouldLeave) {
    for (const Scene& start :
         {deepViewOf("lambda", "3.05+0.35i", "0.1"), deepViewOf("sierpinski", "0.02+0.13i", "0.5"),
          deepViewOf("sine", "1+0.45i", "2")}) {
        const Followed followed = followedFor(start, 10);
        EXPECT_NE(followed.track, nullptr);
        Scene scene = start;
        scene.seed = followed.seed;
        EXPECT_EQ(distinctCounts(scene), 1U) << start.formula.name();
        scene.view = followed.exactView();
        EXPECT_GT(distinctCounts(scene), 4U) << start.formula.name();
        EXPECT_NEAR(scene.view.span.log2(), start.view.span.log2(), 25);
    }
}

TEST(FollowingAFormula, TakesAViewOfItsCriticalPointAlong) {
    Scene scene = presetScene("lambda-twin");
    scene.iterations = 20'000;
    const Followed followed = followedFor(scene, 1);
    scene.seed = followed.seed;
    scene.view = followed.exactView();
    EXPECT_GT(distinctCounts(scene), 4U);
}

TEST(MorphOfAFormula, ShowsTheSetHalfway) {
    Scene scene = deepViewOf("sierpinski", "0.02+0.13i", "0.5");
    const Followed end = followedFor(scene, 8);
    const auto morph =
        Morph::between(scene.family(), {scene.seed, scene.view}, {end.seed, end.exactView()}, {});
    const FlightPoint halfway = morph.value().at(0.5, {});
    scene.seed = halfway.seed;
    scene.view = halfway.view;
    EXPECT_GT(distinctCounts(scene), 4U);
}

/// The seed L of the logistic map has the orbits of the seed L/2 - L²/4 of z² + c.
TEST(CentersOfAFormula, AreThoseOfTheMandelbrotSetForTheLogisticMap) {
    const Point near = *Point::parse("3.1+0.2i");
    Scene scene = sceneWith({{"formula", "lambda"}, {"plane", "parameter"}, {"span", "0.1"}});
    scene.view.center = near;
    const Center found = findCenter({.near = probeForEdge(scene, 0, 60, {}),
                                     .log2Radius = -60,
                                     .minibrotsOnly = true,
                                     .family = scene.family()})
                             .value();
    const BigComplex seed = toBig(found.seed, 512);
    const Point quadratic = roundToPlaces(seed / 2 - seed * seed / 4, found.seed.places());
    const Center known =
        findCenter({.near = quadratic, .log2Radius = found.size.log2() - 20}).value();
    EXPECT_EQ(known.period, found.period);
    EXPECT_TRUE(known.isMinibrot);
    const FloatExp slope((1.0 - found.seed.value()) / 2.0);
    EXPECT_LT(std::abs((found.size * slope / known.size).value() - 1.0), 1e-6);
}

TEST(DeviceFollowingAFormula, TheTrackDrawsWhatItsDigitsDo) {
    for (Scene scene :
         {deepViewOf("lambda", "3.05+0.35i", "0.1"), deepViewOf("sine", "1+0.45i", "2")}) {
        const Followed followed = followedFor(scene, 3);
        scene.seed = followed.seed;
        scene.view = followed.view;
        const auto counts =
            Renderer(testPrograms()).count({.scene = scene, .track = followed.track});
        scene.view = followed.exactView();
        const ExactSample exact(scene, 20);
        EXPECT_TRUE(exact.varies());
        EXPECT_EQ(exact.wrongIn(counts), 0);
    }
}

}  // namespace
}  // namespace juliascope
