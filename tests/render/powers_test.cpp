#include "dynamics/probing.hpp"
#include "dynamics/twin.hpp"
#include "formats/catalog.hpp"
#include "numbers/big.hpp"
#include "support/colorings.hpp"
#include "support/colors.hpp"
#include "support/exact_sample.hpp"
#include "travel/follow.hpp"

namespace juliascope {
namespace {

/// Where a dive would lead.
Scene divedScene(const std::string& formula, Plane plane, int doublings) {
    Scene scene =
        withFormula(sceneWith({{"plane", plane == Plane::Julia ? "julia" : "parameter"}}), formula);
    scene.view.center = probeForEdge(scene, {0.2, 0.15}, doublings + 8, {});
    scene.view.span = spanFromLog2(-doublings);
    scene.view.rotation = 25;
    scene.iterations = 6000;
    scene.size = {61, 41};
    return scene;
}

class DeviceFormulaPower : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(BuiltIn, DeviceFormulaPower,
                         testing::Values("cubic", "quartic", "quintic", "tricorn", "burning-ship"));

TEST_P(DeviceFormulaPower, ADiveEndsOnDetailWhoseCountsAreExact) {
    for (const Plane plane : {Plane::Julia, Plane::Parameter}) {
        const Scene scene = divedScene(GetParam(), plane, 140);
        const ExactSample exact(scene, 40);
        EXPECT_TRUE(exact.varies());
        EXPECT_EQ(exact.wrongIn(Renderer(testPrograms()).count({scene})), 0)
            << static_cast<int>(plane);
    }
}

TEST(DeviceFormulaPowers, AreRightWhereAPartOfZIsTinyOrZItself) {
    for (const auto& [formula, plane, seed, center, span] :
         {std::tuple{"burning-ship", "parameter", "0", "-2-1e-61i", "1e-60"},
          {"burning-ship", "julia", "-2", "2e-50+1e-51i", "1e-49"},
          {"quartic", "julia", "-1.259921049894873164767210607278228350570251464701507980081975",
           "1e-12", "1e-11"}}) {
        const Scene scene = sceneWith({{"formula", formula},
                                       {"plane", plane},
                                       {"seed", seed},
                                       {"center", center},
                                       {"span", span},
                                       {"iterations", "500"},
                                       {"resolution", "61x41"}});
        const ExactSample exact(scene, 100);
        EXPECT_EQ(exact.wrongIn(Renderer(testPrograms()).count({scene})), 0) << formula << span;
    }
}

TEST(DevicePowers, ASlowSeedIsRight) {
    // Just beyond the cusp at 2 / sqrt(27).
    const Scene scene = sceneWith({{"formula", "cubic"},
                                   {"seed", "0.3849002"},
                                   {"iterations", "40000"},
                                   {"resolution", "31x21"}});
    const ExactSample exact(scene, 30);
    EXPECT_TRUE(exact.varies());
    EXPECT_EQ(exact.wrongIn(Renderer(testPrograms()).count({scene})), 0);
}

TEST(DevicePowers, TheReliefAndTheDistanceOfAnyFormulaAreThoseOfItsCounts) {
    for (const auto& [formula, plane, doublings] : {std::tuple{"quintic", Plane::Julia, -1},
                                                    {"burning-ship", Plane::Julia, -1},
                                                    {"cubic", Plane::Parameter, 14},
                                                    {"burning-ship", Plane::Parameter, 14},
                                                    {"phoenix", Plane::Julia, -1},
                                                    {"lambda", Plane::Parameter, -2}}) {
        SCOPED_TRACE(formula);
        Scene scene = withFormula(
            sceneWith({{"plane", plane == Plane::Julia ? "julia" : "parameter"}}), {formula});
        scene = doublings > 0 ? divedScene(formula, plane, doublings) : scene;
        scene.view = scene.view.panned({0.013, 0.007});
        scene.size = {48, 32};
        scene.iterations = doublings > 0 ? 300 : 24;  // Later ones are at the mercy of rounding.
        scene.style.layers.push_back(scene.style.bottom());
        scene.style.layers.front().coloring = Coloring::Relief;
        scene.style.layers.back().coloring = Coloring::Distance;
        // Both are measured by one program, and each is seen by itself.
        for (const double opacity : {1e-9, 1.0}) {
            scene.style.layers.back().opacity = opacity;
            const Layer& seen = scene.style.layers.at(opacity == 1 ? 1 : 0);
            expectColors(
                scene, [&](double x, double y) { return outsideColor(scene, seen, x, y); }, 4);
        }
    }
}

TEST(Powers, AViewFollowsTheSetAndAPlaceHasATwin) {
    Scene scene = divedScene("cubic", Plane::Julia, 120);
    Followed moved{scene.seed, scene.view, nullptr, scene.formula.power()};
    for (int step = 0; step < 10; ++step) {
        moved = moved.withSeed(shifted(moved.seed, FloatExp(Complex(2e-4, 3e-4)), 9));
    }
    scene.seed = moved.seed;
    EXPECT_EQ(distinctCounts(scene), 1U);
    scene.view = moved.exactView();
    EXPECT_GE(distinctCounts(scene), 6U);

    Scene place = divedScene("cubic", Plane::Parameter, 60);
    place.size = {2, 2};
    Scene twin = place;
    twin.plane = Plane::Julia;
    twin.seed = place.view.center;
    twin.view =
        Twin::of(Power{3}, twin.seed, place.view, twinSimilarity(Power{3}, twin.seed, place.view))
            .view();
    int alike = 0;
    for (int index = 1; index <= 40; ++index) {
        const Complex inPlace = std::polar(index / 40.0, goldenAngle * index);
        const Complex inTwin = std::pow(inPlace, 1.0 / 3);
        alike += static_cast<int>(exactCount(place, 1 + inPlace.real(), 1 - inPlace.imag()) ==
                                  exactCount(twin, 1 + inTwin.real(), 1 - inTwin.imag()));
    }
    EXPECT_GT(alike, 30);
}

}  // namespace
}  // namespace juliascope
