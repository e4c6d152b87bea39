#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/native/bookmarks.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/open.hpp"
#include "formats/outputs/png.hpp"
#include "support/damage.hpp"
#include "support/property.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

Decimal anyDecimal(int mostDigits, int leastExponent) {
    std::string digits = anyInt(0, 2) == 0 ? "-0." : "0.";
    for (int count = anyInt(1, mostDigits); count > 0; --count) {
        digits += std::to_string(anyInt(1, 1000));
    }
    return Decimal::parse(fmt::format("{}e{}", digits, anyInt(leastExponent, 3))).value();
}

Layer anyLayer() {
    const Words names{"", "plain", "\"quoted\" \\ #", "two\nlines\t\x01", "\u00E9t\u00E9 \u6E26"};
    const auto level = [] { return static_cast<std::uint8_t>(anyInt(0, 256)); };
    Layer layer{.palette = {names[anyInt(0, 5)], {}},
                .coloring = static_cast<Coloring>(anyInt(0, 7)),
                .interior = static_cast<Interior>(anyInt(0, 3)),
                .density = anyInt(0, 2) == 0 ? 1 : anyReal(0.01, 100),
                .fit = anyInt(0, 3) / 2.0,
                .offset = anyReal(-3, 3),
                .sharpness = anyInt(0, 3) / 2.0};
    for (double position = 0; position <= 1;) {
        layer.palette.stops.push_back({position, {level(), level(), level()}});
        position += anyReal(0.01, 0.5);
    }
    if (anyInt(0, 2) == 0) {
        layer.interiorColor = {level(), level(), level()};
        layer.lamp = {anyReal(-360, 360), anyReal(0, 90)};
        layer.stripes = anyInt(1, maxStripes + 1);
        layer.trap = {static_cast<TrapShape>(anyInt(0, 5)),
                      {anyReal(-2, 2), anyReal(-1e-7, 1e-7)},
                      anyReal(0, 3)};
        layer.lineWidth = anyReal(0.01, 100);
        layer.blend = static_cast<Blend>(anyInt(0, 6));
        layer.name = names[anyInt(0, 5)];
        layer.rank = anyInt(0, 2) == 0 ? std::nullopt : std::optional(anyReal(0, 1));
        layer.basins = anyInt(0, 2) == 0;
        layer.depth = anyReal(0, 4);
        layer.gloss = anyReal(0, 1);
        layer.opacity = anyInt(0, 3) / 2.0;
        layer.shown = anyInt(0, 2) == 0;
    }
    return layer;
}

Scene anyScene() {
    const Words formulas{"quadratic", "sine", "my \"own\".cl"};
    Scene scene{.seed = {anyDecimal(5, -3), anyDecimal(200, -2000)},
                .view = {{anyDecimal(400, -5), anyDecimal(400, -5)},
                         anyDecimal(6, -9000),
                         anyReal(-720, 720)},
                .iterations =
                    anyInt(0, 2) == 0 ? std::nullopt : std::optional(anyInt(1, maxIterations + 1)),
                .samples = anyInt(1, maxSamples + 1),
                .boundary = anyInt(0, 2) == 0,
                .formula = formulas[anyInt(0, 3)],
                .size = {anyInt(1, maxSide), anyInt(1, maxSide)},
                .plane = static_cast<Plane>(anyInt(0, 2))};
    scene.view.span = scene.view.span.isNegative() ? -scene.view.span : scene.view.span;
    scene.grade = {anyReal(-1, 1), anyReal(-1, 1), anyReal(-1, 1)};
    scene.alpha = anyInt(0, 2) == 0;
    scene.style.layers.resize(anyInt(0, 2) == 0 ? 1 : anyInt(1, maxLayers + 1));
    std::ranges::generate(scene.style.layers, anyLayer);
    return scene;
}

void writeSmallPng(const fs::path& path, const std::string& text) {
    OutputFile file(path);
    PngWriter(file, {{1, 1}, 8, text}).write("abc");
    file.commit();
}

TEST(SceneFile, APresetHasTodaysDefaultsUnlessAnOlderFileNamesIt) {
    const Scene today = parseScene("version = 3\npreset = 'rabbit'", "new");
    EXPECT_EQ(today, presetScene("rabbit"));
    EXPECT_EQ(parseScene("preset = 'rabbit'", "no version"), today);
    EXPECT_TRUE(today.style.bottom().hasAutoDensity());
    const Scene before = parseScene(
        "version = 1\nseed = '-0.123+0.745i'\npalette = 'lagoon'\ninterior = 'cycle'", "");
    for (const std::string version : {"version = 1\n", "version = 2\n"}) {
        EXPECT_EQ(parseScene(version + "preset = 'rabbit'", "old"), before);
        EXPECT_EQ(parseScene(version + "[[keyframe]]\npreset = 'rabbit'", "old film"), before);
    }
}

