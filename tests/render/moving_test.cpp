#include "base/statistics.hpp"
#include "render/live/sample_budget.hpp"
#include "render/tiled_picture.hpp"
#include "support/colors.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

/// A window that waits for its screen, on a device whose costs the budget does not know.
struct ImaginedWindow {
    static constexpr double period = 1.0 / 60;

    double plainSeconds = 0;
    double secondsPerSubsample = 0;
    double otherSeconds = 0;
    SampleBudget budget{Seconds(period)};
    std::vector<int> sides;
    int lateFrames = 0;

    /// Keeps the sides and the late frames of this run alone.
    void draw(int frames, int mostSamples = 16) {
        sides.clear();
        lateFrames = 0;
        for (int frame = 0; frame < frames; ++frame) {
            const int side = budget.chooseSide(plainSeconds, mostSamples);
            const double edges = side > 1 ? secondsPerSubsample * side * side : 0;
            const double work = plainSeconds + edges + otherSeconds;
            budget.noteEdges(edges);
            budget.noteInterval(std::ceil(work / period) * period);
            sides.push_back(side);
            lateFrames += static_cast<int>(work > period);
        }
    }
};

TEST(SampleBudget, AFastDeviceGetsAllThatTheSceneAsksForFromTheFirstFrame) {
    ImaginedWindow window{.plainSeconds = 1e-4, .secondsPerSubsample = 6e-5, .otherSeconds = 2e-3};
    for (const auto& [samples, side] : {std::pair{16, 4}, {64, 8}, {8, 2}, {1, 1}}) {
        window.draw(100, samples);
        EXPECT_THAT(window.sides, testing::Each(side)) << samples;
    }
}

TEST(SampleBudget, ADeviceWithNoTimeToSpareIsNeverAsked) {
    ImaginedWindow window{
        .plainSeconds = 0.012, .secondsPerSubsample = 0.008, .otherSeconds = 0.01};
    window.draw(2000);
    EXPECT_THAT(window.sides, testing::Each(1));
}

TEST(SampleBudget, SettlesOnWhatFitsWhateverTheFirstGuess) {
    for (const double secondsPerSubsample : {2e-4, 7e-4, 1.5e-3}) {
        ImaginedWindow window{
            .plainSeconds = 1e-3, .secondsPerSubsample = secondsPerSubsample, .otherSeconds = 4e-3};
        window.draw(120);
        window.draw(600);
        EXPECT_EQ(window.lateFrames, 0);
        EXPECT_GT(window.sides.front(), 1);
        EXPECT_THAT(window.sides, testing::Each(window.sides.front()));
    }
}

TEST(SampleBudget, GivesTimeBackWhileFramesRunLateAndTakesItAgainAfterwards) {
    ImaginedWindow window{.plainSeconds = 5e-4, .secondsPerSubsample = 4e-4, .otherSeconds = 3e-3};
    window.draw(60);
    EXPECT_EQ(window.sides.back(), 4);
    window.otherSeconds = 0.012;
    window.draw(600);
    EXPECT_LT(window.lateFrames, 12);
    window.otherSeconds = 3e-3;
    window.draw(600);
    EXPECT_EQ(window.sides.back(), 4);
}

TEST(SampleBudget, AWindowThatIsLateForOtherReasonsKeepsSubsamplesThatCostNextToNothing) {
    ImaginedWindow window{.plainSeconds = 1e-4, .secondsPerSubsample = 6e-5, .otherSeconds = 0.03};
    window.draw(600);
    EXPECT_THAT(window.sides, testing::Each(4));
}

TEST(DeviceMovingPicture, IsAsSmoothAsOneWithSubsamplesInEveryPixel) {
    std::vector<Scene> scenes{
        sceneWith({{"resolution", "321x181"}, {"iterations", "500"}}),
        sceneWith({{"resolution", "321x181"},
                   {"iterations", "500"},
                   {"seed", "-0.123+0.745i"},
                   {"center", "0.3"}}),
        sceneWith({{"resolution", "321x181"}, {"iterations", "500"}, {"look", "silk"}})};
    for (Layer& layer : scenes.back().style.layers) {
        layer.fit = 0;
    }
    for (const Scene& scene : scenes) {
        Renderer uniform(testPrograms(), {.edgeThreshold = 0});
        const std::string ideal = drawToMemory(uniform, {scene});
        for (const Shape shape : {Shape::Scalar, Shape::Vector}) {
            SCOPED_TRACE(lanesOf(shape));
            const auto psnrWith = [&](int side) {
                return psnrBetween(
                    drawnDirectly(scene, Target::Kind::Rgba8, {.shape = shape}, side), ideal);
            };
            EXPECT_GE(psnrWith(4), 40);
            EXPECT_GE(psnrWith(3), psnrWith(2));
            EXPECT_GE(psnrWith(2), psnrWith(1) + 3);
        }
    }
}

}  // namespace
}  // namespace juliascope
