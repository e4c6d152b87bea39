#include "formats/gradients/palette_files.hpp"

#include <fmt/format.h>

#include "formats/native/library.hpp"
#include "formats/native/scene_file.hpp"
#include "support/controls.hpp"
#include "support/viewer_process.hpp"

namespace juliascope {
namespace {

class PaletteFiles : public testing::Test {
protected:
    Palette read(const char* name, const std::string& text, const std::string& entry = "") {
        return readPalette(folder.with(name, text), entry);
    }

    static void expectColor(const Palette& palette, double position, Color wanted) {
        const Color found = toColor(palette.at(position));
        for (std::size_t channel = 0; channel < wanted.size(); ++channel) {
            EXPECT_NEAR(found[channel], wanted[channel], 3) << position << ", channel " << channel;
        }
    }

    TemporaryFolder folder;
};

TEST_F(PaletteFiles, UltraFractalIndicesWrapAndBlendInLevels) {
    const std::string file =
        "; by {someone}\r\nfirst { gradient: index=0 color=0 }\r\n"
        "Red and blue\r\n{\r\ngradient:\r\n  title=\"a } ; index=7 color=1\" smooth=no "
        "index=-100\r\n"
        "  color=16711680 index=100 ; red\r\n color=255\r\nopacity:\r\n  smooth=yes index=0 "
        "opacity=255\r\n}";
    const Palette palette = read("a.UGR", file, "red AND blue");
    EXPECT_EQ(palette.name, "Red and blue");
    expectColor(palette, 0.25, {255, 0, 0});
    expectColor(palette, 0.75, {0, 0, 255});
    expectColor(palette, 0.35, {204, 0, 51});
    expectColor(palette, 0.1, {179, 0, 77});
    EXPECT_THAT(refusal([&] { read("a.ugr", file); }),
                testing::EndsWith("--palette-entry: first, Red and blue"));

    // Between two alone, the spline is the smooth step 3t² - 2t³.
    expectColor(read("a.gradient", "s { smooth=yes index=0 color=0 index=200 color=255 }"), 0.125,
                {40, 0, 0});
    EXPECT_THAT(refusal([&] { read("a.ugr", "a {\nindex=x }"); }), HasSubstr("a.ugr:2: index"));
    EXPECT_THAT(refusal([&] { read("a.ugr", "a { index=0 color=1"); }), HasSubstr("no } closes"));
    EXPECT_THAT(refusal([&] { read("a.ugr", "words"); }), HasSubstr("no gradient"));
}

TEST_F(PaletteFiles, GimpSegmentsKeepTheirCurvesAndEdges) {
    const auto ramp = [&](const char* middle, int blend) {
        return read("a.ggr",
                    fmt::format("GIMP Gradient\n1\n0 {} 1 0 0 0 1 1 0 0 1 {} 0\n", middle, blend));
    };
    expectColor(ramp("0.25", 0), 0.625, {191, 0, 0});
    expectColor(ramp("0,25", 1), 0.64, {204, 0, 0});
    expectColor(ramp("0.5", 2), 1.0 / 3, {64, 0, 0});
    expectColor(ramp("0.5", 3), 0.4, {204, 0, 0});
    expectColor(ramp("0.5", 4), 0.6, {51, 0, 0});
    expectColor(ramp("0.3", 5), 0.31, {255, 0, 0});
    expectColor(ramp("0.5", 0), 0.999, {255, 0, 0});

    const Palette hues =
        read("a.ggr",
             "GIMP Gradient\r\nName: Both ways\r\n2\r\n"
             "0 0.25 0.5 1 0 0 1 0 0 1 1 0 1 0 0\r\n0.5 0.75 1 1 0 0 1 0 0 1 1 0 2 0 0");
    EXPECT_EQ(hues.name, "Both ways");
    expectColor(hues, 0.25, {0, 255, 0});
    expectColor(hues, 0.75, {255, 0, 255});
    EXPECT_THAT(refusal([&] { read("a.ggr", "GIMP Gradient\n2\n0 0.5 1 0 0 0 1 1 1 1 1 0 0"); }),
                HasSubstr("ends after 1"));
    EXPECT_THAT(refusal([&] { read("a.ggr", "GIMP Gradient\n1\n0 0.5"); }), HasSubstr("a.ggr:3"));
}

TEST_F(PaletteFiles, KallesAndGimpPalettesOpen) {
    EXPECT_EQ(read("a.KFP", "Smooth: 1\r\nColors: 1,2,3,4,5,6,\r\nSeedR: 1\r\n"),
              Palette::evenlySpaced("a", {{3, 2, 1}, {6, 5, 4}}));
    EXPECT_EQ(read("a.gpl",
                   "GIMP Palette\nName: 2 reds\nColumns: 2\n#\n# 1 1 1\n"
                   "255   0   0\tRed 1\n  9   0   0\n"),
              Palette::evenlySpaced("2 reds", {{255, 0, 0}, {9, 0, 0}}));
    EXPECT_THAT(refusal([&] { read("a.kfp", "Colors: 1,2,3,4"); }),
                HasSubstr("a.kfp: Colors: expected three"));
    EXPECT_THAT(refusal([&] { read("a.gpl", "1 2 3"); }), HasSubstr("GIMP Palette"));
}

TEST_F(PaletteFiles, AGradientThatFadesLiesOverBlack) {
    for (const Palette& palette :
         {read("a.ggr",
               "GIMP Gradient\n2\n0 0.25 0.5 1 1 0 1 1 1 0 0 0 0\n"
               "0.5 0.75 1 1 1 0 0 1 1 0 1 0 0"),
          read("a.ugr",
               "a { gradient: index=0 color=65535 opacity: index=0 opacity=255 "
               "index=200 opacity=0 }")}) {
        for (const double position : {0.0, 0.1, 0.25, 0.4, 0.5, 0.9}) {
            const Color found = toColor(palette.at(position));
            EXPECT_NEAR(found[1], 255 * std::abs(1 - 2 * position), 3) << position;
            EXPECT_LE(found[2], 3);
        }
    }
}

TEST_F(PaletteFiles, AnySceneGivesItsPaletteAndEveryImportSurvivesSaving) {
    Scene scene = defaultScene();
    scene.style.bottom().palette =
        read("a.ugr", "caf\xE9 { smooth=yes index=399 color=9 index=3 color=65535 }");
    EXPECT_EQ(read("a.toml", formatScene(scene)).stops, scene.style.bottom().palette.stops);
    EXPECT_THAT(refusal([&] { read("a.kfr", "Re: 0\nIm: 0\nZoom: 1"); }), HasSubstr("no colours"));
}

Words namesIn(const PaletteLibrary& library) {
    Words names;
    std::ranges::transform(library.all(), std::back_inserter(names), &Palette::name);
    return names;
}

TEST_F(PaletteFiles, TheLibraryKeepsItsOrderAndNeverReplaces) {
    PaletteLibrary library = PaletteLibrary::read(folder / "none/a.toml");
    for (std::uint8_t level = 1; level <= 3; ++level) {
        library.keep(Palette::evenlySpaced("Dusk", {{level, 0, 0}}));
    }
    library.move("Dusk 4", -5);
    library.rename("Dusk 3", "my \"own\"");
    library.remove("Dusk 2");
    library.write(folder / "none/a.toml");
    const PaletteLibrary saved = PaletteLibrary::read(folder / "none/a.toml");
    EXPECT_EQ(namesIn(saved), (Words{"Dusk 4", "my \"own\""}));
    EXPECT_EQ(saved.all(), library.all());
    EXPECT_THAT(refusal([&] { PaletteLibrary::read(folder.with("b.toml", "palette = 1")); }),
                HasSubstr("b.toml:1"));
}

TEST_F(Controls, SteppingThroughPalettesComesBackToAnEditedOne) {
    state.editLayer([](Layer& layer) { layer.palette.stops.front().color = {1, 2, 3}; });
    const auto edited = state.layer().palette.stops;
    key(GLFW_KEY_P);
    EXPECT_NE(state.layer().palette.stops, edited);
    for (std::size_t step = 0; step < builtInPalettes().size(); ++step) {
        key(GLFW_KEY_P);
    }
    EXPECT_EQ(state.layer().palette.stops, edited);
    EXPECT_EQ(state.ui.palettes.library().all().size(), 1U);
}

class WindowExplorerPalettes : public WindowTest {};

TEST_F(WindowExplorerPalettes, AGradientIsBrowsedKeptAndUsedByAScript) {
    ViewerProcess viewer({"--no-animate"});
    std::string file;
    for (int index = 0; index < 500; ++index) {
        file += fmt::format("g{0} {{ gradient: index=0 color=0 index=200 color={0} }}\n", index);
    }
    viewer.drop(viewer.folder().with("many.ugr", file));
    viewer.waitForText("many.ugr (500)");
    viewer.type("palette filter", "g255");
    viewer.click("g255");
    viewer.type("palette name", "Blood");
    viewer.click("Keep this one");
    const Palette chosen = viewer.quit().style.bottom().palette;
    EXPECT_EQ(toColor(chosen.at(0.5)), (Color{255, 0, 0}));

    const Finished result = runJuliascope(
        {"render", "--palette=blood", "--resolution=8x8", "-o", viewer.folder() / "a.png"},
        {"XDG_DATA_HOME=" + viewer.folder() / "data"});
    ASSERT_EQ(result.status, 0) << result.errors;
    EXPECT_EQ(readPalette(viewer.folder() / "a.png", ""), chosen);
}

}  // namespace
}  // namespace juliascope
