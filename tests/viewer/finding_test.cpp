#include <GLFW/glfw3.h>

#include "support/controls.hpp"
#include "support/support.hpp"
#include "support/viewer_process.hpp"

namespace juliascope {
namespace {

class Finding : public Controls {
protected:
    Finding() { state.surprises.nextNumber = 8; }

    /// Lets the state's time run quickly until that holds.
    bool runUntil(const std::function<bool()>& condition) {
        return eventually([&] {
            state.advance(0.2, false);
            return condition();
        });
    }

    const Scene& scene = state.document.scene();
};

TEST_F(Finding, OneKeyGivesTheSceneOfItsNumberAndTheNextIsReadyAtOnce) {
    key(GLFW_KEY_F2);
    settle();
    const Scene first = scene;
    EXPECT_EQ(first, findSurprise(8, defaultScene()).scene);
    ASSERT_TRUE(state.surprises.prepare(scene)->ready(Seconds(60)));
    key(GLFW_KEY_F2);
    settle();
    EXPECT_NE(scene.seed, first.seed);
    key(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    EXPECT_EQ(scene, first);
}

TEST_F(Finding, UndoComesBackToTheSameNineVariations) {
    key(GLFW_KEY_F3);
    settle();
    const std::vector<Scene> first = state.ui.variations.scenes();
    ASSERT_EQ(first.size(), 9U);
    state.open(first[4]);
    settle();
    EXPECT_THAT(state.ui.variations.scenes(),
                testing::AllOf(testing::SizeIs(9), testing::Ne(first)));
    key(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    settle();
    EXPECT_EQ(scene, defaultScene());
    EXPECT_EQ(state.ui.variations.scenes(), first);
}

TEST_F(Finding, AWanderIsOneStepAndStopsWhereItIsAndItsFilmGoesThroughItsFinds) {
    key(GLFW_KEY_F4, GLFW_MOD_SHIFT);
    const auto keyframes = [&] { return state.document.film()->keyframes; };
    ASSERT_TRUE(runUntil([&] { return keyframes().size() == 7; }));
    state.advance(1, false);
    const Scene reached = scene;
    EXPECT_EQ(keyframes().front().scene, defaultScene());
    EXPECT_EQ(keyframes()[3].scene, findSurprise(8, defaultScene()).scene);
    EXPECT_NE(reached, keyframes()[3].scene);
    key(GLFW_KEY_LEFT_SHIFT);
    state.advance(1, false);
    EXPECT_EQ(scene, reached);
    key(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    EXPECT_EQ(scene, defaultScene());
}

TEST_F(Finding, AFilmIsRestyledInOneStep) {
    for (const char* preset : {"spiral", "star"}) {
        state.open(presetScene(preset));
        runNow(state, Action::AddKeyframe);
    }
    state.chooseStyle(findLook("gold")->style());
    state.edit([](Scene& edited) { edited.grade.contrast = 0.5; });
    settle();
    const Film before = *state.document.film();
    Film expected = before;
    for (Keyframe& keyframe : expected.keyframes) {
        keyframe.scene.style = findLook("gold")->style();
        keyframe.scene.grade.contrast = 0.5;
    }
    runNow(state, Action::RestyleFilm);
    EXPECT_EQ(*state.document.film(), expected);
    key(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    EXPECT_EQ(*state.document.film(), before);
}

using WindowFinding = WindowTest;

TEST_F(WindowFinding, AClickOnAVariationGoesThereAndThePreviewTimesTheExport) {
    ViewerProcess viewer({"--preset=spiral", "--resolution=1100x700", "--samples=1"});
    viewer.send("key F3");
    viewer.click("Lock Shape");
    viewer.click("Lock View");
    viewer.waitUntilStill();
    viewer.click("variation 5");
    viewer.send("key Escape");
    viewer.click("Export");
    viewer.click("Preview at full size");
    viewer.waitForText("The export will take about");
    EXPECT_GT(viewer.control("part at full size").size.width, 400);
    const Scene scene = viewer.quit();
    EXPECT_EQ(scene.seed, presetScene("spiral").seed);
    EXPECT_NE(scene.style, presetScene("spiral").style);
}

}  // namespace
}  // namespace juliascope
