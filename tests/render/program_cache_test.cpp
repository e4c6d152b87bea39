#include "compute/kernel_source.hpp"
#include "compute/pocl.hpp"
#include "compute/program.hpp"
#include "compute/scratch_buffer.hpp"
#include "platform/disk.hpp"
#include "platform/output_file.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

int builtAnswer(int answer, const fs::path& cache, CacheLimits limits = {}) {
    const Compute& compute = testPrograms().compute();
    const std::string source =
        "kernel void answer(global int* out) { *out = " + std::to_string(answer) + "; }";
    cl::Kernel kernel(buildProgram(compute, source, cache, limits), "answer");
    const ScratchBuffer out(compute);
    setArguments(kernel, *out);
    compute.enqueueGrid(kernel, {1, 1}, {1, 1});
    return out.read<int>(1).front();
}

TEST(DeviceCache, IsUsedKeyedBySourceAndMendsItself) {
    const TemporaryFolder cache;
    EXPECT_EQ(builtAnswer(1, cache.path()), 1);
    const fs::path entry = cache / cache.names().at(0);
    const auto written = fs::last_write_time(entry);
    EXPECT_EQ(builtAnswer(1, cache.path()), 1);
    EXPECT_EQ(fs::last_write_time(entry), written);

    std::string flipped = readFile(entry);
    flipped[flipped.size() / 2] ^= 1;
    for (const std::string& damaged : {flipped, flipped.substr(0, 300), std::string()}) {
        writeFile(entry, damaged);
        EXPECT_EQ(builtAnswer(1, cache.path()), 1);
        EXPECT_NE(readFile(entry), damaged);
    }
    EXPECT_EQ(builtAnswer(2, cache.path()), 2);
    EXPECT_EQ(cache.names().size(), 2U);
}

TEST(DeviceCache, AFolderThatCannotBeWrittenIsNoError) {
    const TemporaryFolder folder;
    EXPECT_EQ(builtAnswer(1, folder.with("a file", "") + "/cache"), 1);
}

void ageByAnHour(const fs::path& folder) {
    for (const auto& item : fs::recursive_directory_iterator(folder)) {
        fs::last_write_time(item, item.last_write_time() - std::chrono::hours(1));
    }
}

TEST(DeviceCache, DropsTheLeastRecentlyUsedBeyondItsLimits) {
    const TemporaryFolder cache;
    const std::string stranger = cache.with("notes.txt", "");
    const auto answersKept = [&] {
        std::string answers;
        for (const std::string& name : cache.names()) {
            const std::string entry = readFile(cache / name);
            if (const auto at = entry.find("*out = "); at != std::string::npos) {
                answers += entry[at + 7];
            }
        }
        std::ranges::sort(answers);
        return answers;
    };
    for (const int answer : {1, 2, 1, 3}) {
        ageByAnHour(cache.path());
        EXPECT_EQ(builtAnswer(answer, cache.path(), {.items = 2}), answer);
    }
    EXPECT_EQ(answersKept(), "13");
    ageByAnHour(cache.path());
    EXPECT_EQ(builtAnswer(4, cache.path(), {.bytes = 100}), 4);
    EXPECT_EQ(answersKept(), "4");
    EXPECT_TRUE(fs::exists(stranger));
}

TEST(ProgramCache, PoclsOwnFilesAreBoundedButThoseInUseStay) {
    if (!isPocl(testPrograms().compute().device())) {
        GTEST_SKIP() << "the device is not PoCL's";
    }
    const TemporaryFolder home;
    const fs::path pocl = home / "juliascope/pocl";
    const auto render = [&](const std::string& samples) {
        return runJuliascope(
                   {"render", "--resolution=8x8", "--samples", samples, "-o", home / "out.png"},
                   {"-u", "POCL_CACHE_DIR", "XDG_CACHE_HOME=" + home.path().string()})
            .status;
    };
    ASSERT_EQ(render("1"), 0);
    std::vector<fs::path> inUse;
    for (const fs::path& group : itemsIn(pocl)) {
        std::ranges::copy(itemsIn(group), std::back_inserter(inUse));
    }
    ASSERT_FALSE(inUse.empty());
    ageByAnHour(pocl);
    for (std::size_t number = 0; number < 2 * CacheLimits().items; ++number) {
        fs::create_directories(pocl / "ZZ" / ("STALE" + std::to_string(number)));
    }
    ageByAnHour(pocl);

    ASSERT_EQ(render("4"), 0);  // The same program as before, and some new ones.
    EXPECT_LT(itemsIn(pocl / "ZZ").size(), CacheLimits().items);
    EXPECT_TRUE(fs::exists(inUse.front()));
}

TEST(KernelSource, ALogThatIgnoresLineDirectivesGetsTheOriginalPlaces) {
    const TemporaryFolder folder;
    const std::string header = folder.with(asFileName("a \"b\".h"), "one\ntwo");
    KernelSource source;
    source.addFile(header);
    source.addFile(folder.with("main.cl", "three\nfour"));
    EXPECT_EQ(withOriginalLines("<kernel>:3:1: error\n^\n<kernel>:5:9: note\n<kernel>:99:1: far",
                                source.text()),
              header + ":2:1: error\n^\n" + folder / "main.cl" + ":1:9: note\n<kernel>:99:1: far");
}

}  // namespace
}  // namespace juliascope
