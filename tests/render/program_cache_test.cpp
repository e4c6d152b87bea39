#include "base/output_file.hpp"
#include "compute/kernel_source.hpp"
#include "compute/program.hpp"
#include "compute/scratch_buffer.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

int builtAnswer(int answer, const fs::path& cache) {
    const Compute& compute = testPrograms().compute();
    const std::string source =
        "kernel void answer(global int* out) { *out = " + std::to_string(answer) + "; }";
    cl::Kernel kernel(buildProgram(compute, source, cache), "answer");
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

TEST(KernelSource, ALogThatIgnoresLineDirectivesGetsTheOriginalPlaces) {
    const TemporaryFolder folder;
    const std::string header = folder.with("a \"b\".h", "one\ntwo");
    KernelSource source;
    source.addFile(header);
    source.addFile(folder.with("main.cl", "three\nfour"));
    EXPECT_EQ(withOriginalLines("<kernel>:3:1: error\n^\n<kernel>:5:9: note\n<kernel>:99:1: far",
                                source.text()),
              header + ":2:1: error\n^\n" + folder / "main.cl" + ":1:9: note\n<kernel>:99:1: far");
}

}  // namespace
}  // namespace juliascope
