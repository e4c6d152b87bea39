#include "base/statistics.hpp"
#include "export/picture.hpp"
#include "formats/catalog.hpp"
#include "formats/gradients/palette_files.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/open.hpp"
#include "formats/outputs/jpeg.hpp"
#include "formats/outputs/png.hpp"
#include "support/colorings.hpp"
#include "support/colors.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

Scene rabbitScene() {
    Scene scene = sceneWith({{"seed", "-0.123+0.745i"},
                             {"iterations", "200"},
                             {"samples", "1"},
                             {"resolution", "60x40"}});
    scene.style.bottom().offset = 0.2;
    return scene;
}

std::string finishedPicture(const Scene& scene) {
    Renderer renderer(testPrograms());
    return drawToMemory(renderer, {scene});
}

void save(const Scene& scene, const std::string& path, const RenderOptions& options = {}) {
    Renderer renderer(testPrograms(), options);
    OutputFile file(path);
    writePicture(renderer, {{scene}}, PixelFormat::Rgb8, file, {});
}

double lumaOf(Color color) {
    return (0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2]) / 255;
}

int levelAt(std::string_view levels, std::size_t index) {
    return static_cast<std::uint8_t>(levels[index]);
}

TEST(DeviceFinish, TheGradeIsAsTheManualSays) {
    Scene scene = rabbitScene();
    scene.grade = {.brightness = 0.3, .contrast = 0.4, .saturation = -0.5};
    const auto expected = [&](double x, double y) {
        Color color = outsideColor(scene, scene.style.bottom(), x, y);
        const double grey = lumaOf(color);
        for (std::uint8_t& level : color) {
            const double paler = std::midpoint(grey, level / 255.0);
            const double odds =
                std::pow(paler / (1 - paler), std::exp2(1.25 * 0.4)) * std::pow(4, 0.3);
            level = static_cast<std::uint8_t>(std::lround(255 * odds / (1 + odds)));
        }
        return color;
    };
    expectColors(scene, expected, 3);
    EXPECT_LE(largestDifference(finishedPicture(scene), drawnDirectly(scene, Target::Kind::Rgba8)),
              1);
}

TEST(DeviceFinish, AMaskLetsTheLayerAboveShowWhereItIsLight) {
    Scene scene = rabbitScene();
    const Layer below = scene.style.bottom();
    Layer mask = below;
    mask.palette = findPalette("mono").value();
    mask.blend = Blend::Mask;
    Layer above = below;
    above.palette = findPalette("ember").value();
    scene.style.layers = {below, mask, above};
    const auto expected = [&](double x, double y) {
        Color color = outsideColor(scene, below, x, y);
        const double share = lumaOf(outsideColor(scene, mask, x, y));
        std::ranges::transform(
            color, outsideColor(scene, above, x, y), color.begin(), [&](int one, int other) {
                return static_cast<std::uint8_t>(std::lround(std::lerp(one, other, share)));
            });
        return color;
    };
    expectColors(scene, expected, 3);
    scene.style.layers.back().shown = false;
    scene.style.layers.push_back(above);
    EXPECT_THAT(scene.style.visibleLayers(),
                testing::ElementsAre(&scene.style.layers[0], &scene.style.layers[3]));
}

TEST(DeviceFinish, AReliefOfNoDepthIsFlatAndGlossOnlyAddsHighlights) {
    Scene scene = rabbitScene();
    Layer& layer = scene.style.bottom();
    layer.palette.stops = {{0, {200, 0, 0}}};
    layer.coloring = Coloring::Relief;
    layer.density = 3;
    const std::string matt = finishedPicture(scene);
    layer.gloss = 1;
    const std::string glossy = finishedPicture(scene);
    int highlights = 0;
    for (std::size_t red = 0; red < matt.size(); red += 3) {
        const bool shines = levelAt(glossy, red + 1) > 128;
        highlights += shines ? 1 : 0;
        EXPECT_TRUE(!shines || levelAt(matt, red) > 200) << red;
    }
    EXPECT_THAT(highlights, testing::AllOf(testing::Gt(50), testing::Lt(600)));
    layer.depth = layer.gloss = 0;
    expectColors(
        scene,
        [&](double x, double y) {
            return std::abs(plainOrbit(scene, x, y).back()) > 256 ? litColor(layer, 0, 0.5)
                                                                  : Color{};
        },
        2);
}

