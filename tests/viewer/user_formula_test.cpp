#include <csignal>

#include "formats/open.hpp"
#include "render/formulas/files/formula_code.hpp"
#include "support/fixtures.hpp"
#include "support/viewer_process.hpp"
#include "viewer/jobs/autosaver.hpp"

namespace juliascope {
namespace {

constexpr const char* squaring = "Complex iterate(Complex z, Complex c) { return csqr(z) + c; }";

/// A formula that does `harm` for seeds above the real axis by more than `above`.
std::string harmful(const std::string& harm, const std::string& above = "-1000") {
    return "Complex iterate(Complex z, Complex c) {\n if (c.y > " + above + ") {" + harm +
           "}\n return csqr(z) + c; }";
}

constexpr const char* endlessLoop = "volatile int spin = 1; while (spin) {}";
constexpr const char* strayWrite = "*(volatile global int*)(size_t)(16 + (z.x > 1e30)) = 1;";

/// A GPU that such a kernel has stuck may be the one that shows the desktop.
bool mayRunHarmfulKernels() {
    return testPrograms().compute().device().isCpu;
}

class WindowWorkFormula : public WindowTest {
protected:
    void save(const std::string& text) const { static_cast<void>(folder.with("mine.cl", text)); }

    [[nodiscard]] std::string drawn(const std::string& text) const {
        return rendered(folder.with("a.toml", "version = 3\nresolution = '200x150'"),
                        {"--formula", folder.with("other/mine.cl", text)})
            .rgb;
    }

    static void expectOnScreen(const ViewerProcess& viewer, const std::string& picture) {
        EXPECT_TRUE(
            eventually([&] { return largestDifference(viewer.pixels().rgb, picture) <= 1; }));
    }

