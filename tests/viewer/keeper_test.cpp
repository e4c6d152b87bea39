#include "viewer/errands/keeper.hpp"

#include <set>

#include "formats/catalog.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

Workspace busyWorkspace() {
    return {
        .scene = presetScene("deep-1000"),
        .film = Film{{{0, presetScene("rabbit")}, {42, presetScene("deep-100"), Ease::Smooth, 1}},
                     24,
                     0.5,
                     true},
        .formulaFiles = {"/a \"b\"/caf\xE9.cl"},
        .exports = {true, 3, true, 42},
        .layout = {{-5, 7, {900, 700}}, true, true, false, false, true, true, 1.5, "View"},
        .map = presetScene("minibrot")};
}

TEST(Keeper, KeepsAWorkspaceWhole) {
    const TemporaryFolder folder;
    Keeper keeper(folder / "new");
    keeper.keep(busyWorkspace());
    ASSERT_TRUE(eventually([&] { return fs::exists(keeper.file()); }));
    EXPECT_TRUE(readWorkspace(keeper.file()) == busyWorkspace());
}

TEST(Keeper, RemovesOnlyTheOldestFiles) {
    const TemporaryFolder folder;
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::hours(1000);
    for (std::size_t age = 0; age < Keeper::mostFiles + 3; ++age) {
        fs::last_write_time(folder.with(std::to_string(age) + ".toml", ""),
                            longAgo - std::chrono::hours(age));
    }
    Keeper keeper(folder.path());
    keeper.keep({});
    ASSERT_TRUE(keeper.flush());
    const std::vector<fs::path> files = Keeper::filesIn(folder.path());
    EXPECT_EQ(files.front(), keeper.file());
    EXPECT_EQ(files.back().stem(), std::to_string(Keeper::mostFiles - 2));
}

TEST(Keeper, LookingThroughEarlierWorkRemovesNoneOfIt) {
    const TemporaryFolder folder;
    const auto workNumber = [](std::size_t number) {
        Workspace workspace{defaultScene()};
        workspace.scene.view.rotation = static_cast<double>(number % 40);
        workspace.layout.window.x = static_cast<int>(number);
        return workspace;
    };
    Keeper keeper(folder.path());
    for (std::size_t number = 0; number < 100; ++number) {
        keeper.keep(workNumber(number < 40 ? number : 40 * number + number % 3));
        keeper.turnPage();
    }
    std::set<double> rotations;
    for (const fs::path& file : Keeper::filesIn(folder.path())) {
        rotations.insert(readWorkspace(file).scene.view.rotation);
    }
    EXPECT_EQ(rotations.size(), 40U);
    EXPECT_LE(Keeper::filesIn(folder.path()).size(), Keeper::mostFiles);
}

}  // namespace
}  // namespace juliascope
