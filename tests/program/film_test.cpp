#include "formats/open.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

class ProgramFilm : public testing::Test {
protected:
    void expectSuccess(const Words& arguments) const {
        const Finished finished =
            run(Words{"env", "-C", folder.path()} + juliascopeCommand(arguments));
        EXPECT_EQ(finished.status, 0) << finished.errors;
    }

    TemporaryFolder folder;
    std::string film = folder.with("film.toml", R"(fps = 4
resolution = "48x32"
samples = 4
[[keyframe]]
[[keyframe]]
time = 1
span = "0.5"
rotation = 30
)");
};

TEST_F(ProgramFilm, AFrameIsTheMomentThatRenderDraws) {
    expectSuccess({"animate", film, "-o", "frames/"});
    expectSuccess({"render", film, "--time=0.75", "-o", "moment.png"});
    EXPECT_EQ(readFile(folder / "moment.png"), readFile(folder / "frames/frame-000003.png"));
    EXPECT_EQ(openFile(folder / "frames/frame-000004.png").scene.view.rotation, 30);
    EXPECT_FALSE(fs::exists(folder / "frames/frame-000005.png"));

    const Finished late = runJuliascope({"render", film, "--time=2", "-o", folder / "late.png"});
    EXPECT_EQ(late.status, 2);
    EXPECT_THAT(late.errors, HasSubstr("--time: expected seconds from 0 to 1"));
}

TEST_F(ProgramFilm, ARerunNoticesTheShutterAndTheBits) {
    const std::string frame = folder / "d/frame-000002.png";
    expectSuccess({"animate", film, "-o", "d/"});
    const std::string sharp = readPng(frame).rgb;
    expectSuccess({"animate", film, "--shutter=1", "-o", "d/"});
    EXPECT_GT(meanDifference(readPng(frame).rgb, sharp), 5);
    const auto written = fs::last_write_time(frame);
    expectSuccess({"animate", film, "--shutter=1", "-o", "d/"});
    EXPECT_EQ(fs::last_write_time(frame), written);
    expectSuccess({"animate", film, "--shutter=1", "--bit-depth=16", "-o", "d/"});
    EXPECT_EQ(readFile(frame).at(24), 16);
}

TEST_F(ProgramFilm, EachKeyframeUsesTheFormulaThatItNames) {
    const std::string body = "Complex iterate(Complex z, Complex c) { return ";
    const std::string a = folder.with("x/a.cl", body + "cmul(z, csqr(z)) + c; }\n");
    const std::string b = folder.with("y/b.cl", body + "csqr(csqr(z)) + c; }\n");
    film = folder.with("two.toml",
                       "fps = 1\nresolution = '24x16'\nsamples = 1\n"
                       "[[keyframe]]\nformula = 'a.cl'\n"
                       "[[keyframe]]\ntime = 1\nformula = 'b.cl'\n");
    EXPECT_THAT(runJuliascope({"animate", film, "--formula", a, "-o", folder / "d/"}).errors,
                HasSubstr("--formula b.cl"));
    expectSuccess({"animate", film, "--formula", a, "--formula", b, "-o", "d/"});
    for (const auto& [frame, formula] :
         {std::pair{"d/frame-000000.png", a}, {"d/frame-000001.png", b}}) {
        expectSuccess(
            {"render", "--formula", formula, "--resolution=24x16", "--samples=1", "-o", "own.png"});
        EXPECT_EQ(readPng(folder / frame).rgb, readPng(folder / "own.png").rgb) << formula;
    }
}

TEST_F(ProgramFilm, TenBitsAndTheFormatsForEditingAreTaggedAndHoldTheFrames) {
    if (run({"env", "ffprobe", "-version"}).status != 0) {
        GTEST_SKIP() << "there is no ffmpeg";
    }
    const Words flags{"animate", film, "--center=3.5", "--bit-depth=10", "-o"};
    expectSuccess({"render", film, "--center=3.5", "-o", "first.png"});
    const std::string first = readPng(folder / "first.png").rgb;
    for (const auto& [name, kind] : {std::pair{"a.mp4", "h264,yuv420p10le"},
                                     {"a.webm", "vp9,yuv420p10le"},
                                     {"a.mov", "prores,yuv422p10le"},
                                     {"a.mkv", "ffv1,yuv444p10le"}}) {
        expectSuccess(flags + Words{name});
        const std::string entries =
            "stream=codec_name,pix_fmt,color_range,color_space,color_transfer,color_primaries";
        EXPECT_THAT(
            run({"ffprobe", "-show_entries", entries, "-of", "csv=p=0", folder / name}).output,
            testing::StartsWith(std::string(kind) + ",tv,bt709,iec61966-2-1,bt709"));
        const std::string pixels =
            run({"ffmpeg", "-i", folder / name, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"}).output;
        ASSERT_EQ(pixels.size(), 5 * first.size()) << name;
        EXPECT_LT(meanDifference(pixels.substr(0, first.size()), first), 3) << name;
    }
    EXPECT_THAT(runJuliascope(flags + Words{folder / "a.gif"}).errors,
                HasSubstr("cannot have 10 bits"));
}

TEST_F(ProgramFilm, AZoomLoopCanBeSavedAndDrawnAgain) {
    expectSuccess({"animate", "--preset=rabbit", "--zoom-loop", "--duration=1", "--fps=2",
                   "--resolution=24x16", "--save-film=loop.toml", "-o", "a/"});
    expectSuccess({"animate", "loop.toml", "-o", "b/"});
    EXPECT_TRUE(fs::exists(folder / "b/frame-000001.png"));
    EXPECT_EQ(run({"diff", "-r", folder / "a", folder / "b"}).status, 0);
}

}  // namespace
}  // namespace juliascope
