#include <numbers>
#include <numeric>

#include "formats/catalog.hpp"
#include "formats/native/scene_file.hpp"
#include "render/tiled_picture.hpp"
#include "support/colors.hpp"
#include "support/exact_sample.hpp"

namespace juliascope {
namespace {

// What a scene looks like when little more than its place is given.

double shareInside(const Scene& scene) {
    const auto counts = Renderer(testPrograms()).count({scene});
    return static_cast<double>(std::ranges::count(counts, -1)) / static_cast<double>(counts.size());
}

TEST(DeviceDefaults, CountsBeyondTheFitGetTheEndsOfARamp) {
    for (const Size size : {Size{640, 360}, Size{320, 45}}) {
        Scene scene = defaultScene();
        scene.size = size;
        scene.samples = 1;
        scene.style.bottom().palette.stops = {{0, {0, 0, 0}}, {0.999, {255, 255, 255}}};
        Renderer renderer(testPrograms());
        const std::string picture = drawToMemory(renderer, {scene});
        const auto counts = renderer.count({scene});
        for (std::size_t pixel = 0; pixel < counts.size(); ++pixel) {
            if (counts[pixel] <= 3) {
                ASSERT_LT(static_cast<std::uint8_t>(picture[3 * pixel]), 40) << pixel;
            } else if (counts[pixel] > 500) {
                ASSERT_GT(static_cast<std::uint8_t>(picture[3 * pixel]), 160) << pixel;
            }
        }
        EXPECT_GT(std::ranges::count(counts, 3), 10);
    }
}

TEST(DeviceDefaults, AFormulaComesWithTheAutomaticLimit) {
    // Just beyond 1/e, no orbit of c e^z stays.
    const Scene scene =
        parseScene("formula = 'exponential'\nseed = '0.368'\nresolution = '32x18'", "a.toml");
    EXPECT_EQ(scene.iterations, std::nullopt);
    EXPECT_LT(shareInside(scene), 0.02);
    for (const std::string& name : formulaNames()) {
        EXPECT_EQ(parseScene("formula = '" + name + "'", "a.toml").iterations, std::nullopt)
            << name;
    }
}

TEST(DeviceDefaults, ThereIsNoInteriorIfTheOrbitOfZeroEscapes) {
    // Beside the neck at -3/4, a count is about pi / Im c.
    const Scene scene =
        sceneWith({{"seed", "-0.75+0.000001i"}, {"span", "1"}, {"resolution", "3x3"}});
    const auto counts = Renderer(testPrograms()).count({scene});
    EXPECT_NEAR(counts.at(4), 1e6 * std::numbers::pi, 10);
    EXPECT_THAT(counts, testing::Each(testing::Gt(0)));
}

TEST(DeviceCounts, AreRightInATallFrame) {
    const Scene scene = sceneWith({{"seed", "-0.7445+0.1135i"},
                                   {"center", "0.4+0.12i"},
                                   {"span", "0.18"},
                                   {"iterations", "3000"},
                                   {"resolution", "2x16384"}});
    EXPECT_EQ(ExactSample(scene, 500).wrongIn(Renderer(testPrograms()).count({scene})), 0);
}

TEST(DeviceCounts, AreRightInATallFrameOfTheParameterPlane) {
    const Scene scene = sceneWith({{"plane", "parameter"},
                                   {"center", "-0.7445+0.45i"},
                                   {"span", "0.7"},
                                   {"iterations", "1000"},
                                   {"resolution", "1x65536"}});
    EXPECT_EQ(ExactSample(scene, 500).wrongIn(Renderer(testPrograms()).count({scene})), 0);
}

TEST(DeviceDefaults, WhereDoubleIsSlowAFormulaGetsFloatWhileThatIsRight) {
    if (!testPrograms().compute().device().hasDouble) {
        GTEST_SKIP() << "the device has no double";
    }
    const auto precisionFor = [](const Scene& scene) {
        Renderer onSlowCard(testPrograms(), {.hasSlowDouble = true});
        const auto counts = onSlowCard.count({scene});
        const auto exact = Renderer(testPrograms(), {.hasSlowDouble = false}).count({scene});
        const auto differing = std::inner_product(counts.begin(), counts.end(), exact.begin(), 0,
                                                  std::plus(), std::not_equal_to());
        EXPECT_LT(differing, std::ssize(counts) / 25);
        return onSlowCard.survey().precision;
    };
    Scene sine = presetScene("sine");
    sine.size = {64, 36};
    EXPECT_EQ(precisionFor(sine), Precision::Float);
    sine.view.span = Decimal(1e-6);
    EXPECT_EQ(precisionFor(sine), Precision::Float) << "with reference orbits";
    // Orbits creep through a gate here, and a float's rounding decides how long that takes.
    const Scene slow = sceneWith({{"formula", "lambda"},
                                  {"seed", "1+0.0001i"},
                                  {"center", "0.5"},
                                  {"iterations", "100000"},
                                  {"resolution", "16x9"}});
    EXPECT_EQ(precisionFor(slow), Precision::Double);
}

}  // namespace
}  // namespace juliascope
