#include <csignal>
#include <cstring>
#include <set>

#include "base/text.hpp"
#include "formats/open.hpp"

#include "support/support.hpp"

namespace juliascope {
namespace {

class ProgramExport : public testing::Test {
protected:
    Finished inFolder(const Words& arguments, const Words& environment = {}) {
        return runJuliascope(arguments, Words{"-C", folder.path()} + environment);
    }

    static Words shortAnimation() {
        return {"animate", "--preset=deep-100", "--resolution=65x37", "--duration=1", "--fps=7"};
    }

    TemporaryFolder folder;
};

TEST_F(ProgramExport, APngReopensWithEveryDigit) {
    ASSERT_EQ(inFolder({"render", "--preset=deep-1000", "--rotation=12.3", "--resolution=64x40",
                        "-o", "a.png", "--save-scene=a.toml"})
                  .status,
              0);
    ASSERT_EQ(inFolder({"render", "a.png", "-o", "b.png"}).status, 0);
    EXPECT_EQ(readFile(folder / "a.png"), readFile(folder / "b.png"));
    EXPECT_EQ(openFile(folder / "a.toml").scene.view.center, presetScene("deep-1000").view.center);
}

TEST_F(ProgramExport, SixteenBitsHaveMoreLevelsOfTheSamePicture) {
    const Words flags{"render", "--resolution=300x200", "--samples=1"};
    ASSERT_EQ(inFolder(flags + Words{"-o", "8.png"}).status, 0);
    ASSERT_EQ(inFolder(flags + Words{"-o", "16.png", "--bit-depth=16"}).status, 0);
    const std::string coarse = readPng(folder / "8.png").rgb;
    std::vector<std::uint16_t> fine(coarse.size());
    std::memcpy(fine.data(), readPng(folder / "16.png", 16).rgb.data(), 2 * fine.size());
    std::string rounded;
    for (const int level : fine) {
        rounded += static_cast<char>((level + 128) / 257);
    }
    EXPECT_LE(largestDifference(rounded, coarse), 1);
    EXPECT_GT(std::set(fine.begin(), fine.end()).size(), 10'000U);
}

TEST_F(ProgramExport, APosterMayBeWiderThanAnyImage) {
    // Under seed 0, exactly the points outside the unit circle escape.
    ASSERT_EQ(inFolder({"render", "--seed=0", "--span=0.0001220703125", "--resolution=65536x2",
                        "--iterations=99", "-o", "a.npy"})
                  .status,
              0);
    std::vector<std::int32_t> row(65'536);
    std::memcpy(row.data(), &readFile(folder / "a.npy")[128], 4 * row.size());
    EXPECT_EQ(std::ranges::find(row, -1) - row.begin(), 16'384);
    EXPECT_EQ(std::ranges::count(row, -1), 32'768);
}

TEST_F(ProgramExport, AFullDiskOrCtrlCLeavesTheOldFileAndNoOther) {
    const std::string old = folder.with("out.png", "old");
    const Words command{"render", "--resolution=640x480", "-o", old};
    ASSERT_EQ(runJuliascope({"render", "--resolution=64x48", "-o", folder / "warm.png"}).status, 0);
    fs::remove(folder / "warm.png");
    const Finished full = run(Words{"prlimit", "--fsize=200000"} +
                              juliascopeCommand(command + Words{"--resolution=4k"}));
    EXPECT_EQ(full.status, 1);
    EXPECT_THAT(full.errors, HasSubstr("cannot write " + old));

    Process endless(juliascopeCommand(command + Words{"--preset=siegel", "--iterations=1e9"}));
    ASSERT_TRUE(eventually([&] { return folder.names().size() == 2; }));
    kill(endless.id(), SIGTERM);
    EXPECT_EQ(endless.wait(), 128 + SIGTERM);
    EXPECT_THAT(folder.names(), testing::ElementsAre("out.png"));
    EXPECT_EQ(readFile(old), "old");
}

TEST_F(ProgramExport, AnOutputThatCannotBeWrittenIsFoundBeforeRendering) {
    const Words endless{"--preset=siegel", "--iterations=1e9"};
    EXPECT_THAT(inFolder(Words{"render", "-o", "absent/a.png"} + endless).errors,
                HasSubstr("cannot write absent/a.png"));
    EXPECT_THAT(inFolder(Words{"animate", "-o", "absent/a.mp4"} + endless).errors,
                HasSubstr("cannot write absent/a.mp4"));
}

TEST_F(ProgramExport, PartsEqualASingleRunAndARerunSkipsWhatIsDone) {
    ASSERT_EQ(inFolder(shortAnimation() + Words{"-o", "whole/"}).status, 0);
    for (const char* part : {"3/3", "1/3", "2/3"}) {
        ASSERT_EQ(inFolder(shortAnimation() + Words{"-o", "parts/", "--part", part}).status, 0);
    }
    ASSERT_EQ(folder.names().size(), 16U);
    const auto written = fs::last_write_time(folder / "parts/frame-000003.png");
    fs::copy_file(folder / "parts/frame-000001.png", folder / "parts/frame-000002.png",
                  fs::copy_options::overwrite_existing);
    fs::remove(folder / "parts/frame-000006.png");
    ASSERT_EQ(inFolder(shortAnimation() + Words{"-o", "parts/"}).status, 0);
    EXPECT_EQ(fs::last_write_time(folder / "parts/frame-000003.png"), written);
    EXPECT_EQ(run({"diff", "-r", folder / "whole", folder / "parts"}).status, 0);
}

TEST_F(ProgramExport, AFrameThatIsCutShortOrDamagedIsRedrawn) {
    const Words command = shortAnimation() + Words{"-o", "d/"};
    ASSERT_EQ(inFolder(command).status, 0);
    fs::copy(folder / "d", folder / "whole");
    fs::resize_file(folder / "d/frame-000000.png", 0);
    fs::resize_file(folder / "d/frame-000001.png",
                    fs::file_size(folder / "d/frame-000001.png") - 1);
    std::string png = readFile(folder / "d/frame-000002.png");
    png[png.find("IDAT") + 20] ^= 1;
    static_cast<void>(folder.with("d/frame-000002.png", png));
    ASSERT_EQ(inFolder(command).status, 0);
    EXPECT_EQ(run({"diff", "-r", folder / "whole", folder / "d"}).status, 0);
}

TEST_F(ProgramExport, FramesAreRedrawnWhenTheFormulaChangesButNotWhenItMoves) {
    const std::string frame = folder / "d/frame-000000.png";
    const auto draw = [&](const std::string& formula) {
        const Finished result = inFolder({"animate", "--formula", formula, "--resolution=32x20",
                                          "--samples=1", "--duration=1", "--fps=1", "-o", "d/"});
        EXPECT_EQ(result.status, 0) << result.errors;
        return readPng(frame).rgb;
    };
    static_cast<void>(folder.with("a/power.h", "#define POWER(z) csqr(z)\n"));
    const std::string formula =
        folder.with("a/own.cl",
                    "#include \"power.h\"\n"
                    "Complex iterate(Complex z, Complex c) { return POWER(z) + c; }\n");
    const std::string first = draw(formula);
    const auto written = fs::last_write_time(frame);
    fs::rename(folder / "a", folder / "b");
    draw("b/own.cl");
    EXPECT_EQ(fs::last_write_time(frame), written);

    static_cast<void>(folder.with("b/power.h", "#define POWER(z) cmul(z, csqr(z))\n"));
    EXPECT_NE(draw("b/own.cl"), first);
    EXPECT_THAT(readFile(frame),
                testing::Not(testing::AnyOf(HasSubstr("POWER"), HasSubstr("b/own"))));
}

TEST_F(ProgramExport, AShorterFilmNamesTheOldFramesAndDeletesNone) {
    const Words command = shortAnimation() + Words{"-o", "d/"};
    static_cast<void>(folder.with("d/frame-000099.txt", "no frame"));
    EXPECT_EQ(inFolder(command).errors, "");
    const Finished shorter = inFolder(command + Words{"--fps=15/2", "--duration=0,5"});
    EXPECT_EQ(shorter.status, 0);
    EXPECT_THAT(shorter.errors,
                testing::AllOf(HasSubstr("3 older frames"), HasSubstr("frame-000004.png")));
    EXPECT_EQ(folder.names().size(), 9U);
}

TEST_F(ProgramExport, VideosAreTaggedAndTheManualsCommandGivesTheSameColours) {
    const fs::path recipes = fs::path(__FILE__).parent_path() / "../../docs/recipes.md";
    if (run({"env", "ffprobe", "-version"}).status != 0 || !fs::exists(recipes)) {
        GTEST_SKIP() << "there is no ffmpeg, or the source tree is not here";
    }
    const Words flags{"animate",         folder.with("red.map", "220 30 30\n"),
                      "--center=50",     "--resolution=65x37",
                      "--duration=1/30", "-o"};
    for (const char* output : {"own.mp4", "own.webm", "frames/"}) {
        ASSERT_EQ(inFolder(flags + Words{output}).status, 0);
    }
    const std::string manual = readText(recipes);
    const std::size_t start = manual.find("    ffmpeg -framerate");
    const std::string join = manual.substr(start, manual.find("\n\n", start) - start);
    ASSERT_EQ(run({"env", "-C", folder.path(), "sh", "-c", join}).status, 0);

    const std::string red = readPng(folder / "frames/frame-000000.png").rgb.substr(0, 3);
    for (const char* name : {"own.mp4", "own.webm", "dive.mp4"}) {
        const std::string tags =
            run({"ffprobe", "-show_entries",
                 "stream=color_range,color_space,color_transfer,color_primaries", "-of", "csv=p=0",
                 folder / name})
                .output;
        EXPECT_EQ(trimmed(tags), "tv,bt709,iec61966-2-1,bt709") << name;
        const std::string pixels =
            run({"ffmpeg", "-i", folder / name, "-f", "rawvideo", "-pix_fmt", "rgb24", "-"}).output;
        EXPECT_LE(largestDifference(pixels.substr(0, 3), red), 3) << name;
    }
}

TEST_F(ProgramExport, VideosHoldTheFramesUnderAnyName) {
    if (run({"env", "ffmpeg", "-version"}).status != 0) {
        GTEST_SKIP() << "there is no ffmpeg";
    }
    const Words flags{"animate", "--preset=rabbit", "--resolution=160x90", "--duration=1",
                      "--fps=5"};
    ASSERT_EQ(inFolder(flags + Words{"-o", "frames/"}).status, 0);
    const std::string last = readPng(folder / "frames/frame-000004.png").rgb;
    fs::create_directory(folder / "-c:v");
    for (const std::string name : {"-y.mp4", "-c:v/pipe:1 $(x) \u00E9.WEBM", "a%03d.gif"}) {
        const Finished result = inFolder(flags + Words{"--output=" + name});
        ASSERT_EQ(result.status, 0) << result.errors;
        EXPECT_EQ(result.errors, "");
        const std::string pixels = run({"ffmpeg", "-i", "file:" + folder / name, "-f", "rawvideo",
                                        "-pix_fmt", "rgb24", "-"})
                                       .output;
        ASSERT_EQ(pixels.size(), 5 * last.size()) << name;
        EXPECT_LT(meanDifference(pixels.substr(4 * last.size()), last), 4) << name;
    }
    EXPECT_EQ(inFolder(shortAnimation() + Words{"-o", "odd.mp4"}).status, 0);
}

TEST_F(ProgramExport, AnFfmpegThatIsMissingOrDiesIsReportedWithTheWayOut) {
    const TemporaryFolder tools;
    const std::string old = folder.with("out.mp4", "old");
    const Words command = shortAnimation() + Words{"-o", old};
    EXPECT_THAT(runJuliascope(command, {"PATH=" + tools.path().string()}).errors,
                testing::AllOf(HasSubstr("install ffmpeg"), HasSubstr("-o frames/")));

    fs::permissions(tools.with("ffmpeg", "#!/bin/sh\necho no encoder >&2\nexit 3\n"),
                    fs::perms::owner_all);
    const Finished died = runJuliascope(command, {"PATH=" + tools.path().string() + ":/usr/bin"});
    EXPECT_EQ(died.status, 1);
    EXPECT_THAT(died.errors,
                testing::AllOf(HasSubstr("status 3 (no encoder)"), HasSubstr("-o frames/")));
    EXPECT_THAT(folder.names(), testing::ElementsAre("out.mp4"));
    EXPECT_EQ(readFile(old), "old");
}

}  // namespace
}  // namespace juliascope
