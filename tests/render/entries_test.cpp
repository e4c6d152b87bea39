#include "formats/open.hpp"
#include "render/tiled_picture.hpp"
#include "support/colors.hpp"
#include "support/exact.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

using Settings = std::initializer_list<std::pair<std::string_view, std::string>>;

/// 1/4 + 2^-13, which a float holds exactly. Orbits take some 280 steps to pass 1/2.
constexpr const char* slowSeed = "0.2501220703125";

/// Neighbouring entries are far apart, and the red level is the entry's number.
Color telltale(int entry) {
    return {static_cast<std::uint8_t>(entry), static_cast<std::uint8_t>(entry * 101),
            static_cast<std::uint8_t>(entry % 2 * 255)};
}

Scene byEntries(Settings settings) {
    Scene scene = sceneWith(settings);
    std::vector<Color> colors(256);
    std::ranges::generate(colors, [entry = 0]() mutable { return telltale(entry++); });
    scene.style.bottom().palette = Palette::evenlySpaced("telltale", colors);
    scene.style.mapping = Mapping::Entries;
    scene.size = {64, 48};
    return scene;
}

/// The rules of docs/colour.md, in double. `entryOf` is the log map, or the wrapping.
int entryAt(const Scene& scene, Complex z, const std::function<int(int)>& entryOf) {
    const EntryRules& rules = scene.style.entries;
    const Complex c = scene.seed.value();
    const bool cubic = scene.formula.name() == "cubic";
    const int uncounted = cubic ? 0 : 1;
    double nearest = HUGE_VAL;
    int nearestStep = 0;
    for (int step = 1; step <= scene.iterations.value(); ++step) {
        z = (cubic ? z * z * z : z * z) + c;
        if (step > uncounted && std::norm(z) >= rules.bailout) {
            return entryOf(step - uncounted);
        }
        if (std::norm(z) < nearest) {
            nearest = std::norm(z);
            nearestStep = step;
        }
    }
    switch (rules.inside.rule) {
        case Inside::Rule::Entry: return rules.inside.entry;
        case Inside::Rule::Limit: return entryOf(scene.iterations.value());
        case Inside::Rule::NearestDistance:
            return entryOf(static_cast<int>(75 * std::sqrt(nearest)));
        case Inside::Rule::NearestStep: return entryOf(nearestStep);
        default: return 0;
    }
}

int goingRound(int count) {
    while (count > 255) {
        count -= 255;
    }
    return count;
}

void expectEntries(const Scene& scene, const std::function<int(int)>& entryOf = goingRound) {
    SCOPED_TRACE(scene.seed.text() + " span " + scene.view.span.text() + " inside " +
                 scene.style.entries.inside.text());
    const ColorAt expected = [&](double x, double y) {
        return telltale(entryAt(scene, planePoint(scene, x, y), entryOf));
    };
    for (const Shape shape : {Shape::Scalar, Shape::Vector}) {
        expectColors(scene, expected, 0, {.shape = shape});
    }
}

TEST(DeviceEntries, EachCountHasItsEntryAndCountsGoRoundWithoutEntry0) {
    expectEntries(
        byEntries({{"seed", "-1"}, {"span", "5"}, {"iterations", "20"}, {"inside", "7"}}));
    expectEntries(byEntries({{"seed", slowSeed}, {"span", "4.8"}, {"iterations", "400"}}));
    expectEntries(byEntries({{"seed", "-1"}, {"iterations", "300"}, {"inside", "maxiter"}}));
}

TEST(DeviceEntries, TheBailoutMayBeLargeOrSoSmallThatOrbitsComeBack) {
    expectEntries(byEntries({{"seed", "i"}, {"iterations", "50"}, {"bailout", "2e9"}}));
    expectEntries(byEntries({{"seed", "-3"}, {"span", "4"}, {"iterations", "50"}}));
    // The cycle passes -1.17, and so bails out although it attracts.
    expectEntries(byEntries({{"seed", "-1.2"}, {"iterations", "50"}, {"bailout", "1.3"}}));
}

TEST(DeviceEntries, TheInsideCanShowTheNearestApproachToZero) {
    for (const char* inside : {"bof60", "bof61"}) {
        expectEntries(byEntries({{"seed", "-0.5+0.5i"}, {"iterations", "60"}, {"inside", inside}}));
        expectEntries(byEntries(
            {{"seed", "0.3+0.3i"}, {"formula", "cubic"}, {"iterations", "8"}, {"inside", inside}}));
        for (const char* span : {"0.09", "1e-100"}) {
            expectEntries(byEntries({{"seed", "-0.5+0.5i"},
                                     {"center", "0.45+0.1i"},
                                     {"span", span},
                                     {"iterations", "60"},
                                     {"inside", inside}}));
        }
    }
}

TEST(DeviceEntries, FormulasHaveTheBailoutToo) {
    for (const char* bailout : {"4", "1e9"}) {
        expectEntries(byEntries({{"seed", "0.3+0.3i"},
                                 {"formula", "cubic"},
                                 {"iterations", "40"},
                                 {"inside", "9"},
                                 {"bailout", bailout}}));
    }
}

