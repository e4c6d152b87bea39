
#include "formats/open.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

class ProgramFormula : public testing::Test {
protected:
    Finished render(const Words& flags) {
        return runJuliascope(Words{"render", "--resolution=96x64", "-o", folder / "out.png"} +
                             flags);
    }

    TemporaryFolder folder;
};

TEST_F(ProgramFormula, TheGuidesExampleDrawsASet) {
    const fs::path guide = fs::path(__FILE__).parent_path() / "../../docs/formulas.md";
    if (!fs::exists(guide)) {
        GTEST_SKIP() << "the source tree is not here";
    }
    const std::string text = readText(guide);
    const std::size_t start = text.find("```c\n") + 5;
    const std::string file =
        folder.with("rings.cl", text.substr(start, text.find("```", start) - start));
    ASSERT_THAT(text, HasSubstr("--formula rings.cl --seed -1 --param p=0.01i"));
    ASSERT_EQ(render({"--formula", file, "--seed", "-1", "--param=p=0.01i", "--samples=1",
                      "--interior=flat"})
                  .status,
              0);
    const std::string picture = readPng(folder / "out.png").rgb;
    // Unlike the basilica, which is black there, it has a hole about its pole at 0.
    ASSERT_EQ(render({"--seed", "-1", "--samples=1", "--interior=flat"}).status, 0);
    const std::size_t middle = 3 * (32 * 96 + 48);
    EXPECT_EQ(readPng(folder / "out.png").rgb.substr(middle, 3), std::string(3, '\0'));
    EXPECT_NE(picture.substr(middle, 3), std::string(3, '\0'));
}

TEST_F(ProgramFormula, AMistakeIsReportedInTheUsersOwnFileAndLine) {
    const std::string header = folder.with(
        "my dir/parts.h", "\xEF\xBB\xBF// one\r\nComplex twice(Complex z) { return zed; }\r\n");
    for (const auto& [text, place] :
         {std::pair{"\n#include \"parts.h\"\nComplex iterate(Complex z, Complex c) { return z; }",
                    "parts.h:2"},
          {"#include \"complex.cl\"\n\nComplex iterate(Complex z, Complex c) { return q; }",
           "mine.cl:3"},
          {"Complex iterate(Complex z, Complex c) {\nreturn z;\n", "mine.cl:2"},
          {"#include \"gone.h\"", "mine.cl:1: cannot find"}}) {
        const Finished result = render({"--formula", folder.with("my dir/mine.cl", text)});
        EXPECT_EQ(result.status, 2);
        EXPECT_THAT(result.errors, HasSubstr(place));
    }
    EXPECT_FALSE(fs::exists(folder / "out.png"));
}

TEST_F(ProgramFormula, ASceneNamesItsFileButNeverCompilesIt) {
    const std::string file =
        folder.with("mine.cl", "Complex iterate(Complex z, Complex c) { return csqr(z) + c; }");
    ASSERT_EQ(render({"--formula", file}).status, 0);
    const std::string png = readFile(folder / "out.png");
    EXPECT_THAT(
        png, testing::AllOf(HasSubstr("formula = \"mine.cl\""), testing::Not(HasSubstr("csqr"))));
    const Finished refused =
        runJuliascope({"render", "out.png", "-o", "again.png"},
                      {"-C", folder.path(), "XDG_DATA_HOME=" + folder / "stranger"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.errors, HasSubstr("--formula mine.cl"));
    ASSERT_EQ(render({folder / "out.png", "--formula", file}).status, 0);
    EXPECT_EQ(readFile(folder / "out.png"), png);
}

TEST_F(ProgramFormula, SaysWhatAFormulaLacks) {
    const std::string file =
        folder.with("mine.cl", "Complex iterate(Complex z, Complex c) { return csin(z); }");
    const Finished tooDeep = render({"--formula", file, "--span=1e-20"});
    EXPECT_EQ(tooDeep.status, 2);
    EXPECT_THAT(tooDeep.errors, HasSubstr("runs out"));
    const Finished plotted = render({"--formula=cubic", "--boundary=on"});
    EXPECT_EQ(plotted.status, 0);
    EXPECT_THAT(plotted.errors, HasSubstr("only for z"));
    EXPECT_EQ(openFile(folder / "out.png").scene.seed, presetScene("cubic").seed);
}

TEST(ProgramFormulaFlags, ParametersMayBeRepeatedAndMustExist) {
    const TemporaryFolder folder;
    const std::string file = folder.with("two.cl", R"(PARAMETER(a, 0, 0) PARAMETER(b, 0, 0)
        Complex iterate(Complex z, Complex c) { return csqr(z) + a + b; })");
    const Words render{"render", "--resolution=40x30", "--iterations=20", "-o"};
    ASSERT_EQ(runJuliascope(render + Words{folder / "a.npy", "--formula", file, "--param=a=-0.5",
                                           "--param", "b=0.25i"})
                  .status,
              0);
    ASSERT_EQ(runJuliascope(render + Words{folder / "b.npy", "--seed=-0.5+0.25i"}).status, 0);
    EXPECT_EQ(readFile(folder / "a.npy"), readFile(folder / "b.npy"));

    EXPECT_THAT(
        runJuliascope(render + Words{folder / "c.npy", "--formula", file, "--param=a=-0,5"}).errors,
        HasSubstr("--param: "));
    const Finished stray =
        runJuliascope(render + Words{folder / "c.npy", "--formula", file, "--param=q=1"});
    EXPECT_EQ(stray.status, 2);
    EXPECT_THAT(stray.errors, HasSubstr("--param: two.cl has no parameter 'q'; it has a; b"));
}

TEST_F(ProgramFormula, AMisspelledParameterInASceneIsRefused) {
    const Finished misspelled =
        render({folder.with("a.toml", "formula = 'phoenix'\nparam.P = '0.3'")});
    EXPECT_EQ(misspelled.status, 2);
    EXPECT_THAT(misspelled.errors, HasSubstr("phoenix has no parameter 'P'; it has p"));

    const std::string film =
        "[[keyframe]]\ntime = 0\nformula = 'phoenix'\n[[keyframe]]\ntime = 1\n";
    EXPECT_THAT(render({folder.with("film.toml", film + "param.P = '0.3'")}).errors,
                HasSubstr("param: phoenix has no parameter 'P'"));
    EXPECT_EQ(render({folder / "a.toml", "--formula=lambda"}).status, 0);
}

TEST(ProgramFindRay, PrintsTheLandingPointOrWhatIsWrong) {
    EXPECT_EQ(run({programPath().parent_path() / "juliascope", "find", "ray", "1/6"}).output,
              "0+1i\n");
    for (const char* angle : {"one", "1/1000003"}) {
        EXPECT_EQ(run({programPath().parent_path() / "juliascope", "find", "ray", angle}).status,
                  2);
    }
}

}  // namespace
}  // namespace juliascope
