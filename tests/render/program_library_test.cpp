#include "compute/program_library.hpp"
#include "compute/program.hpp"
#include "support/viewer_process.hpp"

namespace juliascope {
namespace {

constexpr Seconds untilBuilt(600);

/// A library that notes the name of each program whose source it asks for.
struct NotingLibrary {
    explicit NotingLibrary(std::size_t capacity) : programs(testPrograms().compute(), capacity) {}

    bool prepare(const std::string& name, Seconds patience) {
        const auto source = [&] {
            asked += name;
            return "kernel void " + name + "(global int* out) { *out = 1; }";
        };
        return programs.prepare(name, source, patience);
    }

    ProgramLibrary programs;
    std::string asked;
};

TEST(DeviceLibrary, DropsTheLeastRecentlyUsedAndKeepsTheKernelsOfTheRest) {
    NotingLibrary library(2);
    ASSERT_TRUE(library.prepare("a", untilBuilt));
    const cl::Kernel& kept = library.programs.bind("a", KernelName<>{"a"});
    for (const char* name : {"b", "a", "c", "a", "b", "a"}) {
        ASSERT_TRUE(library.prepare(name, untilBuilt));
    }
    EXPECT_EQ(library.asked, "abcb");
    EXPECT_EQ(&library.programs.bind("a", KernelName<>{"a"}), &kept);
    EXPECT_THROW(library.programs.bind("c", KernelName<>{"c"}), std::out_of_range);
}

TEST(DeviceLibrary, ABuildThatIsNoLongerAskedForIsSkippedUntilItIsAgain) {
    NotingLibrary library(8);
    auto turn = compilerTurn();
    EXPECT_FALSE(library.prepare("a", {}));
    for (std::uint64_t frame = 0; frame < ProgramLibrary::recentRequests; ++frame) {
        EXPECT_FALSE(library.prepare("b", {}));
        EXPECT_FALSE(library.prepare("c", {}));
    }
    turn.unlock();
    ASSERT_TRUE(library.prepare("c", untilBuilt));
    EXPECT_TRUE(library.prepare("b", {}));
    EXPECT_THROW(library.programs.bind("a", KernelName<>{"a"}), std::out_of_range);
    EXPECT_TRUE(library.prepare("a", untilBuilt));
    EXPECT_EQ(library.asked, "abca");
}

/// The layer ends the process if two builds overlap.
TEST_F(WindowLayerTest, TwoLibrariesAndADirectBuildTakeTurnsAtTheCompiler) {
    const TemporaryFolder cache;
    const auto source = [&](int number) {
        // The folder's name makes a text that no cache has seen.
        return "constant char fresh[] = \"" + cache / std::to_string(number) +
               "\"; kernel void run(global char* out) { *out = fresh[*out]; }";
    };
    const Device& device = testPrograms().compute().device();
    ProgramLibrary window{Compute(device)};
    ProgramLibrary exporter{Compute(device)};
    const auto prepareBoth = [&](Seconds patience) {
        const bool first = window.prepare(
            "one", [&] { return source(1); }, patience);
        return exporter.prepare(
                   "two", [&] { return source(2); }, patience) &&
               first;
    };
    prepareBoth({});
    buildProgram(Compute(device), source(3), cache.path());
    EXPECT_TRUE(prepareBoth(untilBuilt));
}

}  // namespace
}  // namespace juliascope
