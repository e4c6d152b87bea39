// What every system's folder in src/platform must do alike.

#include <thread>

#include "formats/native/bookmarks.hpp"
#include "formats/native/recent_files.hpp"
#include "platform/disk.hpp"
#include "platform/files.hpp"
#include "platform/output_file.hpp"
#include "support/file_times.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

/// Letters of two, three and four bytes.
constexpr const char* farName = "Жюлиа 集合 🌀";

std::string standIn() {
    return besideTests("stand_in").string();
}

TEST(Processes, GetEachArgumentAsItWasGiven) {
    const Finished child = run({standIn(), "list", "", "a b", R"(say "x")", R"(C:\a b\)", R"(\\")",
                                "*", "%PATH% $HOME & ^", "two\nlines", farName});
    EXPECT_EQ(child.output, R"(list||a b|say "x"|C:\a b\|\\"|*|%PATH% $HOME & ^|two)"
                            "\nlines|Жюлиа 集合 🌀");
}

TEST(Processes, GetEveryByteAndGiveTheirStatus) {
    std::string bytes(3'000'000, '\0');
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        bytes[at] = static_cast<char>(at % 251);
    }
    Process child({standIn(), "copy"});
    // One that starts meanwhile must not hold the other's input open.
    const Process bystander({standIn(), "wait"});
    EXPECT_TRUE(child.write(bytes));
    EXPECT_EQ(child.wait(), 3);
    EXPECT_TRUE(child.output() == bytes);
    EXPECT_EQ(child.errors(), "copied");
}

TEST(Processes, CanBeKilledAndSayWhenTheyCannotStart) {
    Process child({standIn(), "wait"});
    EXPECT_FALSE(child.ended(Seconds(0)));
    child.kill();
    EXPECT_EQ(child.wait(), 137);
    EXPECT_THROW(Process({"juliascope-has-no-such-program"}), std::system_error);
}

TEST(Processes, ACrashSavesTheWorkAndLeavesNoPartialFile) {
    const TemporaryFolder folder;
    const Finished child = run({standIn(), "crash", folder.path().string()});
    EXPECT_GT(child.status, 128);
    EXPECT_THAT(child.errors, HasSubstr("juliascope: crashed: "));
    EXPECT_EQ(folder.names(), Words{"saved"});
}

TEST(Paths, KeepEveryScript) {
    EXPECT_TRUE(fs::path(farName).u32string() == U"Жюлиа 集合 🌀");
    const TemporaryFolder folder;
    const std::string file = folder.with(std::string(farName) + '/' + farName, "text");
    EXPECT_EQ(readFile(file), "text");
    EXPECT_EQ(folder.names().front(), farName);

    RecentFiles recent;
    recent.add(file);
    recent.add(folder.path() / "." / farName / farName);
    recent.write(folder / "list");
    EXPECT_THAT(RecentFiles::read(folder / "list").all(), testing::ElementsAre(resolved(file)));
}

TEST(Paths, AnyNameMakesABookmark) {
    const TemporaryFolder folder;
    const Words names{"a/b", R"(c:\d)", R"(<what?> "*" |)", "CON", "lpt1.x", "end.", farName};
    for (const std::string& name : names) {
        addBookmark(folder.path(), name, sceneWith({}));
    }
    EXPECT_EQ(readBookmarks(folder.path(), {}).readable.size(), names.size());
}

TEST(OutputFiles, ReplaceAFileThatIsOpenForAMoment) {
    const TemporaryFolder folder;
    const std::string file = folder.with("scene", "old");
    OutputFile output(file);
    output.write("new\r\n\x1a\n");
    // The scanner holds the old file until `commit` has flushed the new one, and is at the
    // renaming.
    std::jthread scanner([&, open = openForReading(file)]() mutable {
        EXPECT_TRUE(eventually([&] {
            std::error_code renamed;
            return fs::file_size(output.temporaryPath(), renamed) > 0 || renamed;
        }));
        open.reset();
    });
    output.commit();
    scanner.join();
    EXPECT_EQ(readFile(file), "new\r\n\x1a\n");
    EXPECT_EQ(folder.names(), Words{"scene"});
}

TEST(OutputFiles, ALaterRunRemovesThePartialFileOfAKilledOneAndNoOther) {
    const TemporaryFolder folder;
    static_cast<void>(folder.with("download.part", "another program's"));
    Process alive({standIn(), "write", folder / "alive"});
    Process killed({standIn(), "write", folder / "killed"});
    ASSERT_TRUE(eventually([&] { return alive.output() + killed.output() == "startedstarted"; }));
    killed.kill();
    killed.wait();
    ASSERT_EQ(folder.names().size(), 3U);

    EXPECT_EQ(run({standIn(), "write", folder / "later"}).status, 0);
    EXPECT_EQ(alive.wait(), 0);
    EXPECT_EQ(folder.names(), (Words{"alive", "download.part", "later"}));
}

TEST(OutputFiles, NeverTakeANameThatMustBeNew) {
    const TemporaryFolder folder;
    std::error_code error;
    EXPECT_FALSE(openBinary(folder.with("taken", "old"), Opening::WriteNew, error));
    EXPECT_EQ(error, std::errc::file_exists);
    EXPECT_EQ(readFile(folder / "taken"), "old");
}

TEST(OutputFiles, AreListedInOrderWithinASecond) {
    const TemporaryFolder folder;
    setChangeTime(folder.with("a.x", ""), std::chrono::milliseconds(700));
    setChangeTime(folder.with("b.x", ""), std::chrono::milliseconds(100));
    setChangeTime(folder.with("c.x", ""), std::chrono::milliseconds(400));
    const fs::path& in = folder.path();
    EXPECT_THAT(newestFirst(in, ".x"), testing::ElementsAre(in / "a.x", in / "c.x", in / "b.x"));
}

TEST(ShutdownGuard, CatchesAFormulasCrashWhateverACompilerDidToTheHandlers) {
    const TemporaryFolder folder;
    const Finished child = run({standIn(), "crash-in-formula", folder.path().string()});
    EXPECT_EQ(child.status, 2);
    EXPECT_THAT(child.errors, HasSubstr("mine.cl crashed"));
    EXPECT_EQ(readFile(folder / "saved"), "work");
}

}  // namespace
}  // namespace juliascope
