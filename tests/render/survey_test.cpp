
#include "formats/catalog.hpp"
#include "formats/native/scene_file.hpp"
#include "render/tiled_picture.hpp"
#include "support/colors.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

constexpr const char* siegelSeed = "-0.3905408702184-0.586787907346969i";

Survey surveyOf(const Scene& scene, const RenderOptions& options = {}) {
    Renderer renderer(testPrograms(), options);
    renderer.begin({scene});
    return renderer.survey();
}

/// Plain iteration in double. 0 if the point does not escape within `limit` steps.
int countInDouble(Complex z, Complex seed, int power, int limit) {
    for (int count = 1; count <= limit; ++count) {
        z = (power == 2 ? z * z : z * z * z) + seed;
        if (std::norm(z) > 65536) {
            return count;
        }
    }
    return 0;
}

TEST(DeviceSurvey, DustHasNoBlackHoweverSlowItIs) {
    // Just outside a cusp, all that looks like the interior creeps through one gate, and escapes.
    for (const auto& [formula, power, seed] : {std::tuple{"quadratic", 2, "0.25000001"},
                                               {"quadratic", 2, "-0.75+0.001i"},
                                               {"cubic", 3, "0.3849002"}}) {
        const Scene scene =
            sceneWith({{"formula", formula}, {"seed", seed}, {"resolution", "64x36"}});
        ASSERT_GT(countInDouble(0, scene.seed.value(), power, 1'000'000), 3000);
        Renderer renderer(testPrograms());
        EXPECT_EQ(std::ranges::count(renderer.count({scene}), -1), 0) << seed;
        EXPECT_EQ(renderer.survey().undecided, 0) << seed;
    }
}

TEST(DeviceSurvey, AnAttractingCycleSettlesAtOnceWithAnyFormula) {
    for (const auto& [formula, seed] :
         {std::pair{"quadratic", "-1"}, {"cubic", "0.1+0.2i"}, {"tricorn", "-0.1"}}) {
        const Scene scene =
            sceneWith({{"formula", formula}, {"seed", seed}, {"resolution", "64x36"}});
        Renderer renderer(testPrograms());
        EXPECT_GT(std::ranges::count(renderer.count({scene}), -1), 100) << formula;
        EXPECT_EQ(renderer.survey().undecided, 0) << formula;
    }
}