TEST(Png, ManyBandsReadBackAsOnePicture) {
    const TemporaryFolder folder;
    for (const int bitDepth : {8, 16}) {
        const Size size{701, 900};
        const std::size_t rowBytes = 3UL * size.width * bitDepth / 8;
        std::string pixels(rowBytes * size.height, '\0');
        for (std::size_t at = 0; at < pixels.size(); ++at) {
            pixels[at] = static_cast<char>(at * at / 977);
        }
        OutputFile file(folder / "a.png");
        PngWriter writer(file, {size, bitDepth, "text"});
        writer.write(std::string_view(pixels).substr(0, rowBytes));
        writer.write(std::string_view(pixels).substr(rowBytes));
        file.commit();
        EXPECT_TRUE(readPng(folder / "a.png", bitDepth).rgb == pixels);
    }
}

TEST(SceneFile, AnySceneSurvivesTheRoundTripAsTextAndInAPng) {
    const TemporaryFolder folder;
    checkProperty(100, [&] {
        const Scene scene = anyScene();
        ASSERT_TRUE(parseScene(formatScene(scene), "text") == scene);
        writeSmallPng(folder / "a.png", formatScene(scene));
        ASSERT_TRUE(openFile(folder / "a.png").scene == scene);
    });
}

TEST(SceneFile, AnyFilmSurvivesTheRoundTrip) {
    checkProperty(40, [&] {
        Film film{.framesPerSecond = anyReal(1, 120),
                  .shutter = anyReal(0, 1),
                  .loop = anyInt(0, 2) == 0};
        for (int count = anyInt(1, 6); count > 0; --count) {
            Scene scene = anyScene();
            if (!film.keyframes.empty() && anyInt(0, 2) == 0) {
                scene.style = film.keyframes.back().scene.style;
                scene.style.layers.back().offset = anyInt(0, 2);
            }
            film.keyframes.push_back({film.end() + anyReal(0.001, 5), scene,
                                      static_cast<Ease>(anyInt(0, 4)), anyInt(0, 2) * 0.5});
        }
        ASSERT_TRUE(openScene(formatFilm(film), "text").film == film);
    });
}

// Every later release must keep reading this.
TEST(SceneFile, Version1OpensWhole) {
    const Scene scene = parseScene(R"(version = 1
formula = "tricorn"
seed = "0.25-1i"
center = "1e-30+2i"
span = "3e-9"
rotation = -12.5
iterations = 700
samples = 9
coloring = "stripes"
interior = "cycle"
density = 2
offset = 0.25
boundary = true
width = 640
height = 480

[palette]
name = "mine"
stops = [[0, "#010203"], [0.75, "#ff8000"]]
)",
                                   "text");
    Scene expected{{Decimal(0.25), Decimal(-1.0)},
                   {{Decimal(1e-30), Decimal(2.0)}, Decimal(3e-9), -12.5},
                   700,
                   9,
                   Style::of({.palette = {"mine", {{0, {1, 2, 3}}, {0.75, {255, 128, 0}}}},
                              .coloring = Coloring::Stripes,
                              .interior = Interior::Cycle,
                              .density = 2,
                              .fit = 0,
                              .offset = 0.25,
                              .sharpness = 0,
                              .rank = 0}),
                   true,
                   Formula("tricorn"),
                   {640, 480}};
    expected.smoothsEscape = false;
    EXPECT_EQ(scene, expected);
}

TEST(SceneFile, ReadsTheSameHoweverPeopleSaveIt) {
    const TemporaryFolder folder;
    const Scene scene = presetScene("deep-rabbit");
    const std::string messy =
        "\xEF\xBB\xBF# caf\u00E9\r\n\r\n" + replaced(formatScene(scene), "\n", "  # note\r\n\r\n");
    EXPECT_EQ(openFile(folder.with("\u00E9t\u00E9 2/MY SCENE.TOML", messy)).scene, scene);
}

TEST(SceneFile, ReadsTheSameWhenCopiedFromAWebPage) {
    const Scene scene = parseScene(
        "```toml\n# it's\nwidth\u00A0=\u00A05\n[palette]\n\u00A0name = 'a\u00A0b'\n"
        "stops = [[0,\u00A0\"#000000\"]]\n```\n",
        "text");
    EXPECT_EQ(scene.size.width, 5);
    EXPECT_EQ(scene.style.bottom().palette.name, "a\u00A0b");
}

TEST(SceneFile, AMistakeGetsItsFileLineAndCause) {
    const TemporaryFolder folder;
    for (const auto& [line, cause] :
         {std::pair{"sead = \"i\"", "unknown key 'sead'"},
          {"span = 2.4", "span: expected a string"},
          {"samples = \"many\"", "samples: expected a number"},
          {"version = \"1\"", "version: expected a whole number"},
          {"version = 4", "version 4 needs a newer"},
          {"span = \"1e-10001\"", "span: expected a number from 1e-10000"},
          {"boundary = 1", "boundary: expected true or false"},
          {"formula = \"quadrtaic\"", "formula: expected mathematics"},
          {"formula = \"z*z)\"", "formula: "},
          {"seed = ", ""}}) {
        const std::string path =
            folder.with("bad.toml", fmt::format("# one\nwidth = 5\n{}\n", line));
        EXPECT_THAT(refusal([&] { openFile(path); }), HasSubstr(path + ":3: " + cause));
    }
}

