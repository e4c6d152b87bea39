#include <cstring>
#include <numeric>

#include "base/statistics.hpp"
#include "formats/catalog.hpp"
#include "formats/outputs/png.hpp"
#include "render/tiled_picture.hpp"
#include "support/colors.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

std::string pictureOf(const Scene& scene, const RenderOptions& options = {}) {
    Renderer renderer(testPrograms(), options);
    return drawToMemory(renderer, {scene});
}

/// 16x sampling done by hand: a picture four times as large, averaged in linear light.
std::string uniformlySampled(Scene scene) {
    const Size size = scene.size;
    scene.size = {4 * size.width, 4 * size.height};
    scene.samples = 1;
    const std::string large = pictureOf(scene);
    std::array<double, 256> light{};
    for (int level = 0; level < 256; ++level) {
        light[level] = srgbToLinear(level / 255.0);
    }
    std::vector<double> sums(size.area() * 3);
    for (std::size_t index = 0; index < large.size(); ++index) {
        const std::size_t x = index / 3 % scene.size.width / 4;
        const std::size_t y = index / 3 / scene.size.width / 4;
        sums[(y * size.width + x) * 3 + index % 3] +=
            light[static_cast<std::uint8_t>(large[index])];
    }
    std::string small(sums.size(), '\0');
    std::ranges::transform(sums, small.begin(), [](double sum) {
        return static_cast<char>(std::lround(255 * linearToSrgb(sum / 16)));
    });
    return small;
}

TEST(DevicePicture, AntiAliasingComesCloseToUniformSamplingFromAFifthOfThePixels) {
    const Scene scene = sceneWith({{"resolution", "960x540"}, {"iterations", "1000"}});
    Renderer renderer(testPrograms());
    const std::string ours = drawToMemory(renderer, {scene});
    const std::string ideal = uniformlySampled(scene);
    EXPECT_GE(psnrBetween(ours, ideal), 45);
    EXPECT_LE(renderer.supersampledPixels(), scene.size.area() / 5);
}

TEST(DevicePicture, SamplesThatPauseGiveTheSamePicture) {
    const Scene scene = sceneWith({{"resolution", "151x83"}, {"center", "0.1"}});
    const LaunchBudget tiny{.steps = 1e6, .firstSlice = 32, .longestSlice = 200, .points = 5000};
    EXPECT_EQ(largestDifference(pictureOf(scene), pictureOf(scene, {.budget = tiny})), 0);
}

TEST(DevicePicture, ColoursFollowTheSmoothCount) {
    // Seed 0 escapes after log2(ln 256 / ln|z|) steps, and the smooth count is one more than that.
    const Scene scene = sceneWith({{"seed", "0"},
                                   {"center", "2.1"},
                                   {"span", "1"},
                                   {"resolution", "200x100"},
                                   {"samples", "1"}});
    for (const Shape shape : {Shape::Scalar, Shape::Vector}) {
        const std::string picture = pictureOf(scene, {.shape = shape});
        std::string expected;
        for (int x = 0; x < 200; ++x) {
            const double smooth =
                1 + std::log2(std::log(256) /
                              std::log(std::abs(Complex(2.1 + (x - 99.5) / 100, 0.495))));
            const Color color =
                toColor(scene.style.bottom().palette.at(0.2 * std::log2((smooth + 6) / 9)));
            expected.append(color.begin(), color.end());
        }
        EXPECT_LE(largestDifference(picture.substr(0, expected.size()), expected), 1);
    }
}

TEST(DevicePicture, WholeBlocksLandWhereSinglePixelsDo) {
    // A centred view is mirrored, and 87 rows put its middle one at the end of a block.
    for (const auto& [center, size] :
         {std::pair{"0", "151x87"}, {"0", "160x80"}, {"0.3", "151x87"}}) {
        const Scene scene = sceneWith(
            {{"seed", "0.6+0.8i"}, {"center", center}, {"resolution", size}, {"samples", "1"}});
        EXPECT_LE(largestDifference(pictureOf(scene, {.shape = Shape::Scalar}),
                                    pictureOf(scene, {.shape = Shape::Vector})),
                  1);
    }
}

