#include <fmt/format.h>

#include "formats/native/bookmarks.hpp"
#include "formats/native/library.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/native/workspace.hpp"
#include "formats/open.hpp"
#include "support/fixtures.hpp"

namespace juliascope {
namespace {

// tests/fixtures/version-2 holds one of each kind of file that release 1.1 stored.

class ProgramReleasedFile : public FixtureTest {
protected:
    static fs::path stored(const std::string& name) { return fixture("version-2/" + name); }

    /// What `render` draws now, with a data folder of its own.
    std::string drawn(const Words& arguments) const {
        const Finished result = runJuliascope(Words{"render", "-o", folder_ / "a.png"} + arguments,
                                              {"XDG_DATA_HOME=" + folder_ / "data"});
        EXPECT_EQ(result.status, 0) << result.errors;
        EXPECT_THAT(result.errors, testing::Not(HasSubstr("juliascope:")));  // Drivers may print.
        return readPng(folder_ / "a.png").rgb;
    }

private:
    TemporaryFolder folder_;
};

class ProgramReleasedPicture : public ProgramReleasedFile,
                               public testing::WithParamInterface<const char*> {
protected:
    static fs::path own(const char* extension) {
        return stored(std::string("scenes/") + GetParam() + extension);
    }
};

TEST_P(ProgramReleasedPicture, OpensWhole) {
    const Scene scene = openFile(own(".toml")).scene;
    EXPECT_EQ(openFile(own(".png")).scene, scene);
    expectEveryLineIn(formatScene(scene), readFile(own(".toml")));
    EXPECT_EQ(parseScene(formatScene(scene), "saved"), scene);
}

TEST_P(ProgramReleasedPicture, IsDrawnAsItWas) {
    const bool hasFile = GetParam() == std::string("formula-file");
    expectSamePicture(
        drawn(Words{own(".png")} + (hasFile ? Words{"--formula", stored("petals.cl")} : Words())),
        readPng(own(".png")).rgb);
}

INSTANTIATE_TEST_SUITE_P(Version2, ProgramReleasedPicture,
                         testing::Values("quadratic", "cubic", "quartic", "quintic", "burning-ship",
                                         "tricorn", "lambda", "phoenix", "mcmullen", "magnet",
                                         "newton", "sine", "exponential", "layers",
                                         "parameter-plane", "parameter-plane-deep",
                                         "parameter-plane-formula", "parameters", "entries",
                                         "figure", "formula-file"));

TEST_F(ProgramReleasedFile, AFilmOpensWholeAndPlaysAsItDid) {
    const fs::path file = stored("film/film.toml");
    const Film film = openFile(file).film.value();
    ASSERT_EQ(film.keyframes.size(), 3);
    expectEveryLineIn(formatFilm(film), readFile(file));
    for (const int frame : {0, 3, 6, 9}) {
        SCOPED_TRACE(frame);
        expectSamePicture(drawn({file, "--time", fmt::format("{}", frame / 2.0)}),
                          readPng(stored(fmt::format("film/frame-{:06}.png", frame))).rgb);
    }
}

TEST_F(ProgramReleasedFile, ABlurredFrameOfAFormulaFileOpensWithThatFile) {
    // Its digest is that of all its parts.
    const std::string frame = stored("blurred/frame-000001.png");
    const std::string file = stored("petals.cl");
    EXPECT_EQ(drawn({frame, "--formula", file}),
              drawn({frame, "--formula", file, "--formula-version=latest"}));
}

TEST_F(ProgramReleasedFile, AWorkspaceOpensWhole) {
    const Workspace workspace = readWorkspace(stored("workspace.toml"));
    EXPECT_THAT(workspace.problems, testing::IsEmpty());
    Scene first = openFile(stored("scenes/layers.toml")).scene;
    first.size = {1100, 700};
    ASSERT_EQ(workspace.film->keyframes.size(), 2);
    EXPECT_EQ(workspace.film->keyframes.front().scene, first);
    EXPECT_EQ(workspace.film->keyframes.back().time, 3);
    EXPECT_EQ(workspace.film->keyframes.back().scene, workspace.scene);
    EXPECT_EQ(workspace.scene.seed.text(), "-0.119+0.745i");
    EXPECT_EQ(workspace.scene.style.bottom().palette.name, "glacier 2");
    EXPECT_EQ(workspace.map.value().plane, Plane::Parameter);
    EXPECT_EQ(workspace.layout,
              (Layout{.window = {250, 257, {1100, 700}}, .timeline = true, .sideBySide = true}));
}

TEST_F(ProgramReleasedFile, LibrariesAndBookmarksOpenWhole) {
    const Scene layered = openFile(stored("scenes/layers.toml")).scene;
    const auto looks = LookLibrary::read(stored("data/looks.toml"));
    EXPECT_THAT(looks.all(), testing::ElementsAre(Look{"custom", layered.style.layers}));

    const auto palettes = PaletteLibrary::read(stored("data/palettes.toml"));
    ASSERT_EQ(palettes.all().size(), 1);
    const Palette& palette = palettes.all().front();
    EXPECT_EQ(palette.name, "glacier 2");
    ASSERT_EQ(palette.stops.size(), 8);
    EXPECT_EQ(palette.stops.back(), (ColorStop{0.875, {0x15, 0x17, 0x3d}}));

    const Bookmarks bookmarks = readBookmarks(stored("data/bookmarks"), {});
    EXPECT_THAT(bookmarks.problems, testing::IsEmpty());
    ASSERT_EQ(bookmarks.readable.size(), 1);
    EXPECT_EQ(bookmarks.readable.front().scene.style, layered.style);
    EXPECT_EQ(bookmarks.readable.front().scene.view, layered.view);
}

}  // namespace
}  // namespace juliascope
