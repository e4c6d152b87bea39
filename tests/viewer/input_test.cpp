#include <set>

#include "support/controls.hpp"
#include "support/exact.hpp"

namespace juliascope {
namespace {

TEST_F(Controls, AltMakesTheSeedDragFreeAndShiftFine) {
    const Complex start = state.document.scene().seed.value();
    input.handle(KeyEvent{GLFW_KEY_LEFT_ALT, 0, true});
    drag(GLFW_MOUSE_BUTTON_LEFT, {500, 500}, {608, 446});
    EXPECT_LT(std::abs(state.document.scene().seed.value() - start - Complex(0.08, 0.04)), 1e-8);
    input.handle(KeyEvent{GLFW_KEY_LEFT_ALT, 0, false});
    input.handle(KeyEvent{GLFW_KEY_LEFT_SHIFT, 0, true});
    drag(GLFW_MOUSE_BUTTON_LEFT, {500, 500}, {608, 500});
    EXPECT_LT(std::abs(state.document.scene().seed.value() - start - Complex(0.084, 0.04)), 1e-8);
}

TEST_F(Controls, APanCarriesThePointAlongInATurnedDeepView) {
    state.edit([&](Scene& scene) { scene = presetScene("deep-1000"); });
    state.edit([&](Scene& scene) { scene.view.rotation = 33; });
    const Point middle = state.document.scene().view.center;
    drag(GLFW_MOUSE_BUTTON_MIDDLE, {960, 540}, {100, 200});
    EXPECT_LT(std::abs(exactPixelOf(state.document.scene(), middle) - Complex(100, 200)), 1e-3);
}

TEST_F(Controls, AControlDragTurnsThePictureWithTheCursor) {
    const Point grabbed = state.document.scene().view.pointAt({0.25, 0});
    input.handle(KeyEvent{GLFW_KEY_LEFT_CONTROL, 0, true});
    drag(GLFW_MOUSE_BUTTON_LEFT, {960 + 270, 540}, {960, 540 - 270});
    EXPECT_LT(std::abs(exactPixelOf(state.document.scene(), grabbed) - Complex(960, 540 - 270)),
              1e-3);
}

TEST_F(Controls, ADragThatStartsOnAPanelMovesNothing) {
    const InputClaims panel{[](Complex pixel) { return pixel.real() < 300; }};
    drag(GLFW_MOUSE_BUTTON_LEFT, {100, 100}, {900, 700}, panel);
    drag(GLFW_MOUSE_BUTTON_RIGHT, {100, 100}, {900, 700}, panel);
    EXPECT_EQ(state.document.scene(), defaultScene());
}

TEST_F(Controls, ATouchpadsSmallStepsAddUpToTheWheels) {
    for (int step = 0; step < 50; ++step) {
        input.handle(ScrollEvent{0, 0.1});
    }
    state.advance(0.016, false);
    EXPECT_GT(state.document.scene().view.span.value(), 1.2) << "the zoom is not eased";
    settle();
    EXPECT_NEAR(state.document.scene().view.span.value(), 0.6, 1e-6);
}

TEST_F(Controls, HoldingAKeyZooms) {
    input.handle(KeyEvent{GLFW_KEY_Z, 0, true});
    input.advance(1);
    input.handle(KeyEvent{GLFW_KEY_Z, 0, false});
    input.advance(1);
    settle();
    EXPECT_NEAR(state.document.scene().view.span.value(), 0.3, 1e-6);
}

TEST_F(Controls, UndoAndRedoTakeWholeGestures) {
    drag(GLFW_MOUSE_BUTTON_LEFT, {500, 500}, {700, 300});
    settle();
    const Scene dragged = state.document.scene();
    input.handle(ScrollEvent{0, 3});
    settle();
    key(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    EXPECT_EQ(state.document.scene(), dragged);
    key(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    key(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    EXPECT_EQ(state.document.scene(), defaultScene());
    key(GLFW_KEY_Z, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT);
    EXPECT_EQ(state.document.scene(), dragged);
}

TEST_F(Controls, GesturesStayApartWhileThePaletteCyclesOrTheSeedMoves) {
    for (const int drift : {GLFW_KEY_Y, GLFW_KEY_SPACE}) {
        const Scene before = state.document.scene();
        key(drift);
        settle();
        drag(GLFW_MOUSE_BUTTON_RIGHT, {500, 500}, {700, 300});
        settle();
        const View panned = state.document.scene().view;
        input.handle(ScrollEvent{0, 3});
        settle();
        settle();

        key(GLFW_KEY_Z, GLFW_MOD_CONTROL);
        EXPECT_EQ(state.document.scene().view, panned);
        key(GLFW_KEY_Z, GLFW_MOD_CONTROL);
        EXPECT_EQ(state.document.scene().view, before.view);
        EXPECT_NE(state.document.scene(), before);
        key(GLFW_KEY_Z, GLFW_MOD_CONTROL);
        EXPECT_EQ(state.document.scene(), before);
    }
}

TEST_F(Controls, TwoKeysInOneFrameAreTwoSteps) {
    key(GLFW_KEY_P);
    const Scene between = state.document.scene();
    key(GLFW_KEY_L);
    key(GLFW_KEY_Z, GLFW_MOD_CONTROL);
    EXPECT_EQ(state.document.scene(), between);
}

TEST_F(Controls, ASidewaysScrollPans) {
    // GLFW's number is positive for a scroll to the left, which brings what is there into view.
    input.handle(ScrollEvent{2, 0.1});
    settle();
    EXPECT_LT(std::abs(state.document.scene().view.center.value() - Complex(-0.08 * 2.4)), 1e-9);
    EXPECT_EQ(state.document.scene().view.span, View().span);
}

TEST_F(Controls, AnyInputStopsADive) {
    for (const Event& event :
         std::vector<Event>{KeyEvent{GLFW_KEY_J, 0, true}, KeyEvent{GLFW_KEY_D, 0, true},
                            ScrollEvent{0, 1}, ButtonEvent{0, true}}) {
        key(GLFW_KEY_D);
        ASSERT_TRUE(state.motion.diving());
        input.handle(event);
        EXPECT_FALSE(state.motion.diving());
    }
}

TEST_F(Controls, ADeepDragFollowsUnlessThatIsSwitchedOff) {
    for (const bool follow : {true, false}) {
        state.open(presetScene("deep-100"));
        state.edit([&](Scene& scene) { scene.iterations = 4000; });
        drag(GLFW_MOUSE_BUTTON_LEFT, {100, 500}, {1000, 300});
        settle();
        EXPECT_NE(state.document.scene().seed, defaultScene().seed);
        EXPECT_EQ(distinctCounts(state.document.scene()) > 5, follow);
        key(GLFW_KEY_F);
    }
}

TEST_F(Controls, TheDeepestZoomSaysSo) {
    state.edit([&](Scene& scene) { scene.view.span = *Decimal::parse("2e-10000"); });
    input.handle(ScrollEvent{0, 10});
    settle();
    EXPECT_EQ(state.document.scene().view.span.text(), "1e-10000");
    EXPECT_THAT(state.notices.all().at(0).text, HasSubstr("deepest"));
}

TEST_F(Controls, TabExplainsAPathThatCannotRun) {
    state.device.whyNotShared = "No sharing.";
    key(GLFW_KEY_TAB);
    EXPECT_EQ(state.device.path, Path::Readback);
    EXPECT_EQ(state.notices.all().at(0).text, "No sharing.");
    state.device.whyNotShared.clear();
    key(GLFW_KEY_TAB);
    EXPECT_EQ(state.device.path, Path::ZeroCopy);
}

TEST(Commands, NoKeyHasTwoMeanings) {
    std::set<Key> keys;
    for (const Command& command : allCommands()) {
        for (const Key key : command.keys.all) {
            EXPECT_TRUE(key == 0 || keys.insert(key).second) << command.help;
        }
    }
}

TEST(Commands, TheGuideListsTheKeysOfEach) {
    const fs::path guide = fs::path(__FILE__).parent_path() / "../../docs/guide.md";
    if (!fs::exists(guide)) {
        GTEST_SKIP() << "the manual is not on this machine";
    }
    std::set<std::string> listed;
    const std::string text = readText(guide);
    for (const std::string_view line : split(text, '\n')) {
        if (line.starts_with("| ")) {
            const std::string cell(split(line, '|').at(1));
            const std::string keys = replaced(replaced(cell, "`", ""), ", ", " ");
            std::ranges::for_each(wordsOf(keys), [&](auto word) { listed.emplace(word); });
            listed.emplace(trimmed(replaced(cell, "`", "")));
        }
    }
    for (const Command& command : allCommands()) {
        for (const std::string_view key : wordsOf(command.keys.label)) {
            EXPECT_TRUE(key == "or" || listed.contains(std::string(key))) << key;
        }
    }
}

TEST_F(Controls, AnEditThatThrowsOrChangesNothingLeavesNoTrace) {
    state.edit([](Scene&) {});
    EXPECT_THROW(state.edit([](Scene& scene) {
        scene.samples = 4;
        throw InputError("bad");
    }),
                 InputError);
    EXPECT_EQ(state.document.scene(), defaultScene());
    EXPECT_EQ(state.document.revision(), 0);
    EXPECT_FALSE(state.document.touched());
    state.edit([](Scene& scene) { scene.samples = 4; });
    EXPECT_EQ(state.document.revision(), 1);
}

TEST_F(Controls, ARefusedValueStaysInItsFieldUntilAnotherSceneOpens) {
    for (const char* setting : {"stretch", "rotation"}) {
        state.ui.typing = {setting, setting, "-2"};
        state.applyTyping();
        EXPECT_TRUE(state.ui.refused.contains("stretch"));
    }
    state.open(presetScene("rabbit"));
    EXPECT_TRUE(state.ui.refused.empty());
}

TEST_F(Controls, TheMapShowsTheSeedOfASceneThatOpens) {
    state.open(sceneWith({{"plane", "parameter"}, {"center", "-1.765"}, {"span", "0.1"}}));
    state.open(defaultScene());
    EXPECT_TRUE(state.shownMap().view.isWithin(defaultScene().seed, 0.5));
}

TEST_F(Controls, OneDriverTakesThePlaceOfAnother) {
    runNow(state, Action::AddKeyframe);
    runNow(state, Action::AddKeyframe);
    key(GLFW_KEY_SPACE);
    EXPECT_TRUE(state.motion.isDrivenBy<Tour>());
    runNow(state, Action::PlayFilm);
    EXPECT_TRUE(state.films.player().playing());
    key(GLFW_KEY_D);
    EXPECT_TRUE(state.motion.isDrivenBy<Dive>());
    state.open(presetScene("rabbit"));
    EXPECT_TRUE(state.motion.isDrivenBy<ByHand>());
}

TEST_F(Controls, AFailedSaveHoldsBackOnlyAQuitThatComesTooSoonToReadWhy) {
    for (const double later : {1.0, 10.0}) {
        state.requests.failedSaveTime = state.now;
        state.now += later;
        key(GLFW_KEY_Q, GLFW_MOD_CONTROL);
        EXPECT_EQ(state.quitting(), later > 5);
    }
}

TEST(Comparison, TimesTheSameNumberOfFramesAndGivesNoNumberToAPathThatCannotRun) {
    Comparison comparison;
    for (const bool shares : {true, false}) {
        std::map<Path, int> frames;
        for (comparison.start(shares); const auto path = comparison.measuring();) {
            ++frames[*path];
            comparison.record(*path,
                              {.kernel = 0.01, .transfer = *path == Path::Readback ? 0.09 : 0});
        }
        EXPECT_EQ(frames[Path::ZeroCopy], shares ? frames[Path::Readback] : 0);
        EXPECT_EQ(comparison.result()->seconds[0], shares ? std::optional(0.01) : std::nullopt);
        EXPECT_NEAR(comparison.result()->seconds[1].value(), 0.1, 1e-9);
    }
}

TEST_F(Controls, AFormulaZoomsOnAndExplainsWhatItLacks) {
    state.open(presetScene("celtic"));
    input.handle(ScrollEvent{0, 200});
    settle();
    EXPECT_LT(state.document.scene().view.span.log2(), -70);
    EXPECT_THAT(state.notices.all(), testing::IsEmpty());
    for (const int code : {GLFW_KEY_B, GLFW_KEY_T}) {
        key(code);
    }
    ASSERT_EQ(state.notices.all().size(), 2U);
    EXPECT_THAT(state.notices.all().back().text, HasSubstr("no conj, abs"));
    EXPECT_FALSE(state.document.scene().boundary || state.document.scene().isParameterPlane());
}

TEST_F(Controls, AFormulaTooLongForDepthStopsTheZoomAndSaysWhy) {
    std::string formula = "z^2 + c";
    for (int term = 2; term < 40; ++term) {
        formula += fmt::format(" + sin({} z)/1000", term);
    }
    state.open(sceneWith({{"formula", formula}}));
    input.handle(ScrollEvent{0, 200});
    settle();
    EXPECT_GT(state.document.scene().view.span.log2(), -5);
    ASSERT_FALSE(state.notices.all().empty());
    EXPECT_THAT(state.notices.all().back().text,
                testing::AllOf(HasSubstr("float runs out"), HasSubstr("more than 240 operations")));
    key(GLFW_KEY_D);
    EXPECT_FALSE(state.motion.diving());
}

TEST_F(Controls, ASceneThatNeedsAnUnnamedFormulaFileIsNotOpened) {
    state.open(sceneWith({{"formula", "theirs.cl"}}));
    EXPECT_EQ(state.document.scene(), defaultScene());
    EXPECT_EQ(state.ui.missingFormula.value().formula.name(), "theirs.cl");
}

TEST_F(Controls, EscapeCallsOffADialogThatHasNotOpenedYet) {
    state.ui.layout.fullscreen = true;
    key(GLFW_KEY_G);
    perform(state, Action::Proof);
    ASSERT_THAT(state.requests.actions, testing::ElementsAre(Action::Gallery, Action::Proof));
    key(GLFW_KEY_ESCAPE);
    EXPECT_THAT(state.requests.actions, testing::IsEmpty());
    EXPECT_TRUE(state.ui.layout.fullscreen);
}

TEST_F(Controls, AFormulaWithoutASeedOnlyGoesBackToItsOwnPlane) {
    for (const auto& [text, own] :
         {std::pair("frm:A { z = 1/pixel: z = z*z + p1, |z| < 4 }", Plane::Parameter),
          std::pair("z^2 - 1", Plane::Julia)}) {
        Scene scene = withFormula(defaultScene(), Formula(text));
        ASSERT_EQ(scene.plane, own) << text;
        scene.plane = otherPlane(own);
        state.open(scene);
        for (int press = 0; press < 2; ++press) {
            key(GLFW_KEY_V);
            settle();
            EXPECT_EQ(state.document.scene().plane, own) << text;
        }
    }
}

TEST_F(Controls, TheMapInTheCornerKeepsTheRulesOfEntries) {
    Scene scene = defaultScene();
    scene.style = {.mapping = Mapping::Entries};
    scene.style.entries.decomposition = 8;
    state.open(scene);
    EXPECT_EQ(state.shownMap().style, scene.style);
}

TEST_F(Controls, ADiveThatCannotStartNamesTheCause) {
    state.open(
        withFormula(defaultScene(), Formula("frm:A { z = pixel: z = z*z + w, w = z, |z| < 4 }")));
    EXPECT_THAT(commandFor(Action::Dive).whyNot(state), testing::HasSubstr("carries more than z"));
}

}  // namespace
}  // namespace juliascope