TEST(DeviceEntries, DeepViewsDoNotSkipPastTheBailout) {
    for (const char* bailout : {"1.5", "4", "1e9"}) {
        expectEntries(byEntries({{"seed", "i"},
                                 {"center", "i"},
                                 {"span", "1e-9"},
                                 {"iterations", "200"},
                                 {"bailout", bailout}}));
        for (const char* center : {"1.001", "1.002", "1.004", "1.008"}) {
            expectEntries(byEntries({{"seed", "0"},
                                     {"center", center},
                                     {"span", "1e-100"},
                                     {"iterations", "30"},
                                     {"bailout", bailout}}));
        }
    }
}

TEST(DeviceEntries, ALogMapFitsTheCountsIntoOneTurn) {
    const auto scene = [](const char* logMap) {
        return byEntries(
            {{"seed", slowSeed}, {"span", "4.8"}, {"iterations", "1000"}, {"logmap", logMap}});
    };
    expectEntries(scene("old"),
                  [](int n) { return 1 + static_cast<int>(255 * std::log10(n) / 3); });
    expectEntries(scene("100"), [](int n) {
        const double past = n - 100;
        return past < 2
                   ? 1
                   : static_cast<int>(std::min(past, 1 + 254 * std::log(past) / std::log(900)));
    });
}

TEST(DeviceEntries, AntiAliasingMixesEntriesInLinearLight) {
    // The unit circle is nearly straight here, and halves the middle column.
    Scene scene =
        byEntries({{"seed", "0"}, {"center", "1"}, {"span", "1e-4"}, {"iterations", "40"}});
    std::vector<Color> colors(256, Color{255, 255, 255});
    colors[0] = {};
    scene.style.bottom().palette = Palette::evenlySpaced("white", colors);
    scene.size = {5, 5};
    Renderer renderer(testPrograms());
    EXPECT_LE(
        largestDifference(drawToMemory(renderer, {scene}).substr(33, 9),
                          std::string(3, 0) + std::string(3, '\xBC') + std::string(3, '\xFF')),
        1);
}

TEST(DeviceEntries, LeaveEscapeCountsAndTheOtherColouringsAlone) {
    Scene scene = byEntries({{"seed", "-1"}, {"iterations", "50"}, {"samples", "1"}});
    Renderer renderer(testPrograms());
    EXPECT_EQ(renderer.count({scene}).front(), exactCount(scene, 0.5, 0.5));

    scene.style.bottom().coloring = Coloring::Relief;
    const std::string picture = drawToMemory(renderer, {scene});
    scene.style.mapping = Mapping::Standard;
    EXPECT_EQ(picture, drawToMemory(renderer, {scene}));
}

TEST(DeviceEntries, OneRendererFollowsEveryChange) {
    Renderer reused(testPrograms());
    Scene scene = byEntries({{"seed", "-1.2"}, {"iterations", "300"}, {"logmap", "old"}});
    const auto expectAsIfFresh = [&] {
        Renderer fresh(testPrograms());
        EXPECT_TRUE(drawToMemory(reused, {scene}) == drawToMemory(fresh, {scene}));
    };
    expectAsIfFresh();
    scene.iterations = 100;
    expectAsIfFresh();
    scene.style.bottom().palette = {};
    expectAsIfFresh();
    scene.style.entries.bailout = 1.3;
    expectAsIfFresh();
}

Scene parScene(const std::string& values) {
    const TemporaryFolder folder;
    const Opened opened =
        openFile(folder.with("a.par", "a { reset=2004 type=julia " + values + " }"),
                 {sceneWith({{"resolution", "80x60"}})});
    EXPECT_EQ(opened.warning, "");
    return opened.scene;
}

TEST(DeviceEntriesOfPar, TheThirdEntryIsARing) {
    // Fractint's count is 3 where the fourth squaring is the first to reach 2.
    const Scene scene =
        parScene("params=0/0 center-mag=0/0/0.8 inside=0 colors=000<1>0000z0000<250>000");
    expectColors(
        scene,
        [&](double x, double y) {
            const double radius = std::abs(planePoint(scene, x, y));
            return std::pow(radius, 16) >= 2 && std::pow(radius, 8) < 2 ? Color{0, 255, 0}
                                                                        : Color{};
        },
        0);
}

TEST(DeviceEntriesOfPar, TheInsideHasItsEntry) {
    const Scene scene = parScene("params=0/0 center-mag=0/0/0.8 inside=255 colors=000<253>000z00");
    expectColors(
        scene,
        [&](double x, double y) {
            return std::abs(planePoint(scene, x, y)) < 1 ? Color{255, 0, 0} : Color{};
        },
        0);
}

TEST(DeviceEntriesOfPar, ALogMapStartsThePaletteAtHighCounts) {
    // Seed 0 squares, so a point at 1 + d bails out once 2^n d reaches ln 2.
    const Scene scene = parScene(
        "params=0/0 center-mag=1/0/1e300 maxiter=2000 inside=0 logmap=990 "
        "colors=#000000<254>#ffffff");
    expectColors(
        scene,
        [](double x, double) {
            const double count = std::ceil(std::log2(std::log(2) / ((x - 40) / 30 * 1e-300))) - 1;
            const auto level = static_cast<std::uint8_t>(x < 40 ? 0 : count - 990);
            return Color{level, level, level};
        },
        0);
}

}  // namespace
}  // namespace juliascope
