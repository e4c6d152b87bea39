#include "display/surface.hpp"
#include "display/window.hpp"
#include "formats/catalog.hpp"
#include "render/boundary_plot.hpp"
#include "render/orbit_tracer.hpp"
#include "render/tiled_picture.hpp"
#include "support/colors.hpp"
#include "support/painting.hpp"
#include "support/viewer_process.hpp"
#include "viewer/painters/thumbnail_painter.hpp"

namespace juliascope {
namespace {

// Small enough for Oclgrind, which `scripts/check oclgrind` runs them under.

constexpr Size tinyFrame{23, 13};

TEST(DeviceEveryKernel, DrawsTheSameInOneLaunchAsInMany) {
    const LaunchBudget tiny{.steps = 4e4, .firstSlice = 48, .longestSlice = 200, .points = 600};
    for (const char* preset : {"spiral", "rabbit", "thorns", "deep-100", "cubic", "magnet"}) {
        Scene scene = presetScene(preset);
        scene.size = tinyFrame;
        scene.samples = 2;
        scene.style.bottom().fit = 0;  // A survey has fifty times the frame's points.
        scene.iterations = isDeep(scene) ? 1600 : 100;
        for (const Shape shape : {Shape::Scalar, Shape::Vector}) {
            Renderer whole(testPrograms(), {.shape = shape});
            Renderer cut(testPrograms(), {.shape = shape, .budget = tiny});
            const std::string picture = drawToMemory(whole, {scene});
            EXPECT_EQ(picture, drawToMemory(cut, {scene})) << preset;
            EXPECT_NE(picture, std::string(picture.size(), '\0')) << preset;
        }
    }
}

TEST(DeviceEveryKernel, KeepsVariablesAndRulesOfEntriesBetweenLaunches) {
    const Scene scene = sceneWith(
        {{"formula", "frm:A { z = pixel, w = 0 : t = z, z = z*z + 0.56 - w/2, w = t, |z| < 4 }"},
         {"mapping", "entries"},
         {"inside", "bof60"},
         {"outside", "tdis"},
         {"iterations", "150"},
         {"samples", "1"},
         {"resolution", "23x13"}});
    const LaunchBudget tiny{.steps = 4e3, .firstSlice = 16, .longestSlice = 48, .points = 100};
    Renderer whole(testPrograms());
    Renderer cut(testPrograms(), {.budget = tiny});
    const std::string picture = drawToMemory(whole, {scene});
    EXPECT_EQ(picture, drawToMemory(cut, {scene}));
    EXPECT_GT(std::set(picture.begin(), picture.end()).size(), 10U);
}

TEST(DeviceEveryKernel, StepsInFloatFloatAsInFloat) {
    for (const char* plane : {"julia", "parameter"}) {
        Scene scene = sceneWith({{"formula", "burning-ship"},
                                 {"plane", plane},
                                 {"seed", "-1"},
                                 {"center", "-0.6+0.3i"},
                                 {"span", "2"},
                                 {"iterations", "12"},
                                 {"resolution", "23x13"}});
        Renderer renderer(testPrograms());
        const auto counts = renderer.count({scene});
        // Its middle column is the same line of the plane.
        scene.view.distortion.stretch = 1e5;
        ASSERT_TRUE(Fineness::of(scene).needsFloatFloatStart);
        const auto stretched = renderer.count({scene});
        for (std::size_t pixel = 11; pixel < counts.size(); pixel += 23) {
            EXPECT_EQ(stretched[pixel], counts[pixel]) << plane;
        }
    }
}

TEST(DeviceEveryKernel, DrawsTheSameDirectlyAsThroughSamples) {
    const Scene scene =
        sceneWith({{"resolution", "23x13"}, {"samples", "1"}, {"iterations", "100"}});
    Renderer renderer(testPrograms());
    for (const Target::Kind kind : {Target::Kind::Image, Target::Kind::Rgba8}) {
        EXPECT_LE(largestDifference(drawnDirectly(scene, kind), drawToMemory(renderer, {scene})),
                  1);
    }
}

TEST(DeviceEveryKernel, SmoothsTheSameDirectlyAsThroughSamples) {
    const Scene scene =
        sceneWith({{"resolution", "23x13"}, {"samples", "4"}, {"iterations", "30"}});
    const RenderOptions everyPixel{.edgeThreshold = 0};
    Renderer renderer(testPrograms(), everyPixel);
    EXPECT_LE(largestDifference(drawnDirectly(scene, Target::Kind::Image, everyPixel, 2),
                                drawToMemory(renderer, {scene})),
              1);
}

TEST(DeviceEveryKernel, MixesLayeredExposuresOfOneSceneIntoThatScene) {
    const Scene scene = sceneWith(
        {{"resolution", "23x13"}, {"look", "silk"}, {"samples", "2"}, {"iterations", "30"}});
    Renderer renderer(testPrograms());
    std::string mixed;
    const Shot shot{{scene}, {{{scene}, 0.25}, {{scene}, 0.75}}};
    drawTiled(renderer, {shot, PixelFormat::Rgb8, [&](std::string_view rows) { mixed += rows; }});
    EXPECT_LE(largestDifference(mixed, drawToMemory(renderer, {scene})), 1);
}

TEST(DeviceEveryKernel, PlotsInsideTheFrameAndTracesAnOrbit) {
    const auto points = BoundaryPlot(testPrograms()).plot(sceneWith({{"resolution", "23x13"}}));
    EXPECT_GT(points.size(), 1000U);
    EXPECT_TRUE(std::ranges::all_of(points, [](cl_float2 dot) {
        return dot.s[0] >= 0 && dot.s[0] < 23 && dot.s[1] >= 0 && dot.s[1] < 13;
    }));

    OrbitTracer tracer(testPrograms().compute());
    ASSERT_TRUE(eventually([&] {
        tracer.trace({sceneWith({{"formula", "lambda"}, {"seed", "6"}})}, std::nullopt, 50);
        return tracer.finished();
    }));
    EXPECT_EQ(tracer.orbit()->escapeCount, 4);  // 1.5, -4.5, -148.5
}

class WindowEveryKernel : public WindowTest {};

TEST_F(WindowEveryKernel, FillsALayer) {
    const Window window;
    const auto surface = makeReadbackSurface(testPrograms().compute());
    ThumbnailPainter painter(testPrograms());
    const Scene scene = sceneWith({{"iterations", "2"}, {"samples", "1"}});
    Scene second = scene;
    second.seed = *Point::parse("i");
    // Oclgrind cannot run the kernels of two threads at once, so each is first drawn by itself.
    for (const Scene& each : {scene, second}) {
        painter.show({{each}});
        ASSERT_TRUE(paintToTheEnd(painter, *surface));
    }
    painter.show({{scene}, {second}});
    ASSERT_TRUE(paintToTheEnd(painter, *surface));

    std::string texels(painter.canvas().capacity(), '\0');
    painter.canvas().bind();
    glGetTexImage(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    std::erase_if(texels, [index = 0](char) mutable { return index++ % 4 == 3; });
    second.size = ThumbnailPainter::size;
    Renderer renderer(testPrograms());
    const std::string expected = drawToMemory(renderer, {second});
    EXPECT_LE(largestDifference(texels.substr(expected.size(), expected.size()), expected), 1);
}

}  // namespace
}  // namespace juliascope
