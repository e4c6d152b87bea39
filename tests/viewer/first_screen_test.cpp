#include "base/statistics.hpp"
#include "formats/catalog.hpp"
#include "render/tiled_picture.hpp"
#include "support/controls.hpp"
#include "support/exact.hpp"
#include "support/viewer_process.hpp"
#include "viewer/painters/shipped_pictures.hpp"
#include "viewer/painters/thumbnail_painter.hpp"

namespace juliascope {
namespace {

TEST(Gallery, ShowsEveryPresetOnceButForThePlainOnes) {
    Words shown{"deep-100", "deep-1000",  "deep-galaxies", "basilica",       "buffalo",
                "celtic",   "deep-cubic", "deep-rabbit",   "deep-starburst", "dendrite",
                "quartic",  "quintic",    "tangent"};
    std::ranges::transform(exhibits(), std::back_inserter(shown), &Exhibit::preset);
    EXPECT_THAT(shown, testing::UnorderedElementsAreArray(presetNames()));
}

TEST(Gallery, HasAPictureOfEveryPresetBeforeADeviceHasDrawnOne) {
    for (const Exhibit& exhibit : exhibits()) {
        EXPECT_EQ(shippedPicture(exhibit.preset).size, ThumbnailPainter::size) << exhibit.preset;
    }
}

TEST(DeviceGallery, TheShippedPicturesAreThoseOfTheirPresets) {
    for (const char* preset : {"spiral", "rabbit", "star"}) {
        Scene scene = presetScene(preset);
        scene.size = ThumbnailPainter::size;
        Renderer renderer(testPrograms());
        EXPECT_GT(psnrBetween(shippedPicture(preset).rgb, drawToMemory(renderer, {scene})), 25)
            << preset << ": run scripts/draw-gallery";
    }
}

class Pointing : public Controls {
protected:
    void click(int button, Complex pixel) { drag(button, pixel, pixel + Complex(2, 1)); }

