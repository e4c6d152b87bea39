#include "formats/catalog.hpp"
#include "render/tiled_picture.hpp"
#include "support/colorings.hpp"
#include "support/colors.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

/// As the W3C's Compositing and Blending has them.
double mixed(Blend blend, double below, double above) {
    const auto screen = [](double one, double other) { return 1 - (1 - one) * (1 - other); };
    switch (blend) {
        case Blend::Normal: return above;
        case Blend::Multiply: return below * above;
        case Blend::Screen: return screen(below, above);
        case Blend::Overlay: return below <= 0.5 ? above * 2 * below : screen(above, 2 * below - 1);
        case Blend::Mask: return below;
        case Blend::Add: return std::min(below + above, 1.0);
    }
    return 0;
}

Color stackedColor(const Scene& scene, double x, double y) {
    const bool inside = std::abs(plainOrbit(scene, x, y).back()) <= 256;
    std::array<double, 3> levels{};
    for (const Layer& layer : scene.style.layers) {
        if (inside && layer.interior == Interior::Clear) {
            continue;
        }
        const Color own = outsideColor(scene, layer, x, y);
        for (std::size_t channel = 0; channel < 3; ++channel) {
            double& level = levels.at(channel);
            level =
                std::lerp(level, mixed(layer.blend, level, own.at(channel) / 255.0), layer.opacity);
        }
    }
    Color color{};
    std::ranges::transform(levels, color.begin(), [](double level) {
        return static_cast<std::uint8_t>(std::lround(255 * level));
    });
    return color;
}

/// Every colouring and every blend, with two kinds of stripes.
Style eightLayers() {
    using enum Coloring;
    const auto layer = [](Coloring coloring, const char* palette, Blend blend, double opacity) {
        return Layer{.palette = findPalette(palette).value(),
                     .coloring = coloring,
                     .interior = Interior::Clear,
                     .fit = 0,
                     .offset = 0.2,
                     .blend = blend,
                     .opacity = opacity};
    };
    Style style{
        {layer(Smooth, "dusk", Blend::Normal, 1), layer(Stripes, "ember", Blend::Normal, 0.5),
         layer(Trap, "moss", Blend::Screen, 0.6), layer(Relief, "mono", Blend::Overlay, 0.7),
         layer(Binary, "paper", Blend::Multiply, 0.5), layer(Stripes, "neon", Blend::Add, 0.3),
         layer(Bands, "gilt", Blend::Overlay, 0.4),
         layer(Distance, "paper", Blend::Multiply, 0.8)}};
    style.layers[0].interior = style.layers[1].interior = Interior::Flat;
    style.layers[0].interiorColor = {200, 40, 90};
    style.layers[5].stripes = 7;
    return style;
}

Scene layeredScene(const std::string& plane, const std::string& center, const std::string& span) {
    Scene scene = sceneWith({{"seed", "-0.123+0.745i"},
                             {"plane", plane},
                             {"center", center},
                             {"span", span},
                             {"rotation", "25"},
                             {"iterations", "200"},
                             {"samples", "1"},
                             {"resolution", "60x40"}});
    scene.style = eightLayers();
    return scene;
}

std::string layeredPicture(const Scene& scene, const RenderOptions& options = {}) {
    Renderer renderer(testPrograms(), options);
    return drawToMemory(renderer, {scene});
}

TEST(DeviceLayers, EightBlendAsDefinedInBothPlanesAndAtDepth) {
    for (const Scene& scene :
         {layeredScene("julia", "0", "3"), layeredScene("julia", "1.27658-0.47967i", "0.001"),
          layeredScene("parameter", "-0.5", "3")}) {
        SCOPED_TRACE(scene.view.center.text());
        expectColors(
            scene, [&](double x, double y) { return stackedColor(scene, x, y); }, 3);
    }
}