TEST(SceneFile, OtherFilesAreRefusedWithTheCause) {
    const TemporaryFolder folder;
    fs::resize_file(folder.with("huge.par", ""), maxFileBytes + 1);
    EXPECT_THAT(refusal([&] { openFile(folder / "huge.par"); }), HasSubstr("limit of 64 MB"));
    EXPECT_THAT(refusal([&] { openFile(folder / "absent.toml"); }), HasSubstr("No such file"));
    EXPECT_THAT(refusal([&] { openFile(folder.with("a.png", "GIF89a")); }),
                HasSubstr("not a readable PNG"));

    // Without its iTXt chunk: length, name, data and checksum.
    writeSmallPng(folder / "b.png", "x");
    std::string png = readFile(folder / "b.png");
    png.erase(png.find("iTXt") - 4, 12 + png[png.find("iTXt") - 1]);
    EXPECT_THAT(refusal([&] { openFile(folder.with("c.PNG", png)); }), HasSubstr("holds no scene"));
}

TEST(Readers, NoDamageCrashesOne) {
    const TemporaryFolder folder;
    writeSmallPng(folder / "clean.png", formatScene(defaultScene()));
    const std::vector<std::pair<std::string, std::string>> files{
        {"a.toml", formatScene(defaultScene())},
        {"a.png", readFile(folder / "clean.png")},
        {"a.map", "0 0 0 dark\n255 128 256\n"},
        {"a.par",
         "a { ; b\n type=julia center-mag=0/1/2/3/4/5 params=.1/\\\n .2 colors=000<3>zzz\n}"},
        {"b.par", "a { type=julia corners=-2/2/-1/1/-2/0 maxiter=9 colors=@a.map }"},
        {"a.xpf", "(formula 'mandel)(julia #t) ; c\n(juliaseed 1 2)(angle 3)(view 0 0 1 2)"}};
    EXPECT_GT(openDamagedCopies(folder, files, 3000), 300);
}

TEST(Bookmarks, NeverReplaceOneAnotherAndADamagedOneIsLeftAlone) {
    const TemporaryFolder folder;
    const std::string damaged = folder.with("broken.toml", "seed = ");
    EXPECT_EQ(addBookmark(folder.path(), "../up", presetScene("rabbit")), folder / "..-up.toml");
    EXPECT_EQ(addBookmark(folder.path(), "../up", presetScene("deep-100")),
              folder / "..-up-2.toml");
    const Bookmarks found = readBookmarks(folder.path());
    ASSERT_EQ(found.readable.size(), 2U);
    EXPECT_THAT((std::vector{found.readable[0].scene, found.readable[1].scene}),
                testing::UnorderedElementsAre(presetScene("rabbit"), presetScene("deep-100")));
    EXPECT_THAT(found.problems, testing::ElementsAre(HasSubstr("broken.toml:1")));
    EXPECT_EQ(readFile(damaged), "seed = ");
}

TEST(Bookmarks, OneWithoutANameTakesThatOfItsEntry) {
    const TemporaryFolder folder;
    Scene scene = presetScene("rabbit");
    scene.credit = "Dunes/2\nBy its author";
    EXPECT_EQ(addBookmark(folder.path(), " ", scene), folder / "Dunes-2.toml");
    EXPECT_EQ(addBookmark(folder.path(), "mine", scene), folder / "mine.toml");
}

TEST(SceneFile, OneFromBeforeVersion3HasNoRichInterior) {
    const auto interiors = [](const std::string& text) {
        std::vector<Interior> all;
        for (const Layer& layer : parseScene(text, "text").style.layers) {
            all.push_back(layer.interior);
        }
        return all;
    };
    using enum Interior;
    using testing::ElementsAre;
    EXPECT_THAT(interiors("seed = \"0\""), ElementsAre(Rich));
    EXPECT_THAT(interiors("interior-color = \"#ff0000\""), ElementsAre(Flat));
    EXPECT_THAT(interiors("version = 2"), ElementsAre(Flat));
    EXPECT_THAT(interiors("version = 2\n[[layer]]\n[[layer]]"), ElementsAre(Flat, Flat));
    EXPECT_THAT(interiors("version = 2\npreset = \"rabbit\""), ElementsAre(Cycle));
    EXPECT_THAT(interiors("version = 2\nlook = \"silk\""), ElementsAre(Flat, Clear, Clear));
    EXPECT_THAT(interiors("version = 2\nlook = \"terrain\""), ElementsAre(Cycle, Clear));
    EXPECT_THAT(interiors("version = 3\nlook = \"terrain\""), ElementsAre(Rich, Rich));
}

}  // namespace
}  // namespace juliascope