    const Scene& scene = state.document.scene();
};

TEST_F(Pointing, ADoubleClickZoomsInThereAndLeavesTheSeed) {
    const Point under = scene.view.pointAt(spotAtPixel({702, 301}, scene.size));
    click(GLFW_MOUSE_BUTTON_LEFT, {700, 300});
    state.now += 1;
    click(GLFW_MOUSE_BUTTON_LEFT, {700, 300});
    settle();
    EXPECT_EQ(scene, defaultScene());
    state.now += 0.2;
    click(GLFW_MOUSE_BUTTON_LEFT, {700, 300});
    settle();
    EXPECT_NEAR(scene.view.span.value(), 0.6, 1e-6);
    EXPECT_LT(std::abs(exactPixelOf(scene, under) - Complex(702, 301)), 0.01);
    EXPECT_EQ(scene.seed, defaultScene().seed);
}

TEST_F(Pointing, ABoxComesToFillThePicture) {
    const Point middle = scene.view.pointAt(spotAtPixel({1340, 250}, scene.size));
    input.handle(KeyEvent{GLFW_KEY_LEFT_CONTROL, 0, true});
    input.handle(KeyEvent{GLFW_KEY_LEFT_SHIFT, 0, true});
    drag(GLFW_MOUSE_BUTTON_LEFT, {1100, 200}, {1580, 300});
    settle();
    EXPECT_NEAR(scene.view.span.value(), 0.6, 1e-6);
    EXPECT_LT(std::abs(exactPixelOf(scene, middle) - Complex(960, 540)), 0.01);
}

TEST_F(Pointing, ALeftDragPansWhileTheSeedIsLocked) {
    key(GLFW_KEY_L, GLFW_MOD_SHIFT);
    drag(GLFW_MOUSE_BUTTON_LEFT, {960, 540}, {100, 200});
    EXPECT_LT(std::abs(exactPixelOf(scene, {}) - Complex(100, 200)), 0.01);
    EXPECT_EQ(scene.seed, defaultScene().seed);
}

TEST_F(Controls, ATourTakesItsOwnKeysAndLeavesTheWorkAlone) {
    state.open(presetScene("deep-100"));
    runNow(state, Action::AddKeyframe);
    settle();
    const Workspace work = state.workspace();
    const auto caption = [&] { return state.shownScene().figure.caption; };
    state.present(lessons().front().film);
    EXPECT_EQ(caption(), "What an orbit is");
    key(GLFW_KEY_RIGHT);
    EXPECT_THAT(caption(), HasSubstr("Pick one"));
    key(GLFW_KEY_SPACE);
    state.advance(20, false);
    EXPECT_THAT(caption(), HasSubstr("Pick one"));
    key(GLFW_KEY_SPACE);
    state.advance(9, false);
    key(GLFW_KEY_LEFT);
    EXPECT_THAT(caption(), HasSubstr("Square it"));
    key(GLFW_KEY_LEFT);
    EXPECT_THAT(caption(), HasSubstr("Pick one"));

    key(GLFW_KEY_P);
    drag(GLFW_MOUSE_BUTTON_LEFT, {500, 500}, {900, 300});
    input.handle(ScrollEvent{0, 5});
    state.advance(1000, false);
    EXPECT_FALSE(state.ui.presentation->playing());
    key(GLFW_KEY_ESCAPE);
    settle();
    EXPECT_EQ(state.shownScene(), work.scene);
    EXPECT_TRUE(state.workspace() == work);
}

class WindowWorkFirstScreen : public WindowTest {};

TEST_F(WindowWorkFirstScreen, HasFewControlsAndTheMapCoversNoPartOfThePicture) {
    const ViewerProcess viewer({"--no-animate", "--samples=1", "--resolution=1100x680"});
    const Inspection seen = viewer.waitUntilStill();
    EXPECT_FALSE(seen.controls.contains("Colouring"));
    EXPECT_TRUE(says(seen, "Mandelbrot set"));
    const Rect map = seen.controls.at("map");
    EXPECT_LE(map.x + map.size.width, seen.controls.at("picture").x);
    viewer.click("Style");
    EXPECT_GT(viewer.control("enamel").size.area(), 0U);
    EXPECT_EQ(viewer.control("picture"), seen.controls.at("picture"));
}

TEST_F(WindowWorkFirstScreen, WordsTypedAfterF1AreASearchAndNotKeys) {
    const ViewerProcess viewer({"--no-animate", "--samples=1"});
    const Scene before = viewer.waitUntilStill().scene;
    const auto openHelp = [&] {
        viewer.send("key F1");
        return viewer.waitFor(
            [](const Inspection& seen) { return seen.still && says(seen, "Esc closes"); });
    };
    const Rect field = openHelp().controls.at("command filter");
    viewer.send("key c key o key l key o key r");
    const Inspection found = viewer.waitFor(
        [](const Inspection& seen) { return seen.still && says(seen, "Next colouring"); });
    EXPECT_EQ(found.scene, before);
    EXPECT_EQ(found.controls.at("command filter"), field);
    viewer.send("key Return");
    viewer.waitFor([](const Inspection& seen) { return seen.still && says(seen, "Colouring: "); });
    openHelp();
    viewer.send("key Escape");
    viewer.waitFor([](const Inspection& seen) { return !seen.controls.contains("Controls"); });
}

TEST_F(WindowWorkFirstScreen, ACommandIsFoundAndRunAndARightClickHasAMenu) {
    const ViewerProcess viewer({"--no-animate", "--samples=1"});
    viewer.send("key F1");
    viewer.type("command filter", "next pal");
    viewer.click("Next palette; with Shift, the previous");
    viewer.waitForText("Palette: ember");
    viewer.send("mousemove 700 100 click 3");
    viewer.click("Zoom in here item");
    const Inspection seen = viewer.waitFor(
        [](const Inspection& now) { return now.still && now.scene.view.span.value() < 0.61; });
    EXPECT_GT(seen.scene.view.center.re.value(), 0.5);
    EXPECT_GT(seen.scene.view.center.im.value(), 0.5);
}

TEST_F(WindowWorkFirstScreen, ATourHasTheWholeWindowUntilItIsClosed) {
    const ViewerProcess viewer({"--no-animate", "--samples=1"});
    const Inspection before = viewer.waitUntilStill();
    viewer.click("Take a tour");
    viewer.click("Tour: What an orbit is item");
    EXPECT_EQ(viewer.waitForText("Pick one.").controls.at("picture").size, before.frame);
    viewer.click("Close");
    const Inspection after = viewer.waitFor(
        [](const Inspection& now) { return now.still && now.controls.contains("map"); });
    EXPECT_EQ(after.scene, before.scene);
    EXPECT_FALSE(says(after, "Pick one."));
}

}  // namespace
}  // namespace juliascope
