#include "formats/catalog.hpp"
#include "numbers/big.hpp"
#include "render/renderer.hpp"
#include "support/exact_sample.hpp"
#include "travel/follow.hpp"

namespace juliascope {
namespace {

constexpr Size countsSize{333, 217};

std::vector<std::int32_t> countsOf(const Scene& scene, const RenderOptions& options = {}) {
    return Renderer(testPrograms(), options).count({scene});
}

Scene countsScene(const std::string& seed, const std::string& center, const std::string& span,
                  int limit, double rotation = 0) {
    Scene scene = sceneWith({{"seed", seed}, {"center", center}, {"span", span}});
    scene.iterations = limit;
    scene.view.rotation = rotation;
    scene.size = countsSize;
    return scene;
}

/// A view of a preimage of `end`, which grows to `endSpan` on the way there.
Scene preimageScene(const Point& seed, const Point& end, int depth, int limit, int endDepth) {
    Scene scene = countsScene(seed.text(), "0", "1e-" + std::to_string(depth), limit, 20);
    const Decimal shrinking = *Decimal::parse("1e-" + std::to_string(depth - endDepth));
    // Off the middle, so that the reference orbit is not the special one.
    scene.view = scene.view.placed(inverseIterate(seed, end, shrinking, scene.view.span, depth),
                                   {0.13, 0.07});
    return scene;
}

Scene sceneOnSet(const std::string& seedText, int depth, int limit) {
    const Point seed = *Point::parse(seedText);
    return preimageScene(seed, exactFixedPoint(seed, -1, 30), depth, limit, 0);
}

LaunchBudget tinyBudget() {
    return {.steps = 4e6, .firstSlice = 16, .longestSlice = 100, .points = 20'000};
}

TEST(DeviceCounts, EveryKernelShapeMatchesExactIteration) {
    for (Scene scene :
         {countsScene("-0.8+0.156i", "0", "2.4", 1000),
          countsScene("-0.8+0.156i", "0.5-0.2i", "1.5", 70, 200),
          countsScene("-0.123+0.745i", "0.3-0.2i", "1.8", 500, -35),
          countsScene("-1.3107", "0", "1.2", 300, 10), countsScene("i", "-0.25+0.4i", "2", 7, 30),
          countsScene("0.3+0.5i", "0", "900", 40)}) {
        SCOPED_TRACE(scene.seed.text());
        const ExactSample exact(scene, 400);
        EXPECT_TRUE(exact.varies());
        EXPECT_EQ(exact.wrongIn(countsOf(scene, {.textbook = true})), 0);
        for (const Coloring coloring : {Coloring::Smooth, Coloring::Distance}) {
            scene.style.bottom().coloring = coloring;
            EXPECT_EQ(exact.wrongIn(countsOf(scene, {.shape = Shape::Scalar})), 0);
            EXPECT_EQ(exact.wrongIn(countsOf(scene, {.shape = Shape::Vector})), 0);
        }
    }
}

TEST(DeviceCounts, UseAsManyDigitsOfAFractionAsTheViewNeeds) {
    // 4/3 is a repelling fixed point of z² - 4/9.
    for (const char* span : {"1e-60", "1e-700"}) {
        const Scene scene = countsScene("-4/9", "4/3", span, 2000);
        const ExactSample exact(scene, 20);
        EXPECT_TRUE(exact.varies());
        EXPECT_EQ(exact.wrongIn(countsOf(scene)), 0) << span;
    }
}

TEST(DeviceCounts, AreRightAroundTheChangeOfArithmetic) {
    for (const char* seed :
         {"-0.8+0.156i", "-0.75+0.1i", "0.251", "-1.76+0.0001i", "-0.7269+0.1889i"}) {
        for (const char* span : {"1", "0.3", "0.1", "0.09"}) {
            for (const bool atZero : {false, true}) {
                Scene scene = countsScene(seed, "0.01", span, 3000);
                if (!atZero) {
                    scene.view.center = exactFixedPoint(scene.seed, -1, 12);
                }
                EXPECT_LE(ExactSample(scene, 150).wrongIn(countsOf(scene)), 1)
                    << seed << ' ' << span << ' ' << atZero;
            }
        }
    }
}

struct DeepCase {
    const char* name;  ///< What a renderer must have to pass it.
    Scene (*make)();
    int pixels = 150;
};

class DeviceCountsDeep : public testing::TestWithParam<DeepCase> {};

TEST_P(DeviceCountsDeep, MatchExactIteration) {
    const Scene scene = GetParam().make();
    const ExactSample exact(scene, GetParam().pixels);
    EXPECT_TRUE(exact.varies());
    EXPECT_EQ(exact.wrongIn(countsOf(scene)), 0);
}

INSTANTIATE_TEST_SUITE_P(
    Traps, DeviceCountsDeep,
    testing::Values(
        DeepCase{"MoreThanFloat", [] { return sceneOnSet("-0.8+0.156i", 5, 3000); }},
        DeepCase{"MoreThanDouble", [] { return sceneOnSet("-0.8+0.156i", 16, 3000); }},
        DeepCase{"AnInteriorTrap", [] { return sceneOnSet("-0.123+0.745i", 60, 1000); }},
        DeepCase{"RebasingOntoZero",
                 [] { return preimageScene(*Point::parse("i"), {}, 100, 2000, 40); }},
        DeepCase{"AnExactOrbitOfZero",
                 [] { return countsScene(misiurewiczSeed(120).text(), "2e-31", "1e-30", 3000); }},
        DeepCase{"TwiceTheBits",
                 [] { return preimageScene(misiurewiczSeed(260), {}, 100, 4000, 97); }},
        DeepCase{"AnExponentOnTheOffset", [] { return countsScene("i", "0", "1e-100", 2000); }},
        DeepCase{"TheLowPart",
                 [] {
                     return countsScene("-0.75+0.1i",
                                        exactFixedPoint(*Point::parse("-0.75+0.1i"), -1, 30).text(),
                                        "1e-6", 30'000);
                 },
                 60},
        DeepCase{"MoreThanDoublesExponent", [] { return sceneOnSet("-0.8+0.156i", 1000, 6000); },
                 16}),
    [](const auto& test) { return test.param.name; });

TEST(DeviceCounts, AreRightAtTheDeepestSpan) {
    // Seed 0 squares, so a point at 1 + d escapes once 2^n d passes ln 256.
    Scene scene = countsScene("0", "1", "1e-10000", 40'000);
    scene.size = {64, 8};
    const auto counts = countsOf(scene);
    for (int x = 0; x < 64; ++x) {
        const double log2Distance = scene.view.span.log2() + std::log2(std::abs(x - 31.5) / 8);
        EXPECT_EQ(counts[x], x < 32 ? -1 : std::ceil(std::log2(std::log(256)) - log2Distance)) << x;
    }
}

TEST(DeviceCounts, DoNotDependOnHowTheWorkIsCutUp) {
    Scene traced = countsScene("-0.123+0.745i", "0", "2.4", 300);
    traced.style.bottom().coloring = Coloring::Distance;
    for (const Scene& scene :
         {countsScene("-0.8+0.156i", "0", "2.4", 500), traced, sceneOnSet("-0.8+0.156i", 16, 700),
          countsScene("0.2501", "0.4+0.3i", "0.02", 400)}) {
        // llvmpipe, which asks for scalars, cannot compile the deep kernel with vectors.
        const Shape widest =
            isDeep(scene) ? shapeFor(testPrograms().compute().device()) : Shape::Vector;
        for (const Shape shape : {Shape::Scalar, widest}) {
            EXPECT_TRUE(countsOf(scene, {.shape = shape}) ==
                        countsOf(scene, {.shape = shape, .budget = tinyBudget()}));
        }
    }
}

TEST(DeviceCounts, StayRightWhileAReferenceIsReused) {
    Renderer renderer(testPrograms());
    Scene scene = sceneOnSet("-0.8+0.156i", 30, 3000);
    for (int frame = 0; frame < 8; ++frame) {
        scene.view = scene.view.zoomed({0.13, 0.07}, 1).panned({0.01, 0});
        EXPECT_EQ(
            ExactSample(scene, 40).wrongIn(renderer.count({.scene = scene, .reuseOrbits = true})),
            0);
    }
}

TEST(DeviceCounts, AreRightFromATrackWithoutDigits) {
    for (const char* preset : {"deep-100", "deep-rabbit", "deep-1000"}) {
        Scene scene = presetScene(preset);
        scene.size = countsSize;
        scene.iterations = 8000;
        Followed followed{scene.seed, scene.view};
        for (int step = 0; step < 3; ++step) {
            followed = followed.withSeed(shifted(followed.seed, FloatExp(Complex(4e-4, -2e-4)), 9));
        }
        followed =
            followed.reframed(followed.view, followed.view.zoomed({0.1, 0}, 2).turned(30)).value();
        scene.seed = followed.seed;
        scene.view = followed.view;
        const auto counts =
            Renderer(testPrograms()).count({.scene = scene, .track = followed.track});

        scene.view = followed.exactView();
        EXPECT_FALSE(scene.view.isWithin(followed.view.center, 1e6));
        const ExactSample exact(scene, scene.view.span.exponent() < -500 ? 12 : 60);
        EXPECT_TRUE(exact.varies()) << preset;
        EXPECT_EQ(exact.wrongIn(counts), 0) << preset;
    }
}

TEST(DeviceCounts, TheAutomaticLimitFollowsTheDepth) {
    for (const char* preset : {"deep-100", "deep-1000"}) {
        Scene scene = presetScene(preset);
        scene.size = {160, 90};
        // The seed is dust, so with a high enough limit everything escapes.
        EXPECT_LT(std::ranges::count(countsOf(scene), -1), 15) << preset;
    }
}

}  // namespace
}  // namespace juliascope