TEST(DevicePicture, TilesJoinWithoutSeams) {
    for (Scene scene : {defaultScene(), presetScene("deep-100")}) {
        scene.size = {4200, 23};
        std::string tiled;
        Renderer renderer(testPrograms(), {.tilePixels = 90'000});
        drawTiled(renderer,
                  {.shot = {{scene}}, .takeRows = [&](std::string_view rows) { tiled += rows; }});

        const Target target = renderer.compute().makeTarget(scene.size, Target::Kind::Image);
        renderer.draw({scene}, target);
        std::string whole(scene.size.area() * 4, '\0');
        renderer.compute().read(target, scene.size, whole.data());
        std::erase_if(whole, [index = 0](char) mutable { return index++ % 4 == 3; });
        EXPECT_LE(largestDifference(tiled, whole), 1);
    }
}

TEST(DevicePicture, NothingJumpsWhereTheArithmeticChanges) {
    Scene shallow = sceneWith({{"seed", "-0.123+0.745i"},
                               {"center", "-0.27+0.48i"},
                               {"span", "0.1"},
                               {"resolution", "160x90"}});
    for (const std::string_view coloring : coloringNames) {
        shallow.style.bottom().coloring = static_cast<Coloring>(
            std::ranges::find(coloringNames, coloring) - coloringNames.begin());
        shallow.style.bottom().interior = coloring == "distance" ? Interior::Cycle : Interior::Flat;
        shallow.samples = 1;
        Scene deep = shallow;
        deep.view.span = Decimal(0.0999999);
        ASSERT_NE(isDeep(shallow), isDeep(deep));
        EXPECT_LT(meanDifference(pictureOf(shallow), pictureOf(deep)), 0.3) << coloring;
    }
}

TEST(DevicePicture, DeepColoursDoNotFlickerWhileZooming) {
    Scene scene = presetScene("deep-1000");
    scene.style.bottom().fit = 0;
    scene.size = {101, 101};
    scene.samples = 1;
    scene.view = scene.view.panned({0.3, 0});
    const auto middle = [&] { return pictureOf(scene).substr(3 * (scene.size.area() / 2), 3); };
    const std::string first = middle();
    for (int frame = 0; frame < 4; ++frame) {
        scene.view = scene.view.zoomed(0, 0.7);
        EXPECT_LE(largestDifference(middle(), first), 1);
    }
}

TEST(DevicePicture, ADirectFrameEqualsOneShadedFromSamples) {
    for (const auto& [key, value] : {std::pair{"center", "0"},
                                     {"center", "0.2+0.1i"},
                                     {"coloring", "relief"},
                                     {"interior", "cycle"},
                                     {"mapping", "entries"},
                                     {"formula", "cubic"}}) {
        const Scene scene = sceneWith({{"seed", "-0.123+0.745i"},
                                       {"resolution", "151x87"},
                                       {"samples", "1"},
                                       {"iterations", "40"},
                                       {key, value}});
        const std::string direct = drawnDirectly(scene, testPrograms().compute().pictureKind());
        EXPECT_LE(largestDifference(direct, pictureOf(scene)), 1) << key;
    }
}

TEST(DevicePicture, HardStepsOfAPaletteAreSmoothedAtAnyDensity) {
    Scene scene = sceneWith({{"seed", "0.6+0.8i"}, {"resolution", "240x135"}, {"density", "6"}});
    scene.style.bottom().palette.stops = {
        {0, {0, 0, 0}}, {0.5, {0, 0, 0}}, {0.5, {255, 255, 255}}, {1, {255, 255, 255}}};
    const std::string ideal = uniformlySampled(scene);
    const double smoothed = meanDifference(pictureOf(scene), ideal);
    scene.samples = 1;
    EXPECT_LT(smoothed, meanDifference(pictureOf(scene), ideal) / 4);
}

TEST(DevicePicture, DitherKeepsTheMeanOfAFaintGradientAndLeavesPlainColoursAlone) {
    Scene scene = sceneWith({{"seed", "0"},
                             {"center", "3"},
                             {"span", "1e-3"},
                             {"resolution", "256x256"},
                             {"samples", "1"}});
    scene.style.bottom().palette.stops = {{0, {100, 100, 100}}};
    EXPECT_EQ(pictureOf(scene), std::string(3 * scene.size.area(), 100));

    // The view is so small that all of it has one place in the palette, between two levels.
    scene.style.bottom().palette.stops.push_back({0.5, {101, 101, 101}});
    for (const double offset : {0.1, 0.2, 0.3}) {
        scene.style.bottom().offset = offset;
        std::string wide;
        Renderer renderer(testPrograms());
        drawTiled(renderer,
                  {{{scene}}, PixelFormat::Rgb16, [&](std::string_view rows) { wide += rows; }});
        std::uint16_t exact = 0;
        std::memcpy(&exact, wide.data(), sizeof exact);
        const std::string picture = pictureOf(scene);
        const double mean =
            std::reduce(picture.begin(), picture.end(), 0.0) / static_cast<double>(picture.size());
        EXPECT_NEAR(mean, exact / 257.0, 0.03);
        EXPECT_GT(std::abs(mean - std::round(mean)), 0.1);
    }
}

TEST(DevicePicture, DitherHasNoPattern) {
    // A dark gradient, far from the set.
    const Scene scene =
        sceneWith({{"center", "3+2i"}, {"span", "1"}, {"resolution", "256x256"}, {"samples", "1"}});
    const std::string picture = pictureOf(scene);
    std::string deep;
    Renderer renderer(testPrograms());
    drawTiled(renderer,
              {{{scene}}, PixelFormat::Rgb16, [&](std::string_view rows) { deep += rows; }});
    const auto errorAt = [&](int x, int y) {
        const std::size_t blue = 3 * static_cast<std::size_t>(256 * y + x) + 2;
        std::uint16_t exact = 0;
        std::memcpy(&exact, &deep.at(2 * blue), sizeof exact);
        return static_cast<std::uint8_t>(picture.at(blue)) - exact / 257.0;
    };
    const auto covarianceAt = [&](int right, int down) {
        double sum = 0;
        for (int pixel = 0; pixel < 200 * 200; ++pixel) {
            const auto [y, x] = std::div(pixel, 200);
            sum += errorAt(x + 20, y) * errorAt(x + 20 + right, y + down);
        }
        return sum / (200 * 200);
    };
    const double variance = covarianceAt(0, 0);
    EXPECT_GT(variance, 0.1);  // Rounding alone has a twelfth.
    for (int down = 0; down <= 8; ++down) {
        for (int right = down == 0 ? 1 : -8; right <= 8; ++right) {
            EXPECT_LT(std::abs(covarianceAt(right, down)), 0.05 * variance) << right << ' ' << down;
        }
    }
}

}  // namespace
}  // namespace juliascope
