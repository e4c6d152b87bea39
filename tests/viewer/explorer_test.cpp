#include "display/link.hpp"
#include "display/quad.hpp"
#include "display/surface.hpp"
#include "display/window.hpp"
#include "formats/open.hpp"
#include "formats/scene_file.hpp"
#include "formats/video.hpp"
#include "render/tiled_picture.hpp"
#include "support/viewer_process.hpp"
#include "viewer/errands.hpp"
#include "viewer/input.hpp"
#include "viewer/thumbnail_painter.hpp"

namespace juliascope {
namespace {

class WindowExplorer : public WindowPathTest {};

INSTANTIATE_TEST_SUITE_P(Paths, WindowExplorer, testing::ValuesIn(allPaths), pathTestName);

TEST_P(WindowExplorer, EveryLayerOfTheGalleryShowsItsOwnScene) {
    const Window window;
    ProgramLibrary programs(linkBestDevice(candidateDevices(testDeviceName())).compute);
    std::vector<Scene> scenes;
    for (const std::string& name : presetNames()) {
        scenes.push_back(presetScene(name));
        scenes.back().size = ThumbnailPainter::size;
        scenes.back().samples = 1;
    }
    const auto surface = makeSurface(GetParam(), programs.compute());
    ThumbnailPainter painter(programs);
    painter.show(scenes, nullptr, "");
    surface->attach(*painter.canvas());
    ASSERT_TRUE(eventually([&] {
        if (painter.ready()) {
            surface->paint(std::array{painter.canvas()}, [&] { painter.paint(); });
        }
        return painter.finished();
    }));
    Renderer renderer(programs);
    const Quad quad;
    const OffscreenTarget target(ThumbnailPainter::size);
    for (int layer = 0; layer < std::ssize(scenes); ++layer) {
        quad.drawLayer(*painter.canvas(), layer);
        EXPECT_LE(largestDifference(readFramebuffer(ThumbnailPainter::size),
                                    drawToMemory(renderer, {scenes[layer]})),
                  1)
            << layer;
    }
}

TEST_P(WindowExplorer, TheBoundaryColoursAndFormulasOnScreenEqualRender) {
    for (const auto& [preset, keys] :
         {std::pair{"dendrite", "key b"}, {"rabbit", "key l key p"}, {"cubic", "key p"}}) {
        ViewerProcess viewer(pathFlag() + Words{"--no-panel", "--preset", preset,
                                                "--resolution=401x300", "--screenshot=shot.png"});
        viewer.send(keys);
        const Scene scene = viewer.quit();
        EXPECT_TRUE(scene.boundary || scene.style != presetScene(preset).style);
        EXPECT_LE(largestDifference(readPng(viewer.folder() / "shot.png").rgb,
                                    rendered(viewer.folder() / "scene.toml").rgb),
                  1)
            << preset;
    }
}

TEST_P(WindowExplorer, TheSeedMapMovesTheSeedAndZoomsOnItsOwn) {
    const auto seedAfter = [](const std::string& zoom) {
        ViewerProcess viewer(pathFlag() + Words{"--seed=0"});
        // The map is 200x150 in the bottom right corner, about -0.65, and 2.4 high.
        viewer.send("sleep 0.5 mousemove 683 491 sleep 0.5 " + zoom +
                    "mousedown 1 sleep 0.5 mousemove 733 466 sleep 0.5 mouseup 1 sleep 0.3");
        const Scene scene = viewer.quit();
        EXPECT_EQ(scene.view, View());
        return scene.seed.value();
    };
    EXPECT_LT(std::abs(seedAfter("") - Complex(0.15, 0.4)), 0.06);
    EXPECT_LT(std::abs(seedAfter("click --repeat 2 4 sleep 0.5 ") - Complex(-0.25, 0.2)), 0.06);
}

TEST_F(WindowTest, ABookmarkComesBackFromTheGallery) {
    ViewerProcess viewer({"--preset=deep-100"});
    viewer.send(
        "key ctrl+d sleep 0.3 key Home sleep 0.3 key g sleep 1.5 mousemove 120 130 sleep 0.7 click "
        "1 sleep 0.7");
    EXPECT_EQ(viewer.quit().view, presetScene("deep-100").view);
}

TEST_F(WindowTest, TheSaveKeyNeverOverwritesAndItsPictureReopens) {
    ViewerProcess viewer({"--preset=deep-100", "--resolution=320x200"});
    const std::string old = viewer.folder().with("julia.png", "mine");
    viewer.send("key ctrl+s");
    const Scene scene = viewer.quit();
    EXPECT_EQ(readFile(old), "mine");
    EXPECT_EQ(openFile(viewer.folder() / "julia-2.png").scene, scene);
    EXPECT_EQ(readPng(viewer.folder() / "julia-2.png").rgb,
              rendered(viewer.folder() / "julia-2.png").rgb);
}

TEST_F(WindowTest, CancelEndsAnExportAndLeavesNoFile) {
    ViewerProcess viewer({"--preset=siegel", "--iterations=1e9", "--samples=1"});
    viewer.send("key ctrl+s sleep 1 mousemove 470 576 sleep 0.7 click 1 sleep 0.7");
    viewer.quit();
    EXPECT_THAT(viewer.folder().names(), testing::ElementsAre("launches", "scene.toml"));
}

TEST_F(WindowTest, AFormulaIsReloadedAndAMistakeKeepsTheLastGoodPicture) {
    const TemporaryFolder folder;
    const std::string formula = folder.with("mine.cl",
                                            "#include \"power.h\"\nComplex iterate(Complex z, "
                                            "Complex c) { return cpown(z, POWER) + c; }");
    const auto setPower = [&](const std::string& power) {
        return folder.with("power.h", "#define POWER " + power + "\n");
    };
    setPower("2");
    ViewerProcess viewer({"--formula", formula, "--no-animate", "--no-panel",
                          "--resolution=200x150", "--screenshot=shot.png"});
    // The Save key draws with the formula that the window has.
    int saved = 0;
    const auto shown = [&] {
        std::string name = viewer.folder() /
                           (++saved == 1 ? "julia.png" : "julia-" + std::to_string(saved) + ".png");
        viewer.send("sleep 0.5 key ctrl+s");
        EXPECT_TRUE(eventually([&] { return fs::exists(name); }));
        return name;
    };
    const auto expected = [&] {
        return rendered(folder.with("a.toml", "resolution = '200x150'"), {"--formula", formula})
            .rgb;
    };
    const std::string squared = expected();
    EXPECT_EQ(readPng(shown()).rgb, squared);
    setPower("3");
    const std::string cubed = expected();
    ASSERT_NE(cubed, squared);
    EXPECT_TRUE(eventually([&] { return readPng(shown()).rgb == cubed; }));
    setPower("3 oops");
    viewer.send("sleep 1");
    viewer.quit();
    EXPECT_LE(largestDifference(readPng(viewer.folder() / "shot.png").rgb, cubed), 1);
}

TEST_F(WindowTest, DroppedFilesOpenAndKeyframesBecomeFrames) {
    const TemporaryFolder folder;
    Window window;
    ViewerState state(sceneWith({{"resolution", "32x24"}}));
    Errands errands(state, window);
    const auto drop = [&](const std::string& name, const std::string& text) {
        Input(state).handle(DropEvent{folder.with(name, text)});
        errands.run(testPrograms());
    };
    drop("a.toml", formatScene(presetScene("rabbit")));
    drop("b.MAP", "1 2 3");
    EXPECT_EQ(state.scene.seed, presetScene("rabbit").seed);
    EXPECT_EQ(state.scene.style.palette.name, "b");
    state.perform(Action::AddKeyframe);
    drop("c.par", "one { type=julia } two { type=julia }");
    EXPECT_THAT(state.entryChoice.value().names, testing::ElementsAre("one", "two"));
    drop("d.xpf", "(julia #t)(juliaseed 0.25 0.5)");
    drop("e.toml", "nonsense");
    EXPECT_THAT(state.notices.all().back().text, HasSubstr("e.toml:1"));
    state.perform(Action::AddKeyframe);

    const fs::path before = fs::current_path();
    fs::current_path(folder.path());
    state.exports.seconds = 0.05;
    state.exports.videoKind = videoExtensions.size();
    state.perform(Action::SaveVideo);
    EXPECT_TRUE(eventually([&] { return !errands.run(testPrograms()); }));
    fs::current_path(before);
    EXPECT_EQ(openFile(folder / "julia-frames/frame-000000.png").scene.seed.text(),
              "-0.123+0.745i");
    EXPECT_EQ(openFile(folder / "julia-frames/frame-000002.png").scene.seed.text(), "0.25-0.5i");
}

}  // namespace
}  // namespace juliascope
