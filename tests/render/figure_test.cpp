#include <fmt/format.h>
#include "render/figure/figure_sketch.hpp"
#include "render/tiled_picture.hpp"
#include "support/colors.hpp"
#include "support/viewer_process.hpp"

namespace juliascope {
namespace {

Words labelsOf(const Scene& scene) {
    const Sketch sketch = sketchOf(scene, Findings::of(scene, {}), {0.8, 0.5});
    Words texts;
    std::ranges::transform(sketch.labels(), std::back_inserter(texts), &Sketch::Label::text);
    return texts;
}

TEST(Sketches, NameWhatTheyShow) {
    EXPECT_THAT(labelsOf(sceneWith({{"seed", "-1"}, {"periodic-points", "2"}, {"rays", "1/3"}})),
                testing::IsSupersetOf({"A: period 2, attracting, \u03BB = 0", "1/3"}));
    EXPECT_THAT(labelsOf(sceneWith({{"seed", "-1"}, {"orbits", "1"}, {"orbit-steps", "6"}})),
                testing::ElementsAre("0", "1", "2"));
    EXPECT_THAT(labelsOf(sceneWith({{"axes", "on"}})),
                testing::IsSupersetOf({"\u22121.5", "0.5", "1.0i"}));
    EXPECT_THAT(labelsOf(sceneWith({{"axes", "on"}, {"center", "0.3+0.3i"}, {"span", "1e-900"}})),
                testing::Contains("+2e\u2212901i"));
}

TEST(Sketches, SayWhatTheyLeaveOut) {
    EXPECT_EQ(whyNotWholeFigure(
                  sceneWith({{"caption", "z\u2080 \u2192 z\u00B2 + \u03BB"}, {"rays", "1/3"}})),
              "");
    EXPECT_THAT(
        whyNotWholeFigure(sceneWith(
            {{"formula", "mine.cl"}, {"caption", "\u2102"}, {"rays", "1/3"}, {"orbits", "0"}})),
        testing::AllOf(HasSubstr("U+2102"), HasSubstr("rays"), HasSubstr("orbit")));
}

/// On black, with the set itself out of sight.
Scene blackScene(std::initializer_list<std::pair<std::string_view, std::string>> settings) {
    Scene scene = sceneWith(settings);
    scene.style.bottom().palette = {.stops = {{0, {0, 0, 0}}}};
    scene.iterations = 30;
    return scene;
}

TEST(DeviceFigures, LinesLieWhereTheyBelongInAnyTiles) {
    // For the seed 0, rays are straight, and whole counts lie at the roots of 256.
    Scene scene = blackScene({{"seed", "0"},
                              {"span", "5"},
                              {"center", "1e-9"},
                              {"rays", "1/8"},
                              {"equipotentials", "on"},
                              {"resolution", "1000x1000"},
                              {"caption", "Words"}});
    Renderer renderer(testPrograms());
    const std::string picture = drawToMemory(renderer, {scene});
    const auto levelAt = [&](Complex z) {
        const Complex pixel = pixelAtSpot(z / 5.0, scene.size);
        return static_cast<unsigned char>(
            picture.at(3 * (Size{1000, static_cast<int>(pixel.imag())}.area() +
                            static_cast<int>(pixel.real()))));
    };
    EXPECT_GT(levelAt({1.2, 1.2}), 200);
    EXPECT_EQ(levelAt({1.25, 1.15}), 0);
    for (const double radius : {2.0, std::sqrt(2.0)}) {
        EXPECT_GT(levelAt(std::polar(radius, 2.0)), 100);
        EXPECT_EQ(levelAt(std::polar(radius + 0.03, 2.0)), 0);
    }
    std::string tiled;
    Renderer inTiles(testPrograms(), {.tilePixels = 200'000});
    drawTiled(inTiles,
              {.shot = {{scene}}, .takeRows = [&](std::string_view rows) { tiled += rows; }});
    EXPECT_EQ(largestDifference(tiled, picture), 0);
}

class WindowWorkFigure : public WindowTest {};

TEST_F(WindowWorkFigure, IsMadeWithAFewControlsAndExportsAsItLooks) {
    ViewerProcess viewer({"--preset=rabbit", "--samples=1", "--resolution=1200x900"});
    EXPECT_FALSE(viewer.waitUntilStill().controls.contains("Rays"));
    for (const char* control : {"Figure", "Axes"}) {
        viewer.click(control);
    }
    viewer.type("Rays", "1/7, 2/7\n");
    viewer.type("Caption", "Two rays\n");
    viewer.send("mousemove 800 400 key shift+o key period");
    viewer.waitFor([](const Inspection& seen) { return seen.scene.figure.orbitSteps == 9; });
    viewer.send("key h");
    const Inspection seen = viewer.waitFor(
        [](const Inspection& now) { return now.still && !now.controls.contains("panel"); });
    EXPECT_EQ(seen.scene.figure.orbits.size(), 1U);

    Renderer renderer(testPrograms());
    Scene bare = seen.scene;
    bare.figure = {};
    const std::string shown = viewer.pixels().rgb;
    EXPECT_LT(meanDifference(shown, drawToMemory(renderer, {seen.scene})),
              meanDifference(shown, drawToMemory(renderer, {bare})) / 2);
}

TEST_F(WindowWorkFigure, AParameterIsDraggedAndATourPlays) {
    ViewerProcess viewer({"--preset=mcmullen", "--samples=1", "--iterations=30"});
    viewer.type("p", "0.01i\n");
    viewer.waitFor([](const Inspection& seen) {
        return seen.scene.parameters.at("p").value() == Complex(0, 0.01);
    });
    const Rect handle = viewer.control("p handle");
    viewer.send(fmt::format("mousemove {} {} mousedown 1", handle.x + 5, handle.y + 5));
    viewer.send(fmt::format("mousemove {} {}", handle.x + 65, handle.y + 5));
    viewer.waitFor([](const Inspection& seen) {
        return seen.scene.parameters.at("p").value().real() > 0.001;
    });
    viewer.send("mouseup 1");

    viewer.click("Help menu");
    viewer.click("Tour: What an orbit is item");
    viewer.waitForText("Pick one.");
}

}  // namespace
}  // namespace juliascope
