#include "formats/native/scene_file.hpp"
#include "formats/open.hpp"
#include "formats/outputs/png.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

class ProgramFormulaVersions : public testing::Test {
protected:
    void write(const std::string& usual, const std::string& step) const {
        static_cast<void>(folder.with("step.h", "#define STEP " + step + "\n"));
        static_cast<void>(folder.with(
            "mine.cl", "#include \"step.h\"\nPARAMETER(p, " + usual +
                           ", 0)\nComplex iterate(Complex z, Complex c) { return STEP + c + p; }"));
    }

    [[nodiscard]] Finished attempt(const Words& arguments, const std::string& user = "me") const {
        return runJuliascope(arguments + Words{"--resolution=24x16", "--samples=1"},
                             {"-C", folder.path(), "XDG_DATA_HOME=" + folder / user});
    }

    [[nodiscard]] std::string picture(const Words& flags, const std::string& name = "b.png") const {
        const Finished result = attempt(Words{"render", "-o", name} + flags);
        EXPECT_EQ(result.status, 0) << result.errors;
        return readPng(folder / name).rgb;
    }

    TemporaryFolder folder;
};

TEST_F(ProgramFormulaVersions, WhatWasSavedReopensAfterTheFileChangesOrGoes) {
    write("0", "csqr(z)");
    const std::string first = picture({"--formula=mine.cl", "--save-scene=a.toml"}, "a.png");
    write("0", "cpown(z, 3)");
    EXPECT_EQ(picture({"a.png", "--formula=mine.cl"}), first);
    EXPECT_NE(picture({"a.png", "--formula=mine.cl", "--formula-version=latest"}), first);

    const Finished stranger =
        attempt({"render", "a.png", "--formula=mine.cl", "-o", "c.png"}, "you");
    EXPECT_EQ(stranger.status, 2);
    EXPECT_THAT(stranger.errors, HasSubstr("has not been used here"));

    fs::remove(folder / "mine.cl");
    fs::remove(folder / "step.h");
    EXPECT_EQ(picture({"a.toml"}), first);

    const std::string version = openFile(folder / "a.png").scene.formula.version();
    const std::string archived = "me/juliascope/formulas/" + version + "/mine.cl";
    static_cast<void>(folder.with(archived, readFile(folder / archived) + "// Changed.\n"));
    EXPECT_THAT(attempt({"render", "a.png", "-o", "c.png"}).errors, HasSubstr("has been changed"));
}

TEST_F(ProgramFormulaVersions, ANewDefaultRedrawsFramesAndIsSaved) {
    const Words animate{"animate", "--formula=mine.cl", "--duration=1", "--fps=1", "-o", "d/"};
    const std::string frame = folder / "d/frame-000000.png";
    write("0", "csqr(z)");
    ASSERT_EQ(attempt(animate).status, 0);
    const std::string first = readPng(frame).rgb;
    write("0.25", "csqr(z)");
    ASSERT_EQ(attempt(animate).status, 0);
    EXPECT_NE(readPng(frame).rgb, first);
    EXPECT_EQ(openFile(frame).scene.parameters.at("p").value(), 0.25);
}

TEST_F(ProgramFormulaVersions, APictureWithOnlyADigestFindsItsVersionInTheArchive) {
    write("0", "csqr(z)");
    const std::string first = picture({"--formula=mine.cl"}, "a.png");
    Scene scene = openFile(folder / "a.png").scene;
    scene.formula = scene.formula.name();
    OutputFile old(folder / "old.png");
    PngWriter(old, {{1, 1}, 8, formatScene(scene), readPngFormulaDigest(folder / "a.png")})
        .write("abc");
    old.commit();
    write("0", "cpown(z, 3)");
    EXPECT_EQ(picture({"old.png", "--formula=mine.cl"}), first);

    OutputFile foreign(folder / "foreign.png");
    PngWriter(foreign, {{1, 1}, 8, formatScene(scene), "0123456789abcdef"}).write("abc");
    foreign.commit();
    const Words render{"render", "foreign.png", "--formula=mine.cl", "-o", "c.png"};
    EXPECT_THAT(attempt(render).errors, HasSubstr("--formula-version latest"));
    EXPECT_FALSE(fs::exists(folder / "c.png"));
    EXPECT_EQ(attempt(render + Words{"--formula-version=latest"}).status, 0);
}

TEST(FormulaVersion, IsADigestAndNeverAPath) {
    EXPECT_THAT(refusal([] {
                    sceneWith({{"formula", "a.cl"}, {"formula-version", "../../../../tmp/"}});
                }),
                HasSubstr("16 hexadecimal digits"));
}

}  // namespace
}  // namespace juliascope