    TemporaryFolder folder;
    Words flags{"--formula", folder.with("mine.cl", squaring), "--no-animate"};
};

TEST_F(WindowWorkFormula, IsReloadedWithItsIncludesAndAMistakeKeepsTheLastGoodPicture) {
    const std::string text =
        "Complex iterate(Complex z, Complex c) { return cpown(z, POWER) + c; }";
    const auto setPower = [&](const std::string& power) {
        return folder.with("power.h", "#define POWER " + power + "\n");
    };
    setPower("2");
    save("#include \"power.h\"\n" + text);
    ViewerProcess viewer(flags + Words{"--no-panel", "--resolution=200x150"});
    const std::string squared = drawn("#define POWER 2\n" + text);
    const std::string cubed = drawn("#define POWER 3\n" + text);
    ASSERT_NE(cubed, squared);
    expectOnScreen(viewer, squared);
    setPower("3");
    expectOnScreen(viewer, cubed);

    viewer.send("key h");
    viewer.waitFor([](const Inspection& seen) { return seen.still && says(seen, "Span"); });
    setPower("3 oops");
    viewer.waitForText("power.h:1");  // With no input to wake the window.
    viewer.send("key h key s");
    expectOnScreen(viewer, cubed);
    viewer.quit();
    EXPECT_EQ(readPng(viewer.folder() / "julia.png").rgb, cubed);
}

TEST_F(WindowWorkFormula, UndoGoesBackToAnEarlierFile) {
    ViewerProcess viewer({"--no-animate", "--resolution=200x150", "--no-panel"});
    const std::string cubing = "Complex iterate(Complex z, Complex c) { return cpown(z, 3) + c; }";
    viewer.drop(folder.with("a.cl", squaring));
    expectOnScreen(viewer, drawn(squaring));
    viewer.drop(folder.with("b.cl", cubing));
    expectOnScreen(viewer, drawn(cubing));
    viewer.send("key ctrl+z key s");
    EXPECT_EQ(viewer.quit().formula.name(), "a.cl");
    EXPECT_EQ(readPng(viewer.folder() / "julia.png").rgb, drawn(squaring));
}

TEST_F(WindowWorkFormula, APictureKeepsItsVersionUntilTheFileIsSavedAgain) {
    const auto adding = [](const std::string& usual) {
        return "PARAMETER(p, " + usual +
               ", 0)\nComplex iterate(Complex z, Complex c) { return csqr(z) + c + p; }";
    };
    save(adding("0"));
    ViewerProcess viewer(flags + Words{"--no-panel", "--resolution=200x150"});
    const std::string first = drawn(adding("0"));
    const std::string second = drawn(adding("0.25"));
    ASSERT_NE(first, second);
    expectOnScreen(viewer, first);
    viewer.send("key s");
    ASSERT_TRUE(eventually([&] { return fs::exists(viewer.folder() / "julia.png"); }));

    save(adding("0.25"));
    expectOnScreen(viewer, second);
    viewer.drop(viewer.folder() / "julia.png");
    viewer.waitFor([](const Inspection& seen) {
        return seen.still && seen.scene.parameters.at("p").value() == 0.0;
    });
    expectOnScreen(viewer, first);

    save(adding("0.25") + "// Saved again.");
    expectOnScreen(viewer, second);
    EXPECT_EQ(viewer.quit().parameters.at("p").value(), 0.25);
}

TEST_F(WindowWorkFormula, AMissingVersionIsAskedForAndAnotherNeedsConsent) {
    const std::string picture = folder / "theirs.png";
    ASSERT_EQ(runJuliascope({"render", "--formula", folder / "mine.cl", "--resolution=400x300",
                             "--samples=1", "--seed=-1", "-o", picture},
                            {"XDG_DATA_HOME=" + folder / "their data"})
                  .status,
              0);
    ViewerProcess viewer({picture});
    static_cast<void>(viewer.control("Find the file\u2026"));
    viewer.drop(folder.with("other/mine.cl", squaring + std::string(" // Another.")));
    static_cast<void>(viewer.control("Use it anyway"));
    viewer.drop(folder / "mine.cl");
    viewer.waitFor([](const Inspection& seen) { return seen.still && !says(seen, "needs"); });
    EXPECT_EQ(viewer.quit(), openFile(picture).scene);
}

TEST_F(WindowWorkFormula, APictureOfTheEarlierReleaseTakesItsOwnFileAndAsksAboutAnother) {
    const std::string own = fixture("version-2/petals.cl");
    if (!fs::exists(own)) {
        GTEST_SKIP() << "the source tree is not here";
    }
    ViewerProcess viewer({fixture("version-2/scenes/formula-file.png")});
    static_cast<void>(viewer.control("Find the file\u2026"));
    viewer.drop(folder.with("other/petals.cl", squaring));
    static_cast<void>(viewer.control("Use it anyway"));
    viewer.drop(own);
    viewer.waitFor([](const Inspection& seen) { return seen.still && !says(seen, "needs"); });
    EXPECT_EQ(viewer.quit().formula.version(), FormulaCode::read(own)->version);
}

class WindowWorkHarm : public WindowWorkFormula {
protected:
    void SetUp() override {
        WindowWorkFormula::SetUp();
        if (!IsSkipped() && !mayRunHarmfulKernels()) {
            GTEST_SKIP() << "kernels that hang or crash are run only on a CPU";
        }
    }

