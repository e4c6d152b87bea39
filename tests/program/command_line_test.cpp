#include <nlohmann/json.hpp>

#include "base/text.hpp"
#include "platform/environment.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

TEST(ProgramFlags, ABadValueGetsOneLineNamingTheFlagAndStatus2) {
    const TemporaryFolder folder;
    for (const Words& bad : std::vector<Words>{{"--seed", "banana", "complex number"},
                                               {"--center", "1e9", "parts up to"},
                                               {"--span", "0", "1e-10000"},
                                               {"--span", "9e-10001", "1e-10000"},
                                               {"--span", "-1", "1e-10000"},
                                               {"--rotation", "nan", "degrees"},
                                               {"--iterations", "1000000001", "auto or"},
                                               {"--iterations", "0", "auto or"},
                                               {"--samples", "1.5", "whole number"},
                                               {"--palette", "plaid", "dusk"},
                                               {"--coloring", "a\nb", "smooth"},
                                               {"--preset", "none", "rabbit"},
                                               {"--resolution", "5k", "1080p"},
                                               {"--width", "-3", "from 1 to"},
                                               {"--device", "abacus", "index"},
                                               {"--bit-depth", "12", "16"}}) {
        const Finished result = runJuliascope({"render", bad[0], bad[1], "-o", folder / "out.png"});
        EXPECT_EQ(result.status, 2) << bad[0];
        EXPECT_THAT(result.errors, testing::AllOf(HasSubstr(bad[0]), HasSubstr(bad[2])));
        EXPECT_EQ(std::ranges::count(result.errors, '\n'), 1) << result.errors;
    }
    for (const Words& bad : std::vector<Words>{{"--path", "fast"},
                                               {"--vsync", "1"},
                                               {"--frames", "0"},
                                               {"--screenshot", "a.jpg"},
                                               {"--bogus"}}) {
        const Finished result = runJuliascope(bad);
        EXPECT_EQ(result.status, 2) << bad[0];
        EXPECT_THAT(result.errors, HasSubstr(bad[0]));
    }
    EXPECT_THAT(folder.names(), testing::IsEmpty());
}

TEST(ProgramFlags, NegativeNumbersWorkInBothFormsAndOverrideTheFile) {
    const TemporaryFolder folder;
    const std::string file = folder.with("scene.toml", "seed = \"1\"\nwidth = 8\nheight = 8\n");
    for (const Words& flags : {Words{"--seed", "-.5-i", "--center", "-i", "--rotation", "-30"},
                               Words{"--seed=-.5-i", "--center=-i", "--rotation=-30"}}) {
        const Finished result =
            runJuliascope(Words{"render", file, "-o", folder / "out.png"} + flags);
        ASSERT_EQ(result.status, 0) << result.errors;
        EXPECT_THAT(
            readFile(folder / "out.png"),
            HasSubstr("seed = \"-0.5-1i\"\ncenter = \"0-1i\"\nspan = \"2.4\"\nrotation = -30\n"));
        EXPECT_EQ(result.errors, "");
    }
}

TEST(ProgramFlags, ADecimalCommaInAPointIsRefusedWithBothReadings) {
    const TemporaryFolder folder;
    const Words command{"render", "--resolution=8x8", "-o", folder / "out.png"};
    const Finished refused = runJuliascope(command + Words{"--seed", "-0,75"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.errors,
                testing::AllOf(HasSubstr("--seed: "), HasSubstr("'-0.75'"), HasSubstr("'0+75i'")));
    EXPECT_FALSE(fs::exists(folder / "out.png"));
    EXPECT_EQ(runJuliascope(command + Words{"--seed", "0,1"}).errors, "");
}

TEST(ProgramFlags, ASceneMayComeThroughAPipe) {
    const TemporaryFolder folder;
    const Finished result =
        run(Words{"sh", "-c", R"(echo 'resolution = "9x5"' | "$@")", "sh"} +
            juliascopeCommand({"render", "/dev/stdin", "-o", folder / "out.png"}));
    ASSERT_EQ(result.status, 0) << result.errors;
    EXPECT_EQ(readPng(folder / "out.png").size, (Size{9, 5}));
}

TEST(ProgramFlags, AFileWithoutEndIsRefused) {
    const TemporaryFolder folder;
    fs::create_symlink("/dev/zero", folder / "endless.par");
    EXPECT_THAT(runJuliascope({"render", folder / "endless.par", "-o", folder / "out.png"}).errors,
                HasSubstr("limit of 64 MB"));
}

TEST(ProgramMachine, WithoutAptTheRunScriptNamesWhatIsMissing) {
    const fs::path script = fs::path(__FILE__).parent_path() / "../../scripts/run";
    if (!fs::exists(script)) {
        GTEST_SKIP() << "the source tree is not here";
    }
    const TemporaryFolder tools;
    for (const std::string name : {"bash", "dirname", "readlink", "grep"}) {
        fs::create_symlink("/bin/" + name, tools / name);
    }
    fs::permissions(tools.with("c++", "#!/bin/sh\n! grep -q -e mpfr.h -e '<imgui.h'\n"),
                    fs::perms::owner_all);
    const Finished result = run({"env", "-u", "CXX", "PATH=" + tools.path().string(), script});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, HasSubstr("  the program glad\n  MPFR, with mpfr.h\nIt also needs"));
}

