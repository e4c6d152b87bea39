#include "formats/native/scene_file.hpp"
#include "formats/open.hpp"
#include "support/fixtures.hpp"

namespace juliascope {
namespace {

// tests/fixtures/version-1 holds scenes and pictures that release 1.0 saved.

class ProgramReleasedScene : public FixtureTest, public testing::WithParamInterface<const char*> {
protected:
    static fs::path fixture(const char* extension) {
        return juliascope::fixture(std::string("version-1/") + GetParam() + extension);
    }
};

/// Of each 16-bit level, the high byte.
std::string levelsOfPng(const fs::path& path, int bitDepth) {
    std::string levels = readPng(path, bitDepth).rgb;
    if (bitDepth == 16) {
        // The decoder gives them in the host's byte order.
        std::vector<std::uint16_t> wide(levels.size() / 2);
        std::memcpy(wide.data(), levels.data(), levels.size());
        levels.resize(wide.size());
        std::ranges::transform(wide, levels.begin(),
                               [](std::uint16_t level) { return static_cast<char>(level >> 8); });
    }
    return levels;
}

/// The first release stopped too early on a slow dust, and left pixels black that do escape. Each
/// must have a colour now, which `released` then takes over.
void fillBlackDust(std::string& released, const std::string& now) {
    const std::string black(3, '\0');
    for (std::size_t at = 0; at < released.size(); at += 3) {
        if (released.substr(at, 3) == black) {
            EXPECT_NE(now.substr(at, 3), black);
            released.replace(at, 3, now, at, 3);
        }
    }
}

TEST_P(ProgramReleasedScene, OpensAsTheSameSceneAndIsSavedWhole) {
    const Scene scene = openFile(fixture(".toml"), {}).scene;
    EXPECT_EQ(openFile(fixture(".png"), {}).scene, scene);
    expectEveryLineIn(formatScene(scene), readFile(fixture(".toml")));
    EXPECT_EQ(parseScene(formatScene(scene), "saved"), scene);
}

TEST_P(ProgramReleasedScene, GivesTheSamePicture) {
    const int bitDepth = GetParam() == std::string("sixteen-bits") ? 16 : 8;
    const TemporaryFolder folder;
    for (const char* extension : {".toml", ".png"}) {
        const Finished result = runJuliascope({"render", fixture(extension), "--bit-depth",
                                               std::to_string(bitDepth), "-o", folder / "now.png"});
        ASSERT_EQ(result.status, 0) << result.errors;
        EXPECT_THAT(result.errors, testing::Not(HasSubstr("juliascope:")));  // Drivers may print.
        const std::string now = levelsOfPng(folder / "now.png", bitDepth);
        std::string released = levelsOfPng(fixture(".png"), bitDepth);
        ASSERT_EQ(now.size(), released.size());
        if (GetParam() == std::string("automatic")) {
            fillBlackDust(released, now);
        }
        expectSamePicture(now, released);
    }
}

INSTANTIATE_TEST_SUITE_P(Version1, ProgramReleasedScene,
                         testing::Values("smooth", "bands", "distance", "relief", "stripes", "trap",
                                         "interior", "boundary", "formula", "deep", "palette",
                                         "automatic", "automatic-deep", "anti-aliased",
                                         "sixteen-bits"));

}  // namespace
}  // namespace juliascope
