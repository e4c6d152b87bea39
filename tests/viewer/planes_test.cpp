#include <fmt/format.h>

#include "formats/native/scene_file.hpp"
#include "numbers/big.hpp"
#include "support/controls.hpp"
#include "support/exact.hpp"
#include "support/viewer_process.hpp"

namespace juliascope {
namespace {

class BothPlanes : public Controls {
protected:
    void openPlace(const std::string& center, const std::string& span) {
        state.open(sceneWith({{"plane", "parameter"}, {"center", center}, {"span", span}}));
        settle();
    }
    void press(int code, int modifiers = 0) {
        key(code, modifiers);
        settle();
    }

    const Scene& scene = state.document.scene();
};

TEST_F(BothPlanes, SwappingKeepsEachViewAndCanBeUndone) {
    state.edit([](Scene& edited) { edited.view = edited.view.zoomed({0.2, 0.1}, 2); });
    state.edit([](Scene& edited) { edited.iterations = 77; });
    settle();
    const Scene julia = scene;
    press(GLFW_KEY_V);
    EXPECT_EQ(scene.plane, Plane::Parameter);
    EXPECT_EQ(scene.iterations, std::nullopt);
    EXPECT_EQ(state.shownMap().view, julia.view);
    input.handle(ScrollEvent{0, 5});
    settle();
    const Scene seeds = scene;
    press(GLFW_KEY_V);
    EXPECT_EQ(scene, julia);
    EXPECT_EQ(state.shownMap().view, seeds.view);
    press(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    EXPECT_EQ(scene, seeds);
    EXPECT_EQ(state.shownMap().view, julia.view);
}

TEST_F(BothPlanes, TheStartOfALogMapStaysWithItsView) {
    state.open(sceneWith({{"plane", "parameter"}, {"mapping", "entries"}, {"logmap", "300"}}));
    settle();
    const Scene entry = scene;
    press(GLFW_KEY_V);
    EXPECT_NE(scene.style.entries.entryOf(5, 1000), scene.style.entries.entryOf(20, 1000));
    press(GLFW_KEY_V);
    EXPECT_EQ(scene, entry);
}

TEST_F(BothPlanes, TheMarkerMovesAsFinelyAsTheViewIsDeep) {
    openPlace("i", "1e-300");
    drag(GLFW_MOUSE_BUTTON_LEFT, {500, 500}, {700, 321});
    EXPECT_LT(std::abs(exactPixelOf(scene, scene.seed) - Complex(700, 321)), 0.1);
    press(GLFW_KEY_RIGHT);
    EXPECT_LT(std::abs(exactPixelOf(scene, scene.seed) - Complex(705.4, 321)), 0.1);
}

TEST_F(BothPlanes, TheTwinStaysFramedAndLeadsBack) {
    openPlace("i", "1e-40");
    const View place = scene.view;
    press(GLFW_KEY_T);
    EXPECT_EQ(scene.plane, Plane::Julia);
    EXPECT_EQ(scene.seed, place.center);
    EXPECT_EQ(scene.view.span.exponent(), -20);

    const double before = scene.view.span.log2();
    state.placeMarker({0.5, 0});
    input.handle(KeyEvent{GLFW_KEY_LEFT_ALT, 0, true});
    drag(GLFW_MOUSE_BUTTON_LEFT, {500, 500}, {500, 392});
    input.handle(KeyEvent{GLFW_KEY_LEFT_ALT, 0, false});
    settle();
    EXPECT_LT(std::abs(place.spotOf(scene.seed) - Complex(0.5, 0.1)), 1e-3);
    EXPECT_TRUE(scene.view.center.isZero());
    EXPECT_NEAR(scene.view.span.log2() - before, 0.5, 0.02);
    state.edit([](Scene& edited) { edited.iterations = 2000; });
    EXPECT_GE(distinctCounts(scene), 4U);

    press(GLFW_KEY_T);
    EXPECT_EQ(scene.plane, Plane::Parameter);
    EXPECT_EQ(scene.view, place);
}

TEST_F(BothPlanes, ADragOnATwinKeepsTheSeedBesideTheFilamentsUnlessAltIsHeld) {
    const auto pixelsFromSetAfterDrag = [&] {
        openPlace("i", "1e-40");
        const double log2Pixel = scene.view.span.log2() - std::log2(1080.0);
        press(GLFW_KEY_T);
        drag(GLFW_MOUSE_BUTTON_LEFT, {500, 500}, {800, 608});
        input.advance(0.01);
        settle();
        // The usual estimate, |z| ln |z| / |dz/dc|, which is within a factor of 2.
        const BigComplex seed = toBig(scene.seed, 256);
        BigComplex z = seed;
        Complex slope = 1;
        for (int step = 0; step < 10'000 && std::abs(z.value()) < 1e6; ++step) {
            slope = 2.0 * z.value() * slope + 1.0;
            z = square(z) + seed;
        }
        return std::abs(z.value() / slope) * std::log(std::abs(z.value())) / std::exp2(log2Pixel);
    };
    EXPECT_LT(pixelsFromSetAfterDrag(), 4);
    input.handle(KeyEvent{GLFW_KEY_LEFT_ALT, 0, true});
    EXPECT_GT(pixelsFromSetAfterDrag(), 20);
}

TEST_F(BothPlanes, TheMapShowsTheTwinAsItWillOpen) {
    state.open(presetScene("minibrot"));
    settle();
    const View preview = state.shownMap().view;
    press(GLFW_KEY_T);
    EXPECT_EQ(scene.plane, Plane::Julia);
    EXPECT_NEAR(scene.view.span.log2(), preview.span.log2(), 1e-6);
}

TEST_F(BothPlanes, APresetOfADeepSeedBringsItsPlace) {
    state.open(presetScene("star"));
    press(GLFW_KEY_T);
    EXPECT_EQ(scene.view.center, scene.seed);
    EXPECT_EQ(scene.view.span.exponent(), -60);
}

TEST_F(BothPlanes, TheFindersSnapFlyAndGoPartOfTheWay) {
    openPlace("-1.7548", "0.1");
    press(GLFW_KEY_N, GLFW_MOD_CONTROL);
    EXPECT_THAT(scene.seed.text(), testing::StartsWith("-1.75487766624"));
    EXPECT_EQ(scene.view, (View{scene.seed, Decimal(0.1)}));

    openPlace("1e-21+i", "1e-20");
    press(GLFW_KEY_U);
    EXPECT_LT(difference(scene.seed, *Point::parse("i")).log2(), -60);
    const View start = scene.view;
    press(GLFW_KEY_N, GLFW_MOD_SHIFT);
    const double partWay = start.span.log2() - scene.view.span.log2();
    press(GLFW_KEY_N);
    EXPECT_NEAR(partWay / (start.span.log2() - scene.view.span.log2()), 0.6, 0.01);
    Scene arrived = scene;
    arrived.iterations = 5000;
    EXPECT_EQ(exactCount(arrived, 960, 540), -1);
    EXPECT_GT(exactCount(arrived, 0, 0), 0);
    press(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    EXPECT_NEAR(start.span.log2() - scene.view.span.log2(), partWay, 1e-6);
}

TEST_F(BothPlanes, TheTwinOfAFindIsBesideItsMinibrotAndHomeShowsTheWholeJuliaSetAgain) {
    openPlace("1e-21+i", "1e-20");
    press(GLFW_KEY_N, GLFW_MOD_SHIFT);
    const View place = scene.view;
    ASSERT_EQ(scene.seed, place.center);
    press(GLFW_KEY_T);
    EXPECT_THAT(std::abs(place.spotOf(scene.seed)),
                testing::AllOf(testing::Gt(0.14), testing::Lt(0.41)));
    state.edit([](Scene& edited) { edited.iterations = 5000; });
    EXPECT_GT(exactCount(scene, 960, 540), 0) << "the twin has a disc of interior in its middle";

    input.handle(ScrollEvent{0, -9});
    settle();
    press(GLFW_KEY_T);
    press(GLFW_KEY_HOME);
    EXPECT_EQ(state.shownMap().view, wholeView({}, Plane::Julia));
}

TEST_F(BothPlanes, AFindLeavesNoDeepJuliaViewOffTheNewSet) {
    state.open(presetScene("deep-100"));
    press(GLFW_KEY_V);
    press(GLFW_KEY_N);
    ASSERT_NE(scene.seed, presetScene("deep-100").seed);
    EXPECT_EQ(state.shownMap().view, wholeView({}, Plane::Julia));
}

TEST_F(BothPlanes, AFollowedSceneAlwaysHasItsDigits) {
    state.open(presetScene("deep-100"));
    state.edit([](Scene& edited) { edited.iterations = 5000; });
    const Point before = scene.seed;
    drag(GLFW_MOUSE_BUTTON_LEFT, {500, 500}, {900, 300});
    ASSERT_TRUE(eventually([&] {
        state.advance(0.01, false);
        return state.shownScene().seed != before;
    }));
    EXPECT_GT(scene.view.center.places(), 90);
    // A zoom in the meantime counts too.
    const double shown = state.shownScene().view.span.log2();
    input.handle(ScrollEvent{0, -25});
    settle();
    EXPECT_LT(std::abs(scene.seed.value() - before.value() - Complex(400, 200) / 54'000.0), 1e-8);
    EXPECT_EQ(state.shownScene().view, scene.view);
    EXPECT_NEAR(scene.view.span.log2(), shown + 10, 6);
    EXPECT_GE(distinctCounts(scene), 6U);
}

class WindowExplorerPlanes : public WindowTest {};

/// The mean difference between a part of the window and a scene that shows more than `framed`.
double differenceIn(const ViewerProcess& viewer, const Rect& part, Scene scene,
                    const Scene& framed) {
    scene.size = part.size;
    const Picture expected{part.size, drawnAsShown(scene, framed)};
    const Picture seen = viewer.pixels();
    // The middle rows, which no overlay covers.
    const int top = part.size.height * 2 / 5;
    const Size band{part.size.width, part.size.height / 5};
    return meanDifference(pixelsIn(expected, {0, top, band}),
                          pixelsIn(seen, {part.x, part.y + top, band}));
}

TEST_F(WindowExplorerPlanes, ShowsBothSideBySideAndNamesTheSeed) {
    ViewerProcess viewer({"--seed=i", "--samples=1"});
    viewer.waitForText("Misiurewicz: preperiod 2");
    viewer.click("Colour");  // That leaves the map no room under the panel.
    const Rect grip = viewer.control("map grip");
    const Rect corner = viewer.control("map");
    viewer.send(fmt::format("mousemove {} {} mousedown 1", grip.x + 3, grip.y + 3));
    viewer.send(fmt::format("mousemove {} {} mouseup 1", grip.x - 77, grip.y - 57));
    viewer.waitFor([&](const Inspection& seen) {
        return seen.controls.at("map").size.width > corner.size.width + 70;
    });

    viewer.click("Side by side");
    viewer.waitFor([](const Inspection& seen) { return seen.controls.contains("Make it small"); });
    Scene seeds = viewer.waitUntilStill().scene;
    EXPECT_EQ(seeds.seed.text(), "0+1i");
    seeds.plane = Plane::Parameter;
    seeds.view = wholeView({}, Plane::Parameter);
    const Rect half = viewer.control("map");
    const Rect panel = viewer.control("panel");
    EXPECT_EQ(half.size.height, panel.size.height);
    EXPECT_NEAR(half.size.width, (800 - panel.x - panel.size.width) / 2.0, 8);
    // It is as wide as a view of 1.3 to 1 would be.
    Scene widened = seeds;
    widened.view.span = Decimal(2.4 * 1.3 * half.size.height / half.size.width);
    EXPECT_LT(differenceIn(viewer, half, widened, seeds), 1);

    viewer.click("Explore it");
    viewer.waitFor([&](const Inspection& seen) { return seen.scene.view == seeds.view; });
    EXPECT_EQ(viewer.quit().plane, Plane::Parameter);
}

TEST_F(WindowExplorerPlanes, ALongSearchCanBeCancelled) {
    ViewerProcess viewer({"--plane=parameter", "--center=i", "--span=1e-9000", "--samples=1"});
    viewer.send("key n");
    viewer.click("Cancel search");
    viewer.waitFor([](const Inspection& seen) { return !says(seen, "Finding"); });
    EXPECT_EQ(viewer.quit().view.span.text(), "1e-9000");
}

}  // namespace
}  // namespace juliascope
