#include "formats/open.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

class ProgramTypedFormula : public testing::Test {
protected:
    /// Each user has a data folder of their own.
    [[nodiscard]] Finished attempt(const Words& arguments, const std::string& user = "me") const {
        return runJuliascope(arguments + Words{"--resolution=48x32", "--samples=1"},
                             {"-C", folder.path(), "XDG_DATA_HOME=" + folder / user});
    }

    TemporaryFolder folder;
};

TEST_F(ProgramTypedFormula, APictureASceneAndAFilmCarryTheTextToAnotherUser) {
    const std::string text = "z\u00B3 \u2212 p z + c";
    ASSERT_EQ(attempt({"render", "--formula", text, "--param=p=0.3i", "--seed=0.4+0.5i", "-o",
                       "a.png", "--save-scene=a.toml"})
                  .status,
              0);
    EXPECT_EQ(openFile(folder / "a.png").scene.formula.text(), text);
    for (const char* file : {"a.png", "a.toml"}) {
        ASSERT_EQ(attempt({"render", file, "-o", "b.png"}, "you").status, 0);
        EXPECT_EQ(readPng(folder / "b.png").rgb, readPng(folder / "a.png").rgb);
    }

    const std::string film = folder.with(
        "film.toml", "[[keyframe]]\ntime = 0\nformula = '" + text +
                         "'\nparam.p = '0'\n[[keyframe]]\ntime = 2\nparam.p = '0.6i'\n");
    ASSERT_EQ(attempt({"render", film, "--time=1", "-o", "c.png"}, "you").status, 0);
    EXPECT_LT(
        std::abs(openFile(folder / "c.png").scene.parameters.at("p").value() - Complex(0, 0.3)),
        1e-9);
}

TEST_F(ProgramTypedFormula, AMistakeIsRefusedAndNothingIsWritten) {
    const Finished result = attempt({"render", "--formula=z^2 + 1/2z", "-o", "a.png"});
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.errors, testing::AllOf(HasSubstr("(1/2) z"), HasSubstr("1/(2z)")));
    EXPECT_FALSE(fs::exists(folder / "a.png"));
}

TEST_F(ProgramTypedFormula, ATypedPowerIsItsBuiltInFormulaAtAnyDepth) {
    ASSERT_EQ(attempt({"render", "--preset=deep-cubic", "-o", "a.png"}).status, 0);
    ASSERT_EQ(attempt({"render", "a.png", "--formula=c + z z z", "-o", "b.png"}).status, 0);
    EXPECT_EQ(readPng(folder / "b.png").rgb, readPng(folder / "a.png").rgb);
}

}  // namespace
}  // namespace juliascope