TEST(DeviceFinish, ByRankEqualPartsOfThePaletteGetEqualSharesOfThePicture) {
    Scene scene = presetScene("paisley");
    scene.size = Survey::size;
    scene.samples = 1;
    // Four bands of red, which together take the 0.8 of a turn that ranks use.
    Palette bands{"bands", {}};
    for (int band = 0; band < 4; ++band) {
        const Color color{static_cast<std::uint8_t>(60 * band), 0, 0};
        bands.stops.push_back({0.2 * band, color});
        bands.stops.push_back({band == 3 ? 1 : 0.2 * (band + 1), color});
    }
    const auto rarestShareWith = [&](double rank) {
        scene.style = Style::of({.palette = bands, .rank = rank});
        const std::string picture = finishedPicture(scene);
        std::array<double, 4> shares{};
        for (std::size_t red = 0; red < picture.size(); red += 3) {
            shares.at((levelAt(picture, red) + 30) / 60) +=
                3.0 / static_cast<double>(picture.size());
        }
        return std::ranges::min(shares);
    };
    EXPECT_LT(rarestShareWith(0), 0.1);
    EXPECT_GT(rarestShareWith(1), 0.22);
}

TEST(Finish, NoControlOfItNeedsNewSamples) {
    Scene before = defaultScene();
    before.style = findLook("enamel")->style();
    Scene after = before;
    after.grade = {0.1, 0.2, 0.3};
    after.style.layers[0].rank = 1;
    after.style.layers[1] = {
        .coloring = Coloring::Relief, .blend = Blend::Mask, .name = "a", .depth = 2, .gloss = 1};
    EXPECT_TRUE(servesPicture({before}, {after}));
}

TEST(Finish, StoredScenesAndLooksGetNoRanks) {
    for (const char* text : {"version = 1", "version = 2", "version = 2\npreset = \"star\"",
                             "version = 2\nlook = \"silk\"", "version = 2\n[[layer]]\n[[layer]]"}) {
        EXPECT_THAT(parseScene(text, "old").style.layers,
                    testing::Each(testing::Field(&Layer::rank, 0)))
            << text;
    }
    EXPECT_FALSE(parseScene("version = 3", "new").style.bottom().rank);
}

TEST(DeviceAlpha, IsTheShareOfAPixelThatEscapesInAnyTiles) {
    const TemporaryFolder folder;
    Scene scene = rabbitScene();
    scene.samples = 16;
    scene.alpha = true;
    scene.style.bottom().palette.stops = {{0, {40, 160, 220}}};
    scene.style.bottom().interior = Interior::Clear;
    save(scene, folder / "a.png");
    const std::string rgba = readPng(folder / "a.png").rgb;
    ASSERT_EQ(rgba.size(), 4 * scene.size.area());
    double error = 0;
    int partial = 0;
    for (std::size_t pixel = 0; pixel < scene.size.area(); ++pixel) {
        const auto [y, x] = std::div(static_cast<int>(pixel), scene.size.width);
        double share = 0;
        for (int sub = 0; sub < 16; ++sub) {
            const auto [row, column] = std::div(sub, 4);
            share +=
                std::abs(plainOrbit(scene, x + (column + 0.5) / 4, y + (row + 0.5) / 4).back()) >
                        256
                    ? 1 / 16.0
                    : 0;
        }
        const int alpha = levelAt(rgba, 4 * pixel + 3);
        error += std::abs(alpha / 255.0 - share) / static_cast<double>(scene.size.area());
        if (alpha > 60 && alpha < 200) {
            ++partial;
            EXPECT_NEAR(levelAt(rgba, 4 * pixel + 1), 160, 5) << "an edge is dark at " << pixel;
        }
    }
    EXPECT_LT(error, 0.005);
    EXPECT_GT(partial, 30);
    save(scene, folder / "tiled.png", {.tilePixels = 1200});
    EXPECT_EQ(readPng(folder / "tiled.png").rgb, rgba);
    EXPECT_EQ(openFile(folder / "a.png").scene, scene);
}

