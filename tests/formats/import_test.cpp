#include "formats/native/scene_file.hpp"
#include "formats/open.hpp"
#include "support/exact.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

class Imports : public testing::Test {
protected:
    /// For a frame of 400x300, the shape of Fractint's.
    Opened open(const std::string& name, const std::string& text, const std::string& entry = "") {
        return openFile(folder.with(name, text), {sceneWith({{"resolution", "400x300"}}), entry});
    }

    static void expectAt(const Scene& scene, const char* point, Complex pixel) {
        EXPECT_LT(std::abs(exactPixelOf(scene, *Point::parse(point)) - pixel), 1e-3) << point;
    }

    Opened openPar(const std::string& values) {
        return open("a.par", "a { type=julia " + values + " }");
    }

    /// A palette of 256 entries, of which those after `colors` are grey.
    static Palette padded(const std::string& name, std::vector<Color> colors, std::uint8_t grey) {
        colors.resize(256, {grey, grey, grey});
        return Palette::evenlySpaced(name, colors);
    }

    TemporaryFolder folder;
};

TEST_F(Imports, AMapHasCommentsTitlesAndTheValue256) {
    const Palette palette =
        open("Warm Tones.MAP",
             "\xEF\xBB\xBF"
             "3 colours by me\r\n\r\n  0\t1  2 dark 9\r\nwords\r\n256 128 0;hot\r\n7 8 9\x1a")
            .scene.style.bottom()
            .palette;
    EXPECT_EQ(palette, Palette::evenlySpaced("Warm Tones", {{0, 1, 2}, {255, 128, 0}, {7, 8, 9}}));
    EXPECT_THAT(refusal([&] { open("a.map", "1 2 3\n300 0 0\n"); }),
                HasSubstr("a.map:2: expected red"));
    EXPECT_THAT(refusal([&] { open("a.map", "0.5 0.2 1.0\n"); }),
                HasSubstr("a.map:1: expected red"));
    EXPECT_THAT(refusal([&] { open("a.map", "nothing\n"); }), HasSubstr("no line of red"));
}

TEST_F(Imports, NoBreakSpacesFromAWebPageAreSpaces) {
    EXPECT_EQ(open("a.map", "\u00A01\u00A02 3\n4 5 6").scene.style.bottom().palette,
              Palette::evenlySpaced("a", {{1, 2, 3}, {4, 5, 6}}));
    EXPECT_EQ(open("a.par", "a {\n\u00A0type=julia\u00A0params=1/2 }").scene.seed.text(), "1+2i");
    EXPECT_EQ(open("a.xpf", "(julia\u00A0#t)(juliaseed 1\u00A02)").scene.seed.text(), "1-2i");
}

TEST_F(Imports, AParNameThatIsNotUtf8StillGivesASceneThatReopens) {
    const Scene scene = open("a.par", "caf\xE9 { type=julia colors=000zzz }").scene;
    EXPECT_EQ(parseScene(formatScene(scene), "text"), scene);
}

TEST_F(Imports, ParCornersLandOnTheCornersOfTheFrame) {
    const Opened plain = open("a.PAR",
                              "Some words.\r\nOne { ; a {comment}\r\n reset TYPE=Julia "
                              "corners=1/5/-2/1 params=0.2\\\r\n   5/1e-007\r\n}\r\n");
    expectAt(plain.scene, "1+i", {0, 0});
    expectAt(plain.scene, "5-2i", {400, 300});
    EXPECT_EQ(plain.scene.seed.text(), "0.25+1e-7i");
    EXPECT_EQ(plain.scene.iterations, 150);
    EXPECT_EQ(plain.warning, "");

    const Scene turned = open("a.par", "a { type=julia corners=3/0/0/4/0/4 }").scene;
    expectAt(turned, "3+4i", {0, 0});
    expectAt(turned, "0+4i", {0, 300});
    EXPECT_EQ(turned.seed.text(), "0.3+0.6i");
}

TEST_F(Imports, CenterMagTurnsTheFrameClockwiseAndKeepsEveryDigit) {
    expectAt(open("a.par", "a { type=julia center-mag=1/1/0.5/1/90 }").scene, "3+i", {200, 0});
    const std::string digits = "0." + std::string(400, '7');
    const Scene deep =
        open("a.par", "a { type=julia center-mag=" + digits + "/0/4e+390 maxiter=50000000 }").scene;
    EXPECT_EQ(deep.view.center.re.text(), digits);
    EXPECT_EQ(deep.view.span.text(), "5e-391");
    EXPECT_EQ(deep.iterations, 50'000'000);
}