TEST(ProgramMachine, GoesOnWhenItsWarningsCannotBeWritten) {
    const TemporaryFolder folder;
    const Words deaf{"sh", "-c", R"("$@" 2>/dev/full)", "sh"};
    const Words render{"render", "--resolution=8x8", "-o", folder / "out.png"};
    const Words warning{folder.with("a.par", "a { type=julia params=-1/0 truecolor=yes }")};
    EXPECT_THAT(runJuliascope(render + warning).errors, HasSubstr("truecolor"));
    EXPECT_EQ(run(deaf + juliascopeCommand(render + warning)).status, 0);
    EXPECT_EQ(run(deaf + juliascopeCommand(render + Words{"--seed=x"})).status, 2);
}

TEST(ProgramMachine, IgnoresARelativeCacheFolder) {
    const TemporaryFolder folder;
    // The driver has a cache of its own, and its own rules.
    const Words environment{
        "-C", folder.path(), "HOME=" + folder / "home", "XDG_CACHE_HOME=relative",
        "POCL_CACHE_DIR=" + (cacheFolder().parent_path() / "pocl/kcache").string()};
    ASSERT_EQ(
        runJuliascope({"render", "--resolution=8x8", "--samples=1", "-o", "a.png"}, environment)
            .status,
        0);
    EXPECT_FALSE(fs::exists(folder / "relative/juliascope"));
    EXPECT_TRUE(fs::exists(folder / "home/.cache/juliascope"));
}

TEST(ProgramFlags, HelpHasExamplesAndVersionANumber) {
    EXPECT_THAT(runJuliascope({"--help"}).output,
                testing::AllOf(HasSubstr("Examples:"), HasSubstr("--no-panel "),
                               HasSubstr("--vsync {on,off}")));
    EXPECT_THAT(runJuliascope({"render", "--help"}).output, HasSubstr("--span"));
    EXPECT_THAT(runJuliascope({"--version"}).output, testing::MatchesRegex("juliascope [0-9.]+\n"));
}

TEST(ProgramFlags, TheManualPageHasThemAll) {
    const fs::path page = fs::path(__FILE__).parent_path() / "../../packaging/linux/juliascope.1";
    if (!fs::exists(page)) {
        GTEST_SKIP() << "the source tree is not here";
    }
    const std::string manual = replaced(readText(page), "\\-", "-");
    for (const Words& command : std::vector<Words>{{},
                                                   {"render"},
                                                   {"animate"},
                                                   {"bench"},
                                                   {"devices"},
                                                   {"find", "center"},
                                                   {"find", "misiurewicz"},
                                                   {"describe"}}) {
        const std::string help =
            replaced(runJuliascope(command + Words{"--help"}).output, ",", " ");
        for (const std::string_view word : wordsOf(help)) {
            if (word.starts_with("--")) {
                EXPECT_THAT(manual,
                            HasSubstr(std::string(word.substr(0, word.find_first_of("{=")))));
            }
        }
    }
}

TEST(ProgramRender, WritesCountsThatNumPyCanRead) {
    const TemporaryFolder folder;
    // Under seed 0 the pixels are 0, 2, 4 and 6, which pass 256 after never, 4, 3 and 2 squarings.
    ASSERT_EQ(runJuliascope({"render", "--seed=0", "--center=3", "--span=2", "--resolution=4x1",
                             "-o", "out.npy"},
                            {"-C", folder.path()})
                  .status,
              0);
    const std::string file = readFile(folder / "out.npy");
    EXPECT_EQ(file.substr(0, 8), std::string("\x93NUMPY\x01\x00", 8));
    EXPECT_THAT(file, HasSubstr("{'descr': '<i4', 'fortran_order': False, 'shape': (1, 4), }"));
    ASSERT_EQ(file.size(), 10U + file[8] + 16);
    std::array<std::int32_t, 4> counts{};
    std::memcpy(counts.data(), &file[file.size() - 16], 16);
    EXPECT_THAT(counts, testing::ElementsAre(-1, 4, 3, 2));
}

TEST(ProgramMachine, WithNoDriverSaysWhatToInstall) {
    const TemporaryFolder empty;
    const Finished result =
        runJuliascope({"render", "-o", empty / "out.png"},
                      {"-u", "OCL_ICD_FILENAMES", "OCL_ICD_VENDORS=" + empty.path().string()});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, HasSubstr("pocl-opencl-icd"));
}

