#include "formats/catalog.hpp"
#include "render/deep/power_orbits.hpp"
#include "render/renderer.hpp"
#include "support/exact_sample.hpp"

namespace juliascope {
namespace {

/// A card with so many bytes, of which reference orbits get a quarter.
ProgramLibrary programsWithMemory(double bytes) {
    const Compute& compute = testPrograms().compute();
    return ProgramLibrary(
        compute.withOwnQueue(bytes / static_cast<double>(compute.memory().bytes())));
}

/// Its counts are about pi over the seed's imaginary part.
Scene gateScene(const char* center, const char* span) {
    return sceneWith({{"plane", "parameter"},
                      {"center", center},
                      {"span", span},
                      {"samples", "1"},
                      {"resolution", "2x2"}});
}

TEST(DeviceLongReferences, OfMoreStepsThanThereAreEntriesIsRight) {
    const Scene scene = gateScene("-0.75+0.000001i", "1e-20");
    static_assert(Recipe::maxEntries < 3'000'000);
    EXPECT_THAT(Renderer(testPrograms()).count({scene}),
                testing::Each(testing::AllOf(testing::Gt(3'141'590), testing::Lt(3'141'600))));
}

/// With room for a few hundred entries, most steps are in leaps that are too long for these pixels.
TEST(DeviceLongReferences, PixelsWalkThroughLeapsThatAreNotLinearForThem) {
    Scene ofSeeds = gateScene("-0.75+0.0005i", "2e-7");
    ofSeeds.iterations = 10'000;
    const Scene ofSlowSeed = sceneWith(
        {{"seed", "0.2500004"}, {"center", "0"}, {"span", "1e-5"}, {"iterations", "10000"}});
    const Scene folded = sceneWith({{"formula", "burning-ship"},
                                    {"plane", "parameter"},
                                    {"center", "0.2500004+1e-9i"},
                                    {"span", "1e-8"},
                                    {"iterations", "10000"}});
    ProgramLibrary programs = programsWithMemory(4e5);
    for (Scene scene : {ofSeeds, ofSlowSeed, folded}) {
        scene.size = {12, 8};
        Sampler sampler(programs);
        sampler.begin({scene}, {});
        EXPECT_TRUE(sampler.variant().walks) << scene.view.center.text();
        const ExactSample exact(scene, 16);
        EXPECT_EQ(exact.varies(), scene.isParameterPlane());
        EXPECT_EQ(exact.wrongIn(Renderer(programs).count({scene})), 0) << scene.view.center.text();
    }
}

TEST(DeviceLimits, APointThatOutlastsItsReferenceIsRefusedInAFileAndGreyInAPreview) {
    Scene scene = gateScene("-0.75+0.000001i", "1e-20");
    ProgramLibrary programs = programsWithMemory(4e5);
    Renderer renderer(programs);
    for (const std::optional<int> limit : {std::optional<int>(), std::optional(4'000'000)}) {
        scene.iterations = limit;
        EXPECT_THAT(refusal([&] { renderer.count({scene}); }),
                    HasSubstr("a reference orbit of more than"));
    }
    const Target target = renderer.compute().makeTarget(scene.size, Target::Kind::Rgba8);
    renderer.beginPreview({scene});
    renderer.drawTile({0, 0, scene.size}, target);
    std::array<std::uint8_t, 16> levels{};
    renderer.compute().read(target, scene.size, levels.data());
    EXPECT_THAT(std::span(levels).first(3),
                testing::Each(testing::AllOf(testing::Ge(126), testing::Le(129))));
}

/// Near the fixed point inside a Siegel disc, a tiny offset stays tiny for ever.
Recipe endlessRecipe(int steps) {
    return {.seed = *Point::parse("-0.3905408702184-0.586787907346969i"),
            .start = *Point::parse("-0.37-0.34i"),
            .depth = 192,
            .log2Reach = -100,
            .steps = steps};
}

TEST(ReferenceOrbit, KeepsOnlyTheStepsThatAPixelMayNeed) {
    const ReferenceOrbit orbit = powerOrbit(endlessRecipe(3'000'000), {});
    EXPECT_EQ(orbit.steps(), 3'000'000);
    EXPECT_LT(std::ssize(orbit.entries) - stepsBeforeLeaps, 10);
    EXPECT_FALSE(orbit.needsWalking);
}

TEST(ReferenceOrbit, ReportsItsProgressAndCanBeCancelled) {
    const Recipe recipe = endlessRecipe(100'000);
    double furthest = 0;
    const auto cancelHalfway = [&](double share) {
        furthest = share;
        if (share > 0.5) {
            throw Cancelled();
        }
    };
    EXPECT_THROW(powerOrbit(recipe, cancelHalfway), Cancelled);
    EXPECT_LT(furthest, 0.51);
}

}  // namespace
}  // namespace juliascope