TEST_F(Imports, ParColoursComeInlineOrFromAMapBesideIt) {
    EXPECT_EQ(
        open("a.par", "a { type=julia colors=00z<\\\n 2>z0z_`A }").scene.style.bottom().palette,
        padded("a", {{0, 0, 255}, {85, 0, 255}, {170, 0, 255}, {255, 0, 255}, {146, 150, 40}},
               162));
    open("SEA.MAP", "1 2 3");
    EXPECT_EQ(open("a.par", "a { type=julia colors=@sea.map }")
                  .scene.style.bottom()
                  .palette.stops[0]
                  .color,
              (Color{1, 2, 3}));
    EXPECT_THAT(openPar("colors=@gone.map").warning, HasSubstr("gone.map"));
}

TEST_F(Imports, ParRampsHaveAsManyBitsAsTheirColours) {
    EXPECT_EQ(openPar("colors=000<2>100").scene.style.bottom().palette,
              padded("a", {{0, 0, 0}, {0, 0, 0}, {4, 0, 0}, {4, 0, 0}}, 162));
    const Opened hex = openPar("colors=#0a1B2c<2>#0D1E2Fz00");
    EXPECT_EQ(
        hex.scene.style.bottom().palette,
        padded("a", {{10, 27, 44}, {11, 28, 45}, {12, 29, 46}, {13, 30, 47}, {255, 0, 0}}, 40));
    EXPECT_EQ(hex.warning, "");
    EXPECT_THAT(openPar("colors=#12345").warning, HasSubstr("'#12345'"));
}

TEST_F(Imports, AParLibraryKeepsItsMapsInAFolderOfTheirOwn) {
    open("library/MAP/Two.map", "1 2 3\n4 5 6");
    const Opened opened = open("library/par/a.par", "a { type=julia colors=@two }");
    EXPECT_EQ(opened.scene.style.bottom().palette, padded("Two", {{1, 2, 3}, {4, 5, 6}}, 40));
    EXPECT_EQ(opened.warning, "");
}

TEST_F(Imports, AParHasFractintsDefaults) {
    const Style style = openPar("").scene.style;
    EXPECT_EQ(style.mapping, Mapping::Entries);
    EXPECT_EQ(style.entries, (EntryRules{.inside = {.entry = 1}, .bailout = 4}));
    ASSERT_EQ(style.bottom().palette.stops.size(), 256U);
    const std::map<int, std::string> vga{{1, "#0000aa"},  {6, "#aa5500"},   {14, "#ffff55"},
                                         {17, "#141414"}, {33, "#4100ff"},  {44, "#ffff00"},
                                         {55, "#0041ff"}, {247, "#2c3041"}, {255, "#000000"}};
    for (const auto& [entry, color] : vga) {
        EXPECT_EQ(hexColor(style.bottom().palette.stops[entry].color), color) << entry;
    }
}

TEST_F(Imports, AParCarriesItsMappingOver) {
    for (const Words& test : std::vector<Words>{{"bailout=9.5", "bailout = 9"},
                                                {"inside=300", "inside = 45"},
                                                {"inside=-1", "inside = \"maxiter\""},
                                                {"inside=BOF61", "inside = \"bof61\""},
                                                {"logmap=y", "logmap = \"on\""},
                                                {"logmap=old", "logmap = \"old\""},
                                                {"logmap=-30", "logmap = -30"},
                                                {"reset=2004 logmap=30", "logmap = 30"},
                                                {"reset=1/3 logmap=30", "logmap = 30"},
                                                {"reset=1960 logmap=30", "logmap = \"early:30\""},
                                                {"reset logmap=30", "logmap = \"early:30\""}}) {
        const Opened opened = openPar(test[0]);
        EXPECT_THAT(formatScene(opened.scene), HasSubstr(test[1] + "\n"));
        EXPECT_EQ(opened.warning, "");
    }
}

