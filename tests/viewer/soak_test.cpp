#include <random>
#include <sstream>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/native/scene_file.hpp"
#include "support/viewer_process.hpp"

namespace juliascope {
namespace {

// A seeded script of random real input. By default it is short; docs/architecture.md has the long
// run.

int soakSetting(const char* name, int otherwise) {
    const char* value = std::getenv(name);
    return value != nullptr ? std::stoi(value) : otherwise;
}

class Monkey {
public:
    explicit Monkey(const ViewerProcess& viewer) : viewer_(viewer) {}

    /// One resize, one switch of the path and a few other gestures.
    void playRound() {
        const bool tiny = pick(0, 20) == 0;
        size_ = tiny ? Size{pick(1, 9), pick(1, 9)} : Size{pick(500, 760), pick(380, 500)};
        viewer_.resize(size_);
        std::string commands = "key Tab";
        for (int count = 0; count < 2 && !tiny; ++count) {
            commands += ' ' + gesture();
        }
        viewer_.send(commands);
    }

    /// This is how the script changes the formula and the depth.
    void pasteScene(const std::string& preset) {
        Scene scene = presetScene(preset);
        scene.size = {++pastes_, 100};  // Which tells this paste from all others.
        viewer_.paste(formatScene(scene));
        viewer_.waitFor([&](const Inspection& seen) { return seen.scene.size == scene.size; });
    }

    int pick(int least, int end) { return least + static_cast<int>(random_() % (end - least)); }

private:
    /// Clear of the panels, whose buttons would quit or write files.
    std::string place() {
        return fmt::format("mousemove {} {}", pick(270, size_.width - 20),
                           pick(30, size_.height / 2));
    }

    std::string gesture() {
        constexpr std::array keys{"p", "l",     "i",    "b",    "0",      "m",      "y",
                                  "f", "space", "Home", "Left", "ctrl+z", "ctrl+y", "g key Escape"};
        const std::string from = place();
        const int button = pick(1, 4);
        switch (pick(0, 6)) {
            case 0: return fmt::format("{0} mousedown {1} {2} mouseup {1}", from, button, place());
            case 1: return fmt::format("{} click --delay 1 --repeat {} 4", from, pick(1, 120));
            case 2: return fmt::format("{} click --delay 1 --repeat {} 5", from, pick(1, 20));
            case 3: return from + " key d";
            default: return fmt::format("key {}", keys.at(pick(0, keys.size())));
        }
    }

    const ViewerProcess& viewer_;
    std::minstd_rand random_{1};  // NOLINT(cert-msc32-c,cert-msc51-cpp): the script must repeat.
    Size size_;
    int pastes_ = 0;
};

/// What the viewer holds. OpenCL's objects are counted only under the strict layer.
struct Holdings {
    long megabytes = 0;
    long files = 0;
    long memoryObjects = 0;
    long events = 0;
};

Holdings holdingsOf(const ViewerProcess& viewer) {
    const fs::path process = fmt::format("/proc/{}", viewer.process().id());
    Holdings held;
    const std::string status = readFile(process / "status");
    held.megabytes = std::stol(status.substr(status.find("VmRSS:") + 6)) / 1024;
    held.files = std::distance(fs::directory_iterator(process / "fd"), {});
    const std::string launches = viewer.launches();
    std::string kernel;
    std::istringstream(launches.substr(launches.rfind('\n', launches.size() - 2) + 1)) >> kernel >>
        held.memoryObjects >> held.events;
    return held;
}

/// Comes back to one state, so that what it holds can be compared.
Holdings holdingsAtRest(const ViewerProcess& viewer, Monkey& monkey, bool wholeFrames) {
    viewer.resize({800, 600});
    monkey.pasteScene("spiral");
    if (!wholeFrames) {
        viewer.send("key ctrl+z key ctrl+y");  // Which stops the palette from cycling.
        viewer.waitUntilStill();
    }
    return holdingsOf(viewer);
}

/// The gallery keeps a renderer and its thumbnails. Whether a glimpse of it makes them is a matter
/// of timing, so they are made before anything is counted.
void fillGallery(const ViewerProcess& viewer, Monkey& monkey) {
    holdingsAtRest(viewer, monkey, false);
    viewer.send("key g");
    viewer.waitFor(
        [](const Inspection& seen) { return seen.controls.contains("Gallery of scenes"); });
    viewer.waitUntilStill();
    viewer.send("key Escape");
}

class WindowSoak : public WindowTest {};

TEST_F(WindowSoak, RandomInputCausesNoErrorAndNoGrowth) {
    if (run({"env", "xclip", "-version"}).status != 0) {
        GTEST_SKIP() << "there is no xclip";
    }
    const int rounds = soakSetting("JULIASCOPE_SOAK_ROUNDS", 80);
    const Words presets{"spiral", "cubic", "deep-100", "rabbit", "sine", "deep-1000"};
    // With --frames it draws whole frames all the time, and reports how many.
    const bool wholeFrames = soakSetting("JULIASCOPE_SOAK_WHOLE_FRAMES", 0) != 0;
    ViewerProcess viewer(Words{"--vsync=off"} +
                         (wholeFrames ? Words{"--frames=2000000000"} : Words{}));
    Monkey monkey(viewer);
    if (!wholeFrames) {
        fillGallery(viewer, monkey);
    }
    std::vector<Holdings> held;
    for (int round = 1; round <= rounds; ++round) {
        if (round % 4 == 0) {
            monkey.pasteScene(presets[monkey.pick(0, 6)]);
        }
        monkey.playRound();
        if (round % (rounds / 4) == 0) {
            held.push_back(holdingsAtRest(viewer, monkey, wholeFrames));
            fmt::print("after {} rounds: {} MB, {} files, {} memory objects, {} events\n", round,
                       held.back().megabytes, held.back().files, held.back().memoryObjects,
                       held.back().events);
        }
    }
    // New programs hide a leak of memory in so few rounds, so it is looked for where none is built.
    // A canvas is over a megabyte.
    const Holdings before = holdingsAtRest(viewer, monkey, wholeFrames);
    for (int resize = 0; resize < 80; ++resize) {
        viewer.resize({760 + resize % 2, 560});
        viewer.send("key Tab");
    }
    const Holdings after = holdingsAtRest(viewer, monkey, wholeFrames);
    fmt::print("80 more resizes: from {} to {} MB\n", before.megabytes, after.megabytes);
    EXPECT_LE(after.megabytes, before.megabytes + 40);

    viewer.quit();
    fmt::print("{}", viewer.process().output());
    EXPECT_EQ(
        replaced(viewer.process().errors(), "juliascope: using readback", "").find("juliascope:"),
        std::string::npos)
        << viewer.process().errors();

    // Programs are made when first needed and pools fill, so the first half is left for that. A
    // leak of one object for each frame or of one canvas for each resize would break these bounds.
    EXPECT_LE(held[3].memoryObjects, held[1].memoryObjects + 10);
    EXPECT_LE(held[3].events, held[1].events + 30);
    EXPECT_LE(held[3].files, held[1].files + 8);
    if (rounds >= 200) {
        EXPECT_LE(held[3].megabytes, held[1].megabytes + 100);
    }
}

}  // namespace
}  // namespace juliascope
