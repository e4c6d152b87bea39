#include <fmt/format.h>
#include <sys/stat.h>

#include <fstream>

#include "display/link.hpp"
#include "display/quad.hpp"
#include "display/surface.hpp"
#include "display/window.hpp"
#include "formats/open.hpp"
#include "render/tiled_picture.hpp"
#include "support/painting.hpp"
#include "support/viewer_process.hpp"
#include "viewer/painters/thumbnail_painter.hpp"

namespace juliascope {
namespace {

class WindowExplorer : public WindowPathTest {};

INSTANTIATE_TEST_SUITE_P(Paths, WindowExplorer, testing::ValuesIn(allPaths), pathTestName);

void expectEachLayerToShowItsPreset(Path path, const std::vector<std::string>& presets) {
    const Window window;
    ProgramLibrary programs(linkBestDevice(candidateDevices(testDeviceName())).compute);
    std::vector<Scene> scenes;
    for (const std::string& name : presets) {
        scenes.push_back(presetScene(name));
        scenes.back().size = ThumbnailPainter::size;
        scenes.back().samples = 1;
    }
    const auto surface = makeSurface(path, programs.compute());
    ThumbnailPainter painter(programs);
    std::vector<Request> requests(scenes.size());
    std::ranges::transform(scenes, requests.begin(),
                           [](const Scene& scene) { return Request{scene}; });
    painter.show(requests);
    ASSERT_TRUE(paintToTheEnd(painter, *surface));
    Renderer renderer(programs);
    const Quad quad;
    const OffscreenTarget target(ThumbnailPainter::size);
    for (int layer = 0; layer < std::ssize(scenes); ++layer) {
        quad.drawLayer(painter.canvas(), layer);
        EXPECT_LE(largestDifference(readFramebuffer(ThumbnailPainter::size),
                                    drawToMemory(renderer, {scenes[layer]})),
                  1)
            << presets[layer];
    }
}

TEST_P(WindowExplorer, EveryLayerOfTheGalleryShowsItsOwnScene) {
    expectEachLayerToShowItsPreset(GetParam(), {"spiral", "lace", "rabbit", "cubic", "deep-100",
                                                "mandelbrot", "newton", "siegel"});
}

class WindowPresets : public WindowPathTest {};

INSTANTIATE_TEST_SUITE_P(Thorough, WindowPresets, testing::ValuesIn(allPaths), pathTestName);

TEST_P(WindowPresets, EachHasTheThumbnailThatRenderDraws) {
    const std::vector<std::string> all = presetNames();
    // A few at a time, so that the builds of their programs stay within the painter's time.
    for (auto first = all.begin(); first != all.end();) {
        const auto last = std::ranges::next(first, 8, all.end());
        expectEachLayerToShowItsPreset(GetParam(), {std::exchange(first, last), last});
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
        // The map is about -0.65, and 2.4 high.
        const auto [left, top, size] = viewer.control("map");
        const int x = left + size.width / 2;
        const int y = top + size.height / 2;
        viewer.send(fmt::format("mousemove {} {} {}mousedown 1 mousemove {} {} mouseup 1", x, y,
                                zoom, x + size.height / 3, y - size.height / 6));
        const Scene scene = viewer.quit();
        EXPECT_EQ(scene.view, View());
        return scene.seed.value();
    };
    EXPECT_LT(std::abs(seedAfter("") - Complex(0.15, 0.4)), 0.03);
    EXPECT_LT(std::abs(seedAfter("click --repeat 2 4 ") - Complex(-0.25, 0.2)), 0.03);
}

TEST_F(WindowTest, ABookmarkComesBackFromTheGalleryWithItsSizeAndAPresetHasNone) {
    ViewerProcess viewer({"--preset=deep-100"});
    viewer.send("key ctrl+d key Home");
    viewer.waitForText("Bookmarked");
    const std::string name =
        fs::directory_iterator(viewer.folder() / "data/juliascope/bookmarks")->path().stem();
    viewer.click("Export");
    viewer.type("Size", "300x200\n");

    viewer.send("key g");
    viewer.click("Paisley");
    const Inspection preset = viewer.waitFor(
        [](const Inspection& seen) { return seen.scene.seed == presetScene("paisley").seed; });
    EXPECT_EQ(preset.scene.size, (Size{300, 200}));
    viewer.send("key g");
    viewer.click(name);
    const Scene scene = viewer.quit();
    EXPECT_EQ(scene.view, presetScene("deep-100").view);
    EXPECT_EQ(scene.size, (Size{800, 600}));
}

TEST_F(WindowTest, TheWindowAnswersWhileBookmarksAreRead) {
    // Reading a pipe lasts until the test fills it, as a slow disk or a huge collection might.
    ViewerProcess viewer({"--no-animate"});
    const fs::path slow = viewer.folder() / "data/juliascope/bookmarks/slow.toml";
    fs::create_directories(slow.parent_path());
    ASSERT_EQ(mkfifo(slow.c_str(), 0600), 0);
    viewer.send("key ctrl+d");
    viewer.waitForText("Bookmarked");
    viewer.send("key g");
    viewer.waitForText("Reading the bookmarks");
    viewer.send("key p");
    viewer.waitForText("Palette:");
    std::ofstream(slow) << "seed = \"0.25\"";
    viewer.click("slow");
    EXPECT_EQ(viewer.quit().seed.text(), "0.25+0i");
}

TEST_F(WindowTest, AFileOfManyEntriesOpensAsAGallery) {
    std::string text = "broken { ; Not mine\n type=plasma }\n";
    for (int entry = 1; entry <= 500; ++entry) {
        text += fmt::format("e{0} {{ ; By author {0}\n type=julia params=0.{0}/0 }}\n", entry);
    }
    const TemporaryFolder folder;
    ViewerProcess viewer({folder.with("many.par", text), "--resolution=800x600"});
    viewer.waitForText("many.par: 501 entries");
    viewer.waitUntilStill();
    viewer.click("broken");
    viewer.waitForText("many.par:1: broken: its type is 'plasma'");
    viewer.type("entry filter", "432 Julia author");
    viewer.waitForText("1 of 501");
    viewer.waitUntilStill();
    viewer.click("e432");
    viewer.waitForText("From e432");
    const Scene scene = viewer.quit();
    EXPECT_EQ(scene.seed.text(), "0.432+0i");
    EXPECT_EQ(scene.credit, "e432\nBy author 432");
}

TEST_F(WindowTest, AnEntryThatIsAskedForShowsAtOnceAndTheGalleryHasTheOthers) {
    const TemporaryFolder folder;
    const std::string file =
        folder.with("two.par", "a { type=julia params=0.1/0 }\nb { type=julia params=0.2/0 }\n");
    ViewerProcess viewer({file, "--entry=b", "--resolution=800x600"});
    const Inspection first = viewer.waitUntilStill();
    EXPECT_EQ(first.scene.seed.text(), "0.2+0i");
    EXPECT_FALSE(first.controls.contains("Gallery of scenes"));
    viewer.send("key g");
    viewer.waitForText("two.par: 2 entries");
    viewer.waitUntilStill();
    viewer.click("a");
    viewer.waitForText("From a");
    EXPECT_EQ(viewer.quit().seed.text(), "0.1+0i");
}

TEST_F(WindowTest, AFractintFormulaTakesAnotherFunctionAndAnotherText) {
    ViewerProcess viewer({"--formula=frm:A { z = pixel: z = sqr(z), |z| < 4 }", "--no-animate",
                          "--resolution=800x700"});
    viewer.click("formula source");
    viewer.click("formula source text");
    viewer.send("key ctrl+a");
    viewer.send("type B{z=pixel:z=sinn(z)}");
    viewer.waitForText("Line 1: ");
    viewer.send("key ctrl+a");
    viewer.send("type B{z=pixel:z=fn2(z)+p1,|z|<9}");
    viewer.click("fn2");
    viewer.click("cos");
    EXPECT_EQ(viewer.quit().formula.text(), "frm:B[function=sin/cos] {z=pixel:z=fn2(z)+p1,|z|<9}");
}

TEST_F(WindowTest, TheSaveKeyNeverOverwritesAndItsPictureReopens) {
    ViewerProcess viewer({"--preset=deep-100", "--resolution=320x200"});
    const std::string old = viewer.folder().with("julia.png", "mine");
    viewer.send("key s");
    const Scene scene = viewer.quit();
    EXPECT_EQ(readFile(old), "mine");
    EXPECT_EQ(openFile(viewer.folder() / "julia-2.png").scene, scene);
    EXPECT_EQ(readPng(viewer.folder() / "julia-2.png").rgb,
              rendered(viewer.folder() / "julia-2.png").rgb);
}

TEST_F(WindowTest, CancelEndsAnExportAndLeavesNoFile) {
    ViewerProcess viewer({"--preset=siegel", "--iterations=1e9", "--samples=1"});
    viewer.send("key s");
    viewer.click("Cancel");
    viewer.waitForText("Cancelled");
    viewer.quit();
    EXPECT_THAT(viewer.folder().names(), testing::ElementsAre("scene.toml"));
}

TEST_F(WindowTest, DroppedFilesOpenAndKeyframesBecomeFrames) {
    const TemporaryFolder folder;
    ViewerProcess viewer({"--no-animate", "--resolution=1000x770"});
    const auto drop = [&](const std::string& name, const std::string& text) {
        viewer.drop(folder.with(name, text));
    };
    drop("a.toml", "preset = 'rabbit'\nresolution = '32x24'");
    drop("b.MAP", "1 2 3");
    const Scene first = viewer
                            .waitFor([](const Inspection& seen) {
                                return seen.scene.style.bottom().palette.name == "b";
                            })
                            .scene;
    EXPECT_EQ(first.seed, presetScene("rabbit").seed);
    viewer.send("key k");
    viewer.waitForText("Keyframe 1");

    drop("c.par", "one { type=julia } two { type=julia params=1/2 }");
    viewer.click("two");
    viewer.waitFor([](const Inspection& seen) { return seen.scene.seed.text() == "1+2i"; });
    drop("d.xpf", "(julia #t)(juliaseed 0.25 0.5)");
    drop("e.toml", "nonsense");
    viewer.waitForText("e.toml");
    viewer.send("key k");

    viewer.click("Export");
    viewer.click("Video");
    viewer.click("Format");
    viewer.click("folder of PNGs");
    for (const char* slider : {"Seconds", "FPS"}) {
        const Rect area = viewer.control(slider);
        viewer.send(fmt::format("mousemove {0} {1} mousedown 1 mousemove 0 {1} mouseup 1",
                                area.x + 20, area.y + 5));
    }
    viewer.click("Quick video");
    viewer.quit();
    EXPECT_EQ(openFile(viewer.folder() / "julia-frames/frame-000000.png").scene, first);
    EXPECT_EQ(openFile(viewer.folder() / "julia-frames/frame-000001.png").scene.seed.text(),
              "0.25-0.5i");
}

}  // namespace
}  // namespace juliascope