TEST_F(Imports, AnAutomaticLogMapStartsAtTheLeastCountOnTheEdge) {
    // The right edge is at 1.001, which ten squarings take past 2. Fractint counts nine.
    const std::string view = "params=0/0 corners=0.999/1.001/-0.00075/0.00075 ";
    EXPECT_EQ(openPar(view + "logmap=2").scene.style.entries.logMap.text(), "9");
    EXPECT_EQ(openPar(view + "logmap=-2").scene.style.entries.logMap.text(), "-9");
    EXPECT_EQ(openPar(view + "logmap=y logmode=auto").scene.style.entries.logMap.text(), "9");
    EXPECT_THAT(openPar("center-mag=0/0/1e20 logmap=2").warning, HasSubstr("logmap"));
}

TEST_F(Imports, WhateverElseRestylesThePictureIsNamed) {
    for (const std::string setting : {"logmap=maybe", "truecolor=y"}) {
        EXPECT_THAT(openPar(setting).warning,
                    HasSubstr("over: " + setting.substr(0, setting.find('='))));
    }
    EXPECT_EQ(openPar("float=y passes=1 periodicity=0 symmetry=origin outside=iter bailoutest=MOD "
                      "cyclerange=0/255")
                  .warning,
              "");
    EXPECT_THAT(
        open("a.xpf", "(initstate)(julia #t)(outcoloring 0)(bailout 9)(palettecolors a b)").warning,
        testing::EndsWith("over: bailout, palettecolors"));
}

TEST_F(Imports, NoMappingLeaksFromTheSceneBefore) {
    Scene before = openPar("logmap=9 inside=bof60 bailout=100").scene;
    const Style xaos = openFile(folder.with("b.xpf", "(julia #t)"), {before}).scene.style;
    EXPECT_EQ(xaos.mapping, Mapping::Standard);
    EXPECT_EQ(xaos.entries, EntryRules{});

    before.style.bottom().coloring = Coloring::Relief;
    before.style.bottom().density = 3;
    EXPECT_EQ(openFile(folder.with("b.par", "b { type=julia }"), {before}).scene.style,
              openPar("").scene.style);
}

TEST_F(Imports, FractintsTypesOpenAsBuiltInFormulasWhereTheyCan) {
    for (const auto& [values, formula, plane, seed] :
         {std::tuple{"type=julia4", "quartic", Plane::Julia, "0.6+0.55i"},
          {"type=lambda params=1/0.1", "lambda", Plane::Julia, "1+0.1i"},
          {"type=julzpower params=0.1/0.2/5/0", "quintic", Plane::Julia, "0.1+0.2i"},
          {"type=manzpower params=0/0/3", "cubic", Plane::Parameter, "0+0i"}}) {
        const Opened opened = open("a.par", std::string("a { ") + values + " }");
        EXPECT_EQ(opened.scene.formula.name(), formula);
        EXPECT_EQ(opened.scene.plane, plane);
        EXPECT_EQ(opened.scene.seed.text(), seed);
        EXPECT_EQ(opened.warning, "");
    }
}

TEST_F(Imports, SeveralEntriesAreListedAndOtherTypesNamed) {
    const std::string file =
        "one { type=julia }\nfrm:x { type=julia }\ntwo\n{ type=julia params=1/2 }\nfour { "
        "type=julia_inverse }";
    EXPECT_THAT(refusal([&] { open("a.par", file); }), testing::EndsWith("--entry: one, two"));
    EXPECT_EQ(open("a.par", file, "TWO").scene.seed.text(), "1+2i");
    EXPECT_THAT(refusal([&] { open("a.par", file, "four"); }),
                HasSubstr("a.par:5: four: its type is 'julia_inverse'"));
    EXPECT_THAT(refusal([&] { open("a.par", "m { type=plasma }"); }),
                HasSubstr("only entries of type plasma"));
    EXPECT_THAT(refusal([&] { open("a.par", "m { type=julia corners=1/2"); }), HasSubstr("no }"));
}

TEST_F(Imports, AXaosViewIsFittedAndItsAxisPointsDown) {
    const std::string start =
        ";made by hand\r\n(initstate)\r\n(formula 'mandel)(julia #t)(juliaseed 9 9)(juliaseed -0.4 "
        "0.6)";
    const Scene scene = open("a.XPF", start + "(view 1 2 8 3)").scene;
    EXPECT_EQ(scene.seed.text(), "-0.4-0.6i");
    EXPECT_EQ(scene.iterations, 170);
    expectAt(scene, "-3+i", {0, 0});
    EXPECT_EQ(open("a.xpf", start + "(view 0 0 2 2)").scene.view.span.text(), "2");

    EXPECT_THAT(refusal([&] { open("a.xpf", start + "(formula 'barnsley)"); }),
                HasSubstr("barnsley"));
    EXPECT_THAT(refusal([&] { open("a.xpf", start + "(plane 1)"); }), HasSubstr("plane"));
}

