#include "dynamics/probing.hpp"
#include "dynamics/twin.hpp"
#include "formats/catalog.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/settings/settings.hpp"
#include "render/orbit_tracer.hpp"
#include "render/renderer.hpp"
#include "render/tiled_picture.hpp"
#include "support/exact_sample.hpp"
#include "travel/minibrots.hpp"

namespace juliascope {
namespace {

constexpr const char* nova = "z - (z^3 - 1)/(3z^2) + c from 1 until |z - prev| < 0.0001";
constexpr const char* newtonsMethod = "z - (z^3 - 1)/(3z^2) until |z^3 - 1| < 0.001";
constexpr const char* bicritical = "z^3 - 3a^2 z + c from a";
constexpr const char* shiftedCube = "z^3 - 3z^2 + 3z + c from 1";
constexpr const char* inverseSquare = "c + 1/z^2 from c until |z - 1.2| < 0.5";

/// With no seed, it is of the parameter plane.
Scene formulaScene(const char* formula, const char* seed, const char* center, const char* span) {
    Scene scene = sceneWith({{"formula", formula},
                             {"plane", seed != nullptr ? "julia" : "parameter"},
                             {"seed", seed != nullptr ? seed : "0"},
                             {"center", center},
                             {"span", span},
                             {"rotation", "25"},
                             {"iterations", "3000"},
                             {"resolution", "96x54"}});
    if (formula == bicritical) {
        findSetting("param")->apply(scene, "a=0.1+0.3i");
    }
    return scene;
}

/// Where a dive from the middle of that view leads.
Scene dived(Scene scene, int doublings) {
    scene.view.center = probeForEdge(scene, 0, doublings, {});
    scene.view.span = spanFromLog2(std::min(scene.view.span.log2(), 0.0) - doublings);
    scene.iterations = 25 * doublings;
    return scene;
}

Scene diveInto(const char* formula, const char* seed, const char* center, int doublings = 120) {
    return dived(formulaScene(formula, seed, center, "0.5"), doublings);
}

Scene minibrotOf(const char* formula, const char* center, int doublings) {
    Scene scene = diveInto(formula, nullptr, center, doublings);
    const Center minibrot = minibrotNear(scene.family(), scene.view, 0).value();
    scene.view = viewOfMinibrot(minibrot, 25);
    scene.iterations = 60 * minibrot.period;
    return scene;
}

/// Its view holds the critical point.
Scene twinOf(const char* formula, const char* center, int doublings = 150) {
    Scene scene = diveInto(formula, nullptr, center, doublings);
    scene.seed = scene.view.center;
    scene.plane = Plane::Julia;
    const FloatExp similarity = twinSimilarity(scene.family(), scene.seed, scene.view);
    scene.view =
        Twin::of(scene.family(), scene.seed, scene.view, similarity).view().panned({0.1, 0});
    return scene;
}

struct FormulaCase {
    const char* name;
    Scene (*make)();
    int pixels = 40;
};

void expectCountsExact(const FormulaCase& one) {
    const Scene scene = one.make();
    ASSERT_TRUE(isDeep(scene, Precision::Double));
    const ExactSample exact(scene, one.pixels);
    SCOPED_TRACE(formatScene(scene));
    EXPECT_TRUE(exact.varies());
    EXPECT_EQ(exact.wrongIn(Renderer(testPrograms()).count({scene})), 0);
}

// Each formula and plane needs a program of its own, so only the first list runs on every driver.
class DeviceCountsOfDeepFormulas : public testing::TestWithParam<FormulaCase> {};
class DeviceDeepFormulas : public testing::TestWithParam<FormulaCase> {};

TEST_P(DeviceCountsOfDeepFormulas, MatchExactIteration) {
    expectCountsExact(GetParam());
}

TEST_P(DeviceDeepFormulas, MatchExactIteration) {
    expectCountsExact(GetParam());
}

INSTANTIATE_TEST_SUITE_P(
    Views, DeviceCountsOfDeepFormulas,
    testing::Values(
        FormulaCase{"BeyondDoublesExponent",
                    [] { return diveInto("lambda", "3.05+0.35i", "0.1", 1100); }, 12},
        FormulaCase{"ATwinAboutAHalf", [] { return twinOf("lambda", "3.1+0.2i"); }},
        FormulaCase{"ATwinThatDoublesTellApartOnlyAtFirst",
                    [] { return twinOf("lambda", "3.1+0.2i", 52); }},
        FormulaCase{"BasinsOfNewton", [] { return diveInto(newtonsMethod, "0", "-0.7"); }},
        FormulaCase{"ExactlyOnAPole",
                    [] { return formulaScene(newtonsMethod, "0", "0", "1e-40"); }},
        FormulaCase{"BesideAPole",
                    [] { return formulaScene(newtonsMethod, "0", "1e-50", "1e-40"); }},
        FormulaCase{"ASine", [] { return diveInto("sine", "1+0.45i", "2"); }, 20},
        FormulaCase{"ATwinOfASine", [] { return twinOf("sine", "1.28+0.71i"); }, 20},
        FormulaCase{"AFixedPointAtZero",
                    [] { return formulaScene("sine", "1+0.9i", "0", "1e-60"); }, 20},
        FormulaCase{"AFoldOnTheMap", [] { return diveInto("celtic", nullptr, "-0.8+0.2i"); }}),
    [](const auto& test) { return test.param.name; });

INSTANTIATE_TEST_SUITE_P(
    Thorough, DeviceDeepFormulas,
    testing::Values(
        FormulaCase{"AMinibrot", [] { return minibrotOf("lambda", "3.1+0.2i", 50); }},
        FormulaCase{"AMinibrotWhoseStartMoves",
                    [] { return minibrotOf("sierpinski", "0.02+0.13i", 50); }},
        FormulaCase{"ARealSeedOnTheCutOfItsStart",
                    [] {
                        return formulaScene("sierpinski", nullptr,
                                            "-0.0164510558606280683233915188125", "1e-24");
                    }},
        FormulaCase{"AParameterThatIsNoDouble", [] { return twinOf(bicritical, "0.4+0.3i"); }},
        FormulaCase{"ACriticalPointOfOrderThree", [] { return twinOf(shiftedCube, "0.4+0.1i"); }},
        FormulaCase{"AShallowTwinOfOrderThree", [] { return twinOf(shiftedCube, "0.4+0.1i", 52); }},
        FormulaCase{"AMinibrotOfOrderThree",
                    [] {
                        return formulaScene("z^3/(1 + 3z) + c from 0 until |z| > 1000", nullptr,
                                            "-5.041034711270663+0.02399223935214779i", "2.65e-12");
                    }},
        FormulaCase{"ATwinAboutABranchPoint", [] { return twinOf("glynn", "-0.2+0.05i"); }, 20},
        FormulaCase{"ThePointBefore", [] { return diveInto("phoenix", "0.57+0.02i", "0.4i"); }},
        FormulaCase{"ThePointBeforeOnTheMap",
                    [] { return diveInto("phoenix", nullptr, "0.57+0.1i"); }},
        FormulaCase{"ATestOfThePointBefore", [] { return diveInto(nova, nullptr, "-0.41+0.14i"); }},
        FormulaCase{"AnExponential", [] { return diveInto("exponential", "1+0.15i", "0.4"); }, 20},
        FormulaCase{
            "ATangent",
            [] { return diveInto("z^2 + c tan(z) from 0 until |z| > 256", "1+0.4i", "0.1"); }, 12},
        FormulaCase{"AStepThatSkews",
                    [] { return diveInto("z^2 + conj(z)/5 + c from 0", "-0.7+0.3i", "0.5"); }},
        FormulaCase{"ARootAndAModulus",
                    [] { return diveInto("z^2 sqrt(|z|) + c", "-0.7+0.15i", "0.5"); }, 12},
        FormulaCase{"ABorderOfTheTestAtTheStart",
                    [] {
                        return formulaScene("z^2 + c/(z - 1)^2 until |z| > 2", "2", "1.2+1.6i",
                                            "1e-50");
                    }},
        FormulaCase{
            "ABorderOfTheTestLater",
            [] { return formulaScene("z^2 + c/(z - 1)^2 until |z| > 2", "2", "0", "1e-50"); }},
        FormulaCase{"ThroughInfinity",
                    [] {
                        Scene scene = diveInto(inverseSquare, nullptr, "-0.9+0.9i", 200);
                        scene.seed = scene.view.center;
                        scene.plane = Plane::Julia;
                        scene.view = {{}, spanFromLog2(scene.view.span.log2() / 4 - 0.5)};
                        return scene;
                    }},
        FormulaCase{"AcrossACut",
                    [] {
                        return formulaScene("z^2 + c + log(z)^2/8", "0.3",
                                            "-0.472463725437335204718580324281502675", "1e-30");
                    },
                    20}),
    [](const auto& test) { return test.param.name; });

/// Plain doubles reach a span of 1e-7, and so can tell what a deep view must look like.
class DeviceDeepColoring
    : public testing::TestWithParam<std::tuple<const char*, const char*, const char*>> {};

TEST_P(DeviceDeepColoring, IsThatOfPlainDoubles) {
    if (!testPrograms().compute().device().hasDouble) {
        GTEST_SKIP() << "the device has no double";
    }
    const auto [preset, coloring, interior] = GetParam();
    Scene scene = presetScene(preset);
    for (const auto& [name, value] : {std::pair("coloring", coloring),
                                      {"interior", interior},
                                      {"iterations", "1500"},
                                      {"density", "0.5"},
                                      {"samples", "1"},
                                      {"resolution", "96x54"}}) {
        findSetting(name)->apply(scene, value);
    }
    scene.view = scene.view.panned({0.13, 0.1});
    scene.view.center = probeForEdge(scene, 0, 20, {});
    scene.view.span = Decimal(4e-6);
    Renderer plain(testPrograms(), {.hasSlowDouble = false});
    Renderer deep(testPrograms(), {.hasSlowDouble = true});
    const std::string expected = drawToMemory(plain, {scene});
    EXPECT_LT(meanDifference(drawToMemory(deep, {scene}), expected), 3);
    EXPECT_EQ(plain.survey().precision, Precision::Double);
    EXPECT_EQ(deep.survey().precision, Precision::Float);
    EXPECT_GT(meanDifference(expected, std::string(expected.rbegin(), expected.rend())), 10);
}

INSTANTIATE_TEST_SUITE_P(Styles, DeviceDeepColoring,
                         testing::Values(std::tuple("newton", "relief", "flat"),
                                         std::tuple("sierpinski", "stripes", "flat"),
                                         std::tuple("cactus", "distance", "rich"),
                                         std::tuple("celtic", "distance", "cycle")));

TEST(DeviceDeepLimits, AViewThatOnlyShrinksNeedsNoReference) {
    EXPECT_FALSE(isDeep(formulaScene(newtonsMethod, "0", "1.2", "1e-5"), Precision::Double));
    EXPECT_FALSE(isDeep(formulaScene("lambda", "1.7", "0.3", "1e-5"), Precision::Double));
}

int tracedPeriodOf(const Scene& scene) {
    OrbitTracer tracer(testPrograms().compute());
    EXPECT_TRUE(eventually([&] {
        tracer.trace({scene}, std::nullopt, 5000);
        return tracer.finished();
    }));
    return tracer.orbit().value().period;
}

TEST(DeviceDeepSeeds, HaveTheirCycleNamedAtAnyDepth) {
    // The fixed point's multiplier is 2 - c, and 3.2 is in the logistic map's window of period 2.
    EXPECT_EQ(tracedPeriodOf(formulaScene("lambda", "2.9", "0.3", "1e-30")), 1);
    EXPECT_EQ(tracedPeriodOf(formulaScene("lambda", "3.2", "0.3", "1e-30")), 2);
    Scene scene = diveInto("lambda", nullptr, "3.1+0.2i", 50);
    const Center minibrot = minibrotNear(scene.family(), scene.view, 0).value();
    scene.seed = minibrot.seed;
    scene.view = viewOfMinibrot(minibrot, 0);
    EXPECT_EQ(tracedPeriodOf(scene), minibrot.period);
}

TEST(DeviceDeepSeeds, HaveNoCycleIfTheyOnlyLingerBesideOne) {
    // At 4 the orbit of a half goes to 1, and then to 0, which repels.
    EXPECT_EQ(tracedPeriodOf(formulaScene("lambda", "4.00000000001", "0.3", "3")), 0);
}

/// Both its terms are huge beside the pole, and their quotient is then 1 to the last place.
TEST(DeviceDeepLimits, AViewThatLosesItsDigitsIsRefusedWithTheCause) {
    // The pole is thrown to infinity, and from there to 1 and the repelling fixed point -1.
    const Scene scene =
        formulaScene("(z^2 + c)/z^2 from 1 until |z - 3| < 0.01", "-2", "0", "1e-40");
    EXPECT_THAT(refusal([&] { Renderer(testPrograms()).count({scene}); }),
                HasSubstr("the pole of a division"));
}

}  // namespace
}  // namespace juliascope