TEST(DeviceSurvey, ASiegelDiscStopsAndSaysHowMuchIsLeft) {
    const Scene scene = sceneWith({{"seed", siegelSeed}, {"resolution", "44x24"}});
    int inside = 0;
    for (int y = 0; y < 24; ++y) {
        for (int x = 0; x < 44; ++x) {
            inside += static_cast<int>(countInDouble(planePoint(scene, x + 0.5, y + 0.5),
                                                     scene.seed.value(), 2, 20'000) == 0);
        }
    }
    const Survey survey = surveyOf(scene);
    EXPECT_NEAR(survey.undecided, inside / (44.0 * 24), 0.02);
    EXPECT_GE(survey.limit, 1024);
    EXPECT_LE(survey.limit, 65'536);
}

TEST(DeviceSurvey, DependsNeitherOnTheSizeNorOnHowTheWorkIsCutUp) {
    const LaunchBudget tiny{.steps = 2e6, .firstSlice = 100, .longestSlice = 3000, .points = 3000};
    for (const char* seed : {"-0.75+0.02i", siegelSeed}) {
        const Survey large = surveyOf(sceneWith({{"seed", seed}, {"resolution", "4k"}}));
        const Survey small =
            surveyOf(sceneWith({{"seed", seed}, {"resolution", "30x90"}}), {.budget = tiny});
        EXPECT_EQ(large.limit, small.limit);
        EXPECT_EQ(large.fit, small.fit);
        // A taller frame may take finer arithmetic, which changes a few chaotic counts.
        for (const char* size : {"8k", "16384x16384"}) {
            const Survey tall = surveyOf(sceneWith({{"seed", seed}, {"resolution", size}}));
            EXPECT_EQ(tall.limit, small.limit);
            EXPECT_LT(tall.fit.distanceTo(small.fit), 0.01);
        }
    }
}

TEST(DeviceSurvey, FittedColoursFollowTheCountsInView) {
    Scene scene = sceneWith({{"seed", "0.2501"},
                             {"span", "1.5"},
                             {"center", "0.9"},
                             {"density", "auto"},
                             {"resolution", "88x48"}});
    const auto smoothCount = [&](double x, double y) {
        Complex z = planePoint(scene, x, y);
        int count = 0;
        for (; std::norm(z) <= 65536; ++count) {
            z = z * z + scene.seed.value();
        }
        return count + 1 - std::log2(std::log(std::abs(z)) / std::log(256));
    };
    std::vector<double> counts;
    for (int y = 0; y < Survey::size.height; ++y) {
        for (int x = 0; x < Survey::size.width; ++x) {
            counts.push_back(smoothCount((x + 0.5) / 2, (y + 0.5) / 2));
        }
    }
    const ColorFit fit = ColorFit::of(counts);
    const ColorFit::Squeeze squeeze = fit.squeeze();
    ASSERT_LT(squeeze.rate, fit.rate());
    const auto expected = [&](double x, double y) {
        const double above = smoothCount(x, y) - fit.base;
        const double octaves = std::copysign(std::log2(1 + std::abs(above) / fit.scale), above);
        const double squeezed = std::clamp(octaves - squeeze.from, 0.0, squeeze.length);
        return toColor(scene.style.bottom().palette.at(1 + fit.rate() * (octaves - squeezed) +
                                                       squeeze.rate * squeezed));
    };
    expectColors(scene, expected, 3);
}

TEST(DeviceSurvey, TheFitChangesLittleFromOneFrameOfAZoomToTheNext) {
    Scene scene = presetScene("deep-100");
    ColorFit before = surveyOf(scene).fit;
    for (int frame = 0; frame < 12; ++frame) {
        scene.view = scene.view.zoomed({0.1, 0.05}, -0.02);
        const ColorFit now = surveyOf(scene).fit;
        EXPECT_LT(now.distanceTo(before), 0.1);
        before = now;
    }
}

TEST(ColorFit, PutsTheLowestCountsAtTheStartAndTheHighestNearTwoThirds) {
    for (const double first : {3.0, 1e4, 1e8}) {
        for (const double spread : {200.0, 3e4}) {
            std::vector<double> counts(1000);
            for (int index = 0; index < 1000; ++index) {
                counts[index] = first + spread * std::pow(index / 999.0, 6);
            }
            const ColorFit fit = ColorFit::of(counts);
            const ColorFit::Squeeze squeeze = fit.squeeze();
            const double octaves = std::log2(1 + (counts[935] - fit.base) / fit.scale);
            EXPECT_NEAR(fit.base, first, 0.01);
            EXPECT_NEAR(fit.rate() * (octaves - squeeze.length) + squeeze.rate * squeeze.length,
                        0.6, 0.05);
        }
    }
    EXPECT_EQ(ColorFit::of({}), ColorFit());
}

TEST(AutoDensity, IsTheDefaultOnlyForNewScenesAndIsSavedAsSuch) {
    EXPECT_TRUE(defaultScene().style.bottom().hasAutoDensity());
    for (const std::string_view text :
         {"version = 2\nspan = '1'", "version = 3\nspan = '1'", "span = '1'"}) {
        Style style = defaultScene().style;
        if (text.starts_with("version = 2")) {
            style.bottom().interior = Interior::Flat;
            style.bottom().rank = 0;
        }
        EXPECT_EQ(parseScene(text, "new").style, style) << text;
    }
    for (const char* old : {"version = 1", "version = 2\ndensity = 1"}) {
        EXPECT_EQ(parseScene(old, "old").style.bottom().fit, 0) << old;
    }
    const std::string saved = formatScene(defaultScene());
    EXPECT_THAT(saved,
                testing::AllOf(HasSubstr("density = \"auto\""), testing::Not(HasSubstr("fit"))));
    for (const Scene& scene : {defaultScene(), sceneWith({{"density", "2"}, {"fit", "1"}}),
                               sceneWith({{"fit", "0.25"}})}) {
        EXPECT_EQ(parseScene(formatScene(scene), "saved"), scene);
    }
}

}  // namespace
}  // namespace juliascope