TEST_F(Imports, MandelbrotEntriesOpenInTheParameterPlane) {
    const Scene whole = open("a.par", "m { reset }").scene;
    EXPECT_EQ(whole.plane, Plane::Parameter);
    expectAt(whole, "-2.5+1.5i", {0, 0});
    EXPECT_EQ(open("a.par", "m { reset }\nj { type=julia }").scene.plane, Plane::Julia);
    EXPECT_THAT(refusal([&] { open("a.par", "m { reset }\nn { reset }"); }),
                testing::EndsWith("m, n"));

    const Scene xaos = open("a.xpf", "(initstate)(formula 'mandel)(view 1 2 4 3)").scene;
    EXPECT_EQ(xaos.plane, Plane::Parameter);
    expectAt(xaos, "-1-0.5i", {0, 0});
}

TEST_F(Imports, AKallesFileHasItsAxisDownAndItsColoursBackwards) {
    const std::string place = "Re: -0.5\r\nIm: 0.12\r\n50\r\nZoom: 4E0\r\nIterations: 700\r\n";
    const Opened plain =
        open("a.KFR", place + "Colors: 1,2,3,4,5,6,\r\nreal: 1\r\nMultiColors: \r\n");
    EXPECT_EQ(plain.warning, "");
    EXPECT_EQ(plain.scene.plane, Plane::Parameter);
    EXPECT_EQ(plain.scene.iterations, 700);
    EXPECT_EQ(plain.scene.style.bottom().palette,
              Palette::evenlySpaced("a", {{3, 2, 1}, {6, 5, 4}}));
    expectAt(plain.scene, "-0.5+0.375i", {200, 0});
    expectAt(open("a.kfr", place + "ImagPointsUp: 1").scene, "-0.5+0.625i", {200, 0});
    // Turned by 90 degrees, right of the middle is where the axis led down.
    expectAt(open("a.kfr", place + "ImagPointsUp: 1\nRotateAngle: 90").scene, "-0.5-0.375i",
             {350, 150});

    EXPECT_EQ(open("a.kfr", place + "Zoom: 8E4000").scene.view.span.text(), "5e-4001");
    EXPECT_EQ(open("a.kfr", place + "Power: 3").scene.formula, Formula("cubic"));
    EXPECT_THAT(refusal([&] { open("a.kfr", place + "FractalType: 9"); }),
                HasSubstr("FractalType"));
    EXPECT_THAT(refusal([&] { open("a.kfr", place + "Zoom: 0"); }), HasSubstr("zoom"));
    EXPECT_THAT(refusal([&] { open("a.kfr", "Re: 0"); }), HasSubstr("Im"));
}

TEST_F(Imports, AFraktalerFileLeavesOutItsDefaults) {
    const Scene whole = open("a.f3.toml", "program = 'fraktaler-3'\nversion = '2.1'").scene;
    EXPECT_EQ(whole.iterations, 1024);
    expectAt(whole, "2i", {200, 0});

    const std::string place =
        "location.real = \"\"\"\n-0.2\\\n5\\\n\"\"\"\nlocation.imag = '0.5'\nlocation.zoom = '4'\n";
    expectAt(open("any.toml", place).scene, "-0.25+i", {200, 0});
    expectAt(open("a.f3.toml", place + "transform.rotate = 90").scene, "-0.25+i", {350, 150});
    expectAt(open("a.f3.toml", place + "transform.reflect = true").scene, "-0.25", {200, 0});
    EXPECT_EQ(open("a.f3.toml", place + "[[formula]]\nabs_x = true\nabs_y = true").scene.formula,
              Formula("burning-ship"));
    EXPECT_THAT(refusal([&] { open("a.f3.toml", place + "[[formula]]\n[[formula]]\npower = 3"); }),
                HasSubstr("hybrid"));
    EXPECT_EQ(open("mine.f3.toml", formatScene(defaultScene())).scene, defaultScene());
}

}  // namespace
}  // namespace juliascope