TEST(DeviceLayers, AllRoutesDrawThemAlike) {
    const Scene scene = layeredScene("julia", "0", "3");
    const std::string picture = layeredPicture(scene);
    EXPECT_LE(largestDifference(picture, drawnDirectly(scene, Target::Kind::Rgba8)), 1);
    const LaunchBudget tiny{.steps = 4e3, .firstSlice = 16, .longestSlice = 16, .points = 600};
    EXPECT_EQ(picture, layeredPicture(scene, {.budget = tiny}));
    EXPECT_LT(meanDifference(picture, layeredPicture(scene, {.shape = Shape::Scalar})), 0.1);
}

TEST(DeviceLayers, EdgesOfAnyLayerAreSmoothedAsByBruteForce) {
    Scene scene = layeredScene("julia", "0", "3");
    scene.samples = 16;
    const std::string everyPixel = layeredPicture(scene, {.edgeThreshold = 0});
    EXPECT_LT(meanDifference(layeredPicture(scene), everyPixel), 0.3);
    scene.samples = 1;
    EXPECT_GT(meanDifference(layeredPicture(scene), everyPixel), 2);
}

TEST(DeviceLayers, ThoseThatCannotBeSeenChangeNothing) {
    Scene scene = layeredScene("julia", "0", "3");
    scene.samples = 4;
    Scene alone = scene;
    alone.style.layers = {scene.style.layers[1]};
    alone.style.bottom().opacity = 1;
    for (Layer& layer : scene.style.layers) {
        layer.opacity = 0;
    }
    scene.style.layers[0].shown = false;
    scene.style.layers[1].opacity = 1;
    scene.style.layers[1].blend = Blend::Multiply;
    EXPECT_EQ(layeredPicture(scene), layeredPicture(alone));

    alone.style.bottom().shown = false;
    EXPECT_EQ(layeredPicture(alone), std::string(3 * alone.size.area(), '\0'));
}

TEST(Layers, OnlyEditsThatNeedNewDataIterateAgain) {
    const Scene before = layeredScene("julia", "0", "3");
    const auto iterates = [&](const std::function<void(std::vector<Layer>&)>& edit) {
        Scene after = before;
        edit(after.style.layers);
        return !servesPicture({before}, {after});
    };
    EXPECT_FALSE(iterates([](auto& layers) {
        for (Layer& layer : layers) {
            layer.lamp = {10, 20};
            layer.lineWidth = layer.sharpness = layer.opacity = layer.density = 0.5;
            layer.blend = Blend::Add;
            layer.interiorColor = {1, 2, 3};
            layer.trap.size = 2;  // A cross has none.
        }
    }));
    EXPECT_FALSE(iterates([](auto& layers) { std::ranges::reverse(layers); }));
    EXPECT_FALSE(iterates([](auto& layers) { layers.resize(1); }));
    EXPECT_FALSE(iterates([](auto& layers) { layers[1].stripes = 7; }));
    EXPECT_TRUE(iterates([](auto& layers) { layers[1].stripes = 6; }));
    EXPECT_TRUE(iterates([](auto& layers) { layers[2].trap.place = 1; }));
    EXPECT_TRUE(iterates([](auto& layers) { layers[0].interior = Interior::Cycle; }));
}

TEST(DeviceLayers, SamplesOfManyLayersGiveThePictureOfAnyOne) {
    const Scene all = layeredScene("julia", "0", "3");
    Sampler sampler(testPrograms());
    sampler.begin({all}, {});
    const Samples samples = sampler.sampleGrid(Grid::of({all}), 200, {});
    SampleShader shader(testPrograms());
    const Target target = sampler.compute().makeTarget(all.size, Target::Kind::Rgba8);
    for (const Layer& layer : all.style.layers) {
        Scene one = all;
        one.style.layers = {layer};
        one.style.bottom().opacity = 1;
        ASSERT_TRUE(shader.prepare(target.kind, one.style, Seconds(600)));
        shader.shadePixels(samples, Colors::of(one, {}), target, SampleShader::Finish::Dithered);
        std::string pixels(4 * all.size.area(), '\0');
        sampler.compute().read(target, all.size, pixels.data());
        std::erase_if(pixels, [index = 0](char) mutable { return index++ % 4 == 3; });
        EXPECT_LT(meanDifference(pixels, layeredPicture(one)), 0.1);
    }
}

}  // namespace
}  // namespace juliascope