TEST(ProgramMachine, WithNoDisplayPointsToRender) {
    const Finished result =
        runJuliascope({}, {"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-u", "XDG_RUNTIME_DIR"});
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors, HasSubstr("juliascope render"));
}

TEST(ProgramMachine, DrawsTheSameAloneInAFolderWithTinyGroupsAndADecimalComma) {
    const TemporaryFolder folder;
    const Words flags{"render", "--center=0.25+0.5i", "--boundary=on", "--resolution=333x217",
                      "-o"};
    ASSERT_EQ(runJuliascope(flags + Words{folder / "usual.png"}).status, 0);

    Words environment{"-C",
                      folder.path(),
                      "POCL_MAX_WORK_GROUP_SIZE=16",
                      "XDG_CACHE_HOME=" + folder / "cache",
                      "LOCPATH=" + folder.path().string(),
                      "LC_ALL=german"};
    const bool hasLocale =
        run({"env", "localedef", "-i", "de_DE", "-f", "ISO-8859-1", folder / "german"}).status == 0;
    Words command = juliascopeCommand(flags + Words{"alone.png"}, environment);
    std::string& program = command.at(environment.size() + 1);
    fs::copy_file(program, folder / "copy");
    program = "./copy";
    const Finished result = run(command);
    ASSERT_EQ(result.status, 0) << result.errors;
    EXPECT_EQ(readFile(folder / "alone.png"), readFile(folder / "usual.png"));
    if (!hasLocale) {
        GTEST_SKIP() << "no German locale can be made, so the decimal comma was not tried";
    }
}

TEST(ProgramMachine, LinksTheWindowSystemForDriversThatLookForIt) {
    const std::string libraries = run({"ldd", juliascopeCommand({}).at(1)}).output;
    EXPECT_THAT(libraries, testing::AllOf(HasSubstr("libGLX.so"), HasSubstr("libEGL.so")));
}

TEST(ProgramJson, FindAndDescribeNeedNoDevice) {
    const auto answer = [](const Words& arguments) {
        const Finished result =
            runJuliascope(arguments, {"-u", "DISPLAY", "OCL_ICD_VENDORS=/dev/null"});
        return result.status == 0 ? nlohmann::json::parse(result.output)
                                  : nlohmann::json(result.status);
    };
    const auto center = answer({"find", "center", "--near", "-1.75", "--digits=10", "--json"});
    EXPECT_EQ(center.at("seed"), "-1.7548776662+0i");
    EXPECT_EQ(center.at("period"), 3);
    EXPECT_EQ(center.at("preperiod"), 0);
    EXPECT_NEAR(center.at("size").get<double>(), 0.019, 0.001);
    const auto landing =
        answer({"find", "misiurewicz", "--near=0.1+0.9i", "--preperiod=2", "--period=2", "--json"});
    EXPECT_EQ(landing.at("seed"), "0+1i");
    EXPECT_EQ(answer({"find", "center", "--near=1+i", "--radius=0.1"}), 1);
    EXPECT_EQ(answer({"find", "center", "--near=0", "--period=0"}), 2);
    EXPECT_EQ(answer({"find", "misiurewicz", "--near=0"}), 2);

    EXPECT_EQ(answer({"describe", "--seed=1", "--json"}),
              (nlohmann::json{{"kind", "dust"}, {"escape_step", 5}}));
    const auto onEdge = answer({"describe", "--seed=0.280242-0.011438i", "--json"});
    EXPECT_EQ(onEdge.at("escape_step"), 2991);
    EXPECT_EQ(onEdge.at("near").at("kind"), "siegel");
    EXPECT_EQ(
        answer({"describe", "--seed=i", "--json"}),
        (nlohmann::json{
            {"kind", "misiurewicz"}, {"period", 2}, {"preperiod", 2}, {"multiplier", "4+4i"}}));
}

TEST(ProgramJson, BenchAndDevicesHaveTheirFields) {
    const Words noDisplay{"-u", "DISPLAY", "-u", "WAYLAND_DISPLAY"};
    const auto bench = nlohmann::json::parse(
        runJuliascope({"bench", "--json", "--scene=rabbit", "--resolution=64x48"}, noDisplay)
            .output);
    const auto& kernel = bench.at("kernels").at(0);
    EXPECT_EQ(kernel.at("scene"), "rabbit");
    EXPECT_EQ(kernel.at("width"), 64);
    EXPECT_EQ(kernel.at("height"), 48);
    EXPECT_GT(kernel.at("tuned_ms"), 0);
    EXPECT_GT(kernel.at("textbook_ms"), 0);
    EXPECT_TRUE(bench.at("paths").empty());

    const auto device =
        nlohmann::json::parse(runJuliascope({"devices", "--json"}, noDisplay).output).at(0);
    EXPECT_EQ(device.at("sharing"), false);
    EXPECT_THAT(device.at("reason").get<std::string>(), HasSubstr("no display"));
}

}  // namespace
}  // namespace juliascope