TEST(DeviceAlpha, ClearsTheInteriorUnderAnyNumberOfFaintLayers) {
    const TemporaryFolder folder;
    Scene scene = sceneWith({{"seed", "0"}, {"resolution", "9x9"}, {"samples", "1"}});
    scene.alpha = true;
    scene.style.bottom().interior = Interior::Clear;
    scene.style.bottom().opacity = 0.5;
    scene.style.layers.resize(maxLayers, Layer(scene.style.bottom()));
    save(scene, folder / "a.png");
    const std::string rgba = readPng(folder / "a.png").rgb;
    EXPECT_EQ(levelAt(rgba, 3), 255);
    EXPECT_EQ(levelAt(rgba, 4 * 40 + 3), 0);
}

TEST(DeviceAlpha, LeavesTheOutsideAsItIsWithARichInterior) {
    Scene scene = presetScene("rabbit");
    scene.size = {60, 40};
    scene.samples = 1;
    const std::string topRows = finishedPicture(scene).substr(0, 360);
    scene.alpha = true;
    scene.style.bottom().interior = Interior::Clear;
    EXPECT_EQ(finishedPicture(scene).substr(0, 360), topRows);
}

TEST(DeviceProof, IsAPartOfTheExportPixelForPixel) {
    Scene scene = rabbitScene();
    scene.samples = 16;
    scene.figure.axes = true;
    Renderer renderer(testPrograms());
    const std::string whole = finishedPicture(scene);
    std::string expected;
    for (std::size_t row = 11; row < 31; ++row) {
        expected += whole.substr(3 * (60 * row + 17), std::size_t{3} * 25);
    }
    EXPECT_EQ(drawPart(renderer, {{scene}}, {17, 11, {25, 20}}, {}), expected);
}

TEST(DeviceJpeg, ShowsThePictureAndOpensAsItsSceneHoweverLongThatIs) {
    const TemporaryFolder folder;
    Scene scene = rabbitScene();
    scene.dpi = 300;
    std::vector<Color> colors(4000);
    for (std::size_t index = 0; index < colors.size(); ++index) {
        colors[index] = toColor(scene.style.bottom().palette.at(static_cast<double>(index) / 4000));
    }
    scene.style.bottom().palette = Palette::evenlySpaced("long", colors);
    ASSERT_GT(formatScene(scene).size(), 70'000U);
    save(scene, folder / "a.JPG");
    const std::string bytes = readFile(folder / "a.JPG");
    EXPECT_EQ(bytes.substr(6, 12), std::string("JFIF\0\1\1\1\1\x2c\1\x2c", 12));
    EXPECT_GT(psnrBetween(decodePicture(bytes).rgb, finishedPicture(scene)), 33);
    EXPECT_EQ(openFile(folder / "a.JPG").scene, scene);
    for (const std::size_t length : {0, 3, 30, 66'000}) {
        EXPECT_THAT(refusal([&] { openFile(folder.with("cut.jpg", bytes.substr(0, length))); }),
                    HasSubstr("cut short"));
    }
    scene.size = {70'000, 1};
    EXPECT_THAT(refusal([&] { save(scene, folder / "wide.jpg"); }),
                HasSubstr("a PNG can be larger"));
}

TEST(Photographs, GiveTheirColoursAsAPalette) {
    const TemporaryFolder folder;
    const RgbPicture photo{{16, 32}, std::string(768, '\x20') + std::string(768, '\xe0')};
    OutputFile png(folder / "sky.png");
    PngWriter(png, {photo.size}).write(photo.rgb);
    png.commit();
    const std::string jpeg = encodeJpeg(photo);
    for (const std::string& file : {folder / "sky.png", folder.with("sky.jpeg", jpeg)}) {
        EXPECT_EQ(readPalette(file, ""),
                  Palette::evenlySpaced("sky", {{32, 32, 32}, {224, 224, 224}}));
        EXPECT_THAT(refusal([&] { openFile(file); }), HasSubstr("holds no scene"));
    }
    EXPECT_THAT(refusal([&] { readPalette(folder.with("text.jpg", "a picture"), ""); }),
                HasSubstr("not a readable JPEG"));
}

}  // namespace
}  // namespace juliascope