    /// Beyond the seed map, so that no trial meets it.
    static void goToHarmfulSeed(const ViewerProcess& viewer) {
        viewer.waitUntilStill();
        viewer.send("key k");
        viewer.type("Seed", "20i\n");
    }
};

TEST_F(WindowWorkHarm, AFormulaThatCrashesOrNeverEndsIsRefusedWhileTheWindowGoesOn) {
    ViewerProcess viewer(flags);
    const Scene scene = viewer.waitUntilStill().scene;
    save(harmful(strayWrite));
    viewer.waitForText("mine.cl crashed");
    save(harmful(endlessLoop));
    viewer.waitForText("mine.cl did not end");
    viewer.send("key p key ctrl+z");
    EXPECT_EQ(viewer.quit(), scene);
}

TEST_F(WindowWorkHarm, OneThatCrashesLaterLeavesANewWindowWithTheLastGoodSceneAndItsHistory) {
    save(harmful(strayWrite, "10"));
    ViewerProcess viewer(flags);
    const Scene first = viewer.waitUntilStill().scene;
    viewer.send("key p");
    const Scene good =
        viewer.waitFor([&](const Inspection& seen) { return seen.still && seen.scene != first; })
            .scene;
    goToHarmfulSeed(viewer);
    viewer.waitForText("mine.cl crashed");
    viewer.findWindow();
    EXPECT_EQ(viewer.waitUntilStill().scene, good);
    viewer.send("key k");
    viewer.waitForText("Keyframe 2");
    // Back through both keyframes and the palette, and never through the harmful seed.
    viewer.send("key ctrl+z key ctrl+z key ctrl+z");
    EXPECT_EQ(viewer.quit(), first);
}

TEST_F(WindowWorkHarm, OneThatFailsAtASeedIsTriedAgainAtAnother) {
    save(harmful(strayWrite, "10"));
    ViewerProcess viewer(flags + Words{"--seed=20i"});
    viewer.waitForText("mine.cl crashed");
    viewer.type("Seed", "-1\n");
    viewer.waitForText("Trying mine.cl");
    viewer.waitFor([](const Inspection& seen) { return seen.still && says(seen, "period 2"); });
}

TEST_F(WindowWorkHarm, QuittingAndSignalsEndOneThatHangsLater) {
    save(harmful(endlessLoop, "10"));
    for (const bool bySignal : {false, true}) {
        const TemporaryFolder state;
        ViewerProcess viewer(flags, {"XDG_STATE_HOME=" + state.path().string()});
        goToHarmfulSeed(viewer);
        ASSERT_TRUE(eventually([&] {
            const auto files = Autosaver::filesIn(state / "juliascope/workspaces");
            return !files.empty() && readWorkspace(files.front()).scene.seed.text() == "0+20i";
        }));
        if (bySignal) {
            kill(viewer.process().id(), SIGTERM);
        } else {
            viewer.send("key ctrl+q");
        }
        const Finished result = viewer.wait();
        EXPECT_EQ(result.status, bySignal ? 128 + SIGTERM : 0) << result.errors;
        EXPECT_EQ(openFile(viewer.folder() / "scene.toml").scene.seed.text(), "0+20i");
    }
}

class ProgramHarm : public testing::Test {
protected:
    void SetUp() override {
        if (!mayRunHarmfulKernels()) {
            GTEST_SKIP() << "kernels that hang or crash are run only on a CPU";
        }
    }

    [[nodiscard]] Words command(const std::string& name, const std::string& output,
                                const std::string& text) const {
        return {name, "--resolution=64x48", "--formula", formulas.with("mine.cl", text),
                "-o", folder / output};
    }

    TemporaryFolder folder;
    TemporaryFolder formulas;
};

TEST_F(ProgramHarm, RenderNamesTheFormulaAndLeavesNoFile) {
    const std::string overflow =
        "volatile float huge[40000000]; huge[(int)fabs(z.x) % 2] = 1; z.x += huge[0];";
    for (const auto& [harm, message] :
         {std::pair<std::string, std::string>{strayWrite, "mine.cl crashed"},
          {overflow, "mine.cl crashed"},
          {endlessLoop, "mine.cl did not end"}}) {
        const Finished result = runJuliascope(command("render", "out.png", harmful(harm)));
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.errors, HasSubstr(message));
        EXPECT_THAT(folder.names(), testing::IsEmpty());
    }
}

TEST_F(ProgramHarm, ASecondSignalEndsItAtOnce) {
    // The seed goes round a circle from 0.156, so the first frame is harmless and the second not.
    const Words film = command("animate", "frames/", harmful(endlessLoop, "0.16")) +
                       Words{"--fps=4", "--duration=1"};
    ASSERT_EQ(runJuliascope(film + Words{"--part=1/4"}).status, 0);
    Process process(juliascopeCommand(film + Words{"--part=2/4"}));
    ASSERT_TRUE(eventually([&] { return folder.names().size() == 3; }));
    kill(process.id(), SIGHUP);
    kill(process.id(), SIGTERM);
    EXPECT_EQ(process.wait(), 128 + SIGTERM);
    EXPECT_THAT(folder.names(), testing::ElementsAre("frames", "frames/frame-000000.png"));
}

}  // namespace
}  // namespace juliascope
