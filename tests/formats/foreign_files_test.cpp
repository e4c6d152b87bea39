#include <fmt/format.h>

#include <numbers>

#include "base/text.hpp"
#include "formats/gradients/palette_files.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/paste.hpp"
#include "formula/formula_orbit.hpp"
#include "numbers/big.hpp"
#include "support/damage.hpp"
#include "support/property.hpp"

namespace juliascope {
namespace {

using testing::AllOf;

class ForeignFiles : public testing::Test {
protected:
    Opened open(const std::string& name, const std::string& text, const std::string& entry = "") {
        return openFile(folder.with(name, text), {defaultScene(), entry});
    }
    std::string refusalOf(const std::string& name, const std::string& text) {
        return refusal([&] { open(name, text); });
    }
    Palette paletteIn(const std::string& name, const std::string& text) {
        return open(name, text).scene.style.bottom().palette;
    }

    /// `spot` shows the point that lies `offset` times 10^-depth from the centre.
    static void expectOffset(const View& view, Complex spot, Complex offset, int depth = 0) {
        const FloatExp unit = FloatExp::fromPolar(-depth * std::log2(10.0), 0);
        const Complex found = (difference(view.pointAt(spot), view.center) / unit).value();
        EXPECT_LT(std::abs(found - offset), 1e-6 * (1 + std::abs(offset))) << found << offset;
    }
    static void expectPlain(const View& view) {
        EXPECT_EQ(view, (View{view.center, view.span, view.rotation}));
    }

    const std::string kalles = "Re: -1.5\nIm: -0.25\nZoom: 4\nIterations: 90\n";
    const std::string fraktaler = "location.real = '-1.5'\nlocation.imag = '-0.25'\n";
    const Point middle{Decimal(-1.5), Decimal(-0.25)};
    TemporaryFolder folder;
};

struct PlaneMatrix {
    double a, b, c, d;

    static PlaneMatrix turning(double degrees) {
        const double angle = degrees * std::numbers::pi / 180;
        return {std::cos(angle), -std::sin(angle), std::sin(angle), std::cos(angle)};
    }
    static PlaneMatrix stretching(double factor, double degrees) {
        return turning(degrees) * PlaneMatrix{factor, 0, 0, 1 / factor} * turning(-degrees);
    }
    PlaneMatrix operator*(const PlaneMatrix& o) const {
        return {a * o.a + b * o.c, a * o.b + b * o.d, c * o.a + d * o.c, c * o.b + d * o.d};
    }
    [[nodiscard]] Complex at(double x, double y) const { return {a * x + b * y, c * x + d * y}; }
};

TEST_F(ForeignFiles, APlaceDoesNotTakeThePaletteOfAFractintPictureBeforeIt) {
    const Scene before = open("a.par", "a { reset=2004 type=julia params=0.25/0 }").scene;
    ASSERT_EQ(before.style.mapping, Mapping::Entries);
    EXPECT_EQ(openFile(folder.with("b.kfr", kalles), {before}).scene.style, defaultScene().style);
}

TEST_F(ForeignFiles, AnyThreeCornersOfAParAreThoseOfTheFrame) {
    for (const auto& [corners, topLeft, bottomRight] :
         {std::tuple{"1/1.5/-2/2", Complex(1, 2), Complex(1.5, -2)},
          {"5/1/-2/1", {5, 1}, {1, -2}},
          {"1/5/1/-2", {1, -2}, {5, 1}},
          {"0/3/-1/2/-2/0.5", {0, 2}, {3, -1}}}) {
        const Opened opened = open("a.par", fmt::format("a {{ type=julia corners={} }}", corners));
        const View& view = opened.scene.view;
        expectOffset(view, {-2.0 / 3, 0.5}, topLeft - view.center.value());
        expectOffset(view, {2.0 / 3, -0.5}, bottomRight - view.center.value());
        EXPECT_EQ(opened.scene.seed.text(), "0.3+0.6i");
        EXPECT_EQ(opened.warning, "");
    }
    expectOffset(open("a.par", "a { corners=0/3/-1/2/-2/0.5 }").scene.view, {-2.0 / 3, -0.5},
                 {-3.5, 0});
    expectPlain(open("a.par", "a { corners=0/0.1333333/0/0.1 }").scene.view);
    expectPlain(open("a.par", "a { corners=0/2/0/1 viewwindows=1/0.5/yes/0/0 }").scene.view);
    expectPlain(open("a.par", "a { corners=0/1/0/1 viewwindows=1/0.75/yes/90/90 }").scene.view);
}

TEST_F(ForeignFiles, CenterMagStretchesAndSkewsAtAnyDepth) {
    for (const double xmag : {2.5, -0.4, -1.0}) {
        const View view =
            open("a.par", fmt::format("a {{ center-mag=-1.5/-0.25/2e900/{}/30/-20 }}", xmag))
                .scene.view;
        const double skew = std::tan(-20 * std::numbers::pi / 180);
        const PlaneMatrix map = PlaneMatrix::turning(-30) * PlaneMatrix{1 / xmag, skew, 0, 1};
        EXPECT_EQ(view.center, middle);
        expectOffset(view, {1, 0}, map.at(1, 0), 900);
        expectOffset(view, {0, 1}, map.at(0, 1), 900);
    }
    expectPlain(open("a.par", "a { center-mag=0/0/3/1.015/77.7/3.9e-14 }").scene.view);
    expectOffset(open("a.par", "a { center-mag=0/0/2/1.015 aspectdrift=0 }").scene.view, 1,
                 1 / 1.015);
}

TEST_F(ForeignFiles, DeepPlacesAreMirroredTurnedAndStretchedAsInTheirPrograms) {
    checkProperty(40, [&] {
        const double turn = anyReal(-400, 400);
        const double angle = anyReal(-180, 180);
        const double doublings = anyReal(-3, 3);
        const int flips = anyInt(0, 2);
        const PlaneMatrix flip{1, 0, 0, flips == 1 ? -1.0 : 1.0};
        const PlaneMatrix stretch = PlaneMatrix::stretching(std::exp2(doublings), angle);
        const View ofKalles =
            open("a.kfr", kalles + fmt::format("Zoom: 4E700\nRotateAngle: {}\nStretchAngle: {}\n"
                                               "StretchAmount: {}\nImagPointsUp: {}\nRatio: 7",
                                               turn, angle, doublings, flips))
                .scene.view;
        const View ofFraktaler =
            open("a.f3.toml",
                 fraktaler + fmt::format("location.zoom = '4e700'\n[transform]\nrotate = {}\n"
                                         "stretch_angle = {}\nstretch_amount = {}\nreflect = {}",
                                         turn, angle, 100 * doublings, flips == 1))
                .scene.view;
        EXPECT_EQ(ofKalles.center, middle);
        EXPECT_EQ(ofFraktaler.center, middle);
        for (const auto& [x, y] : {std::pair{1.0, 0.0}, {0.0, 1.0}}) {
            expectOffset(ofKalles, {x, y}, (flip * stretch * PlaneMatrix::turning(turn)).at(x, -y),
                         700);
            expectOffset(ofFraktaler, {x, y},
                         (PlaneMatrix::turning(flip.d * turn) * stretch * flip).at(x, y), 700);
        }
    });
}

TEST_F(ForeignFiles, AViewBeyondTheLimitsIsRefused) {
    EXPECT_THAT(refusalOf("a.par", "a { center-mag=0/0/1e10005 }"), HasSubstr("span"));
    EXPECT_THAT(refusalOf("a.par", "a { center-mag=0/0/1e-9 }"), HasSubstr("span"));
    EXPECT_THAT(refusalOf("a.par", "a { corners=0/1/0/0 }"), HasSubstr("no area"));
    EXPECT_THAT(refusalOf("a.kfr", kalles + "StretchAmount: 900"), HasSubstr("stretch"));
}

TEST_F(ForeignFiles, AShipIsTheWayUpThatItsProgramShows) {
    for (const Opened& opened :
         {open("a.kfr", kalles + "FractalType: 1"),
          open("a.f3.toml", fraktaler + "location.zoom = 4\ntransform.reflect = true\n"
                                        "[[formula]]\nabs_x = true\nabs_y = true")}) {
        EXPECT_EQ(opened.scene.view.center, middle);
        expectOffset(opened.scene.view, {0.25, 0.5}, {0.25, -0.5});
        EXPECT_EQ(opened.warning, "");
    }
    expectPlain(open("a.kfr", kalles + "FractalType: 1\nImagPointsUp: 1").scene.view);
    expectPlain(open("a.kfr", kalles + "RotateAngle: 33\nStretchAngle: 10").scene.view);
}

TEST_F(ForeignFiles, AVerticalFlipTurnsTheFinishedPictureOver) {
    const std::string place =
        fraktaler + "[transform]\nrotate = 20\nstretch_amount = 70\nstretch_angle = 50\n";
    const View plain = open("a.f3.toml", place).scene.view;
    const View flipped = open("a.f3.toml", place + "vertical_flip = true").scene.view;
    EXPECT_EQ(flipped.center, middle);
    expectOffset(flipped, {0.5, 0.25}, plain.offsetAt({0.5, -0.25}).value());
}

TEST_F(ForeignFiles, XaosRadiiAreFittedAndNeverStretch) {
    const Scene base = sceneWith({{"resolution", "400x200"}});
    for (const auto& [radii, span] : {std::pair{"1 3", "3"},
                                      {"9 3", "4.5"},
                                      {"-9 1", "4.5"},
                                      {"1 -3", "3"},
                                      {"5e-40 0", "2.5e-40"}}) {
        const std::string path = folder.with("a.xpf", fmt::format("(view 0 0 {})", radii));
        const View view = openFile(path, {base}).scene.view;
        EXPECT_EQ(view.span.text(), span) << radii;
        expectPlain(view);
    }
    EXPECT_THAT(refusalOf("a.xpf", "(view 0 0 9e9 1)"), HasSubstr("span"));
}

TEST_F(ForeignFiles, AnAutomaticLogMapLooksAtTheEdgeOfAStretchedView) {
    // The right edge is at 1.001, which ten squarings take past 2. Fractint counts nine.
    const Opened opened =
        open("a.par", "a { type=julia params=0/0 corners=0.999/1.001/-1e-6/1e-6 logmap=2 }");
    EXPECT_EQ(opened.scene.style.entries.logMap.text(), "9");
}

TEST_F(ForeignFiles, ASquareAsAPowerCountsOneStepMoreThanAJuliaSet) {
    EXPECT_EQ(open("a.par", "a { type=julia params=0.1/0.2 }").scene.uncountedSteps(), 1);
    EXPECT_EQ(open("a.par", "a { type=julzpower params=0.1/0.2/2 }").scene.uncountedSteps(), 0);
}

TEST_F(ForeignFiles, AnEarlyKallesFileHasARatioAndRadians) {
    const View view = open("a.kfr", kalles + "Ratio: 720.000000\nRotate: 0.5").scene.view;
    expectOffset(view, {1, 0}, {0.5 * std::cos(0.5), -0.5 * std::sin(0.5)});
    expectOffset(view, {0, -1}, {std::sin(0.5), std::cos(0.5)});
}

TEST_F(ForeignFiles, AMovedStartIsCarriedOver) {
    const Complex c(-0.4, 0.2);
    const Complex shift(0.6, -0.3);
    const auto secondPointOf = [&](const Scene& scene) {
        FormulaOrbit<double> orbit(*scene.formula.definition(), {});
        orbit.startAtCriticalPoint(c);
        orbit.step();
        return orbit.point();
    };
    // Fractint adds it to the pixel, and Kalles Fraktaler starts at it.
    const Scene ofPar = open("a.par", "a { type=mandel params=0.6/-0.3 }").scene;
    EXPECT_LT(std::abs(secondPointOf(ofPar) - (c + shift)), 1e-15);
    const Scene ofKfr = open("a.kfr", kalles + "SeedR: 0.6\nseedi: -0.3").scene;
    EXPECT_LT(std::abs(secondPointOf(ofKfr) - (shift * shift + c)), 1e-15);
}

TEST_F(ForeignFiles, AKeyThatMakesAnotherPictureIsRefusedByName) {
    for (const std::string key :
         {"bailoutest=cubic", "bailout=0.5", "3d=yes", "passes=o", "novelty=1"}) {
        EXPECT_THAT(refusalOf("a.par", "a { type=mandel " + key + " }"),
                    HasSubstr("key '" + key.substr(0, key.find('=')) + "'"));
    }
    for (const std::string key : {"ExponentialMap: 1", "real: 0", "BailoutNormPreset: 0",
                                  "BailoutNormCustom: 4\nBailoutNormPreset: 3", "Mirror: 1",
                                  "Novelty: 2", "BailoutRadiusCustom: 1\nBailoutRadiusPreset: 3"}) {
        EXPECT_THAT(refusalOf("a.kfr", kalles + key),
                    HasSubstr("key '" + key.substr(0, key.find(':')) + "'"));
    }
    for (const std::string key : {"transform.exponential_map = true", "transform.novelty = 1",
                                  "bailout.escape_radius = 1.5", "location.seed = '1'"}) {
        EXPECT_THAT(refusalOf("a.f3.toml", fraktaler + key),
                    HasSubstr("key '" + key.substr(0, key.find(' ')) + "'"));
    }
    for (const std::string key : {"perturbation 0 0.1", "plane 3", "bailout 1", "morphview 0 0 1 1",
                                  "filter 'threed #t)(filter 'anti #t", "novelty 1"}) {
        EXPECT_THAT(refusalOf("a.xpf", "(initstate)(" + key + ")"),
                    HasSubstr("key '" + key.substr(0, key.find(' '))));
    }
}

TEST_F(ForeignFiles, AKeyThatChangesNothingPassesInSilence) {
    for (const auto& [name, text] : std::vector<std::pair<std::string, std::string>>{
             {"a.par", "a { type=mandel params=0/0 symmetry=xaxis invert=0/0/0 novelty=no }"},
             {"a.par", "a { type=julia params=-1/0 symmetry=xyaxis initorbit=0/1 }"},
             {"a.kfr", "Found by: me\nhttps://example.org\n" + kalles +
                           "SeedR: 0.000\nFactorAR: 2\nBailoutNormPreset: 1\nreal: 1\nPeriod: 7"},
             {"a.f3.toml", fraktaler + "transform.vertical_flip = false\nimage.width = 9"},
             {"a.xpf", "(julia #t)(perturbation 1 1)(filter 'threed #f)(bailout 4.0)"}}) {
        EXPECT_EQ(open(name, text).warning, "") << text;
    }
}

TEST_F(ForeignFiles, AFormulaOpensHoweverItIsWritten) {
    const auto hybrid = [&](const std::string& stanzas) {
        return kalles + "UseHybridFormula: 1\nHybridFormula: 0/" + stanzas;
    };
    const auto opcodes = [&](const std::string& list) {
        return fraktaler + "[[formula]]\nopcodes = '" + list + "'\n";
    };
    const std::string square = "1|0,0,0,0,2,1,0;0,0,0,0,0,0,0;0";
    const std::string ship = "1|1,1,0,0,2,1,0;0,0,0,0,0,0,0;0";
    const std::string twoSquares = square + "/" + square;
    const std::string squareAndShip = square + "/" + ship;
    for (const Words& test : std::vector<Words>{
             {"a.xpf", "(formula 'mandel3)", "cubic"},
             {"a.xpf", "(formula 'mandel4)", "quartic"},
             {"a.xpf", "(formula 'mandel5)", "quintic"},
             {"a.xpf", "(formula 'mbar)", "tricorn"},
             {"a.kfr", hybrid(twoSquares), "quadratic"},
             {"a.kfr", hybrid(ship), "burning-ship"},
             {"a.kfr", hybrid("1|0,0,0,0,2,1,0;0,0,0,0,3,1,0;2"), "quintic"},
             {"a.kfr", hybrid(square + "|0,0,0,1,1,1,0;0,0,0,0,0,0,0;0"), "tricorn"},
             {"a.f3.toml", opcodes("sqr mul add"), "cubic"},
             {"a.f3.toml", opcodes("sqr store mul add"), "quartic"},
             {"a.f3.toml", opcodes("sqr absy add"), "burning-ship"},
             {"a.f3.toml", opcodes("negx negy sqr add") + "[[formula]]", "quadratic"}}) {
        EXPECT_EQ(open(test[0], test[1]).scene.formula.name(), test[2]) << test[1];
    }
    for (const std::string& other :
         Words{squareAndShip, "1|0,0,0,0,2,1.0001,0;0,0,0,0,0,0,0;0", "1", "1|2"}) {
        EXPECT_THAT(refusalOf("a.kfr", hybrid(other)), HasSubstr("HybridFormula"));
    }
    for (const char* other :
         {"absx sqr add", "sqr absx add", "sqr", "sqr add sqr add", "cub add"}) {
        EXPECT_THAT(refusalOf("a.f3.toml", opcodes(other)), HasSubstr(other));
    }
    EXPECT_EQ(open("a.xpf", "(view 1 1 1 1)(formula 'mandel3)").scene.view.center, Point());
}

TEST_F(ForeignFiles, NumbersKeepEveryDigitAndMayBeTypeset) {
    const std::string digits = "0.123456789012345678901234567890123456789";
    EXPECT_EQ(open("a.f3.toml", "# \u00E9\nlocation = { zoom = '1\u00D710^30', real = -" + digits +
                                    ", imag = 1_0.5e-1 }")
                  .scene.view.center.text(),
              "-" + digits + "+1.05i");
    EXPECT_EQ(open("a.kfr", "Re: \u22120,75\nIm: 0\nZoom: 4E\u22121").scene.view,
              open("a.kfr", "Re: -0.75\nIm: 0\nZoom: 0.4").scene.view);
    EXPECT_EQ(open("a.par", "a { type=julia params=\u22121/\u20130.5 }").scene.seed.text(),
              "-1-0.5i");
    EXPECT_EQ(open("a.xpf", "(juliaseed \u22121 0)").scene.seed.text(), "-1+0i");
    EXPECT_EQ(paletteIn("a.ugr", "a { index=\u2212100 color=9 }").stops[0].position, 0.75);
    EXPECT_EQ(paletteIn("a.ggr", "GIMP Gradient\n1\n0 5e\u22121 1,000 0 0 0 1 1 0 0 1 0 0"),
              paletteIn("a.ggr", "GIMP Gradient\n1\n0 0.5 1.000 0 0 0 1 1 0 0 1 0 0"));
}

TEST_F(ForeignFiles, TextOpensAsItsFileWouldWhenPastedOrUnderAnyName) {
    for (const auto& [extension, text] : std::vector<std::pair<std::string, std::string>>{
             {".kfr", kalles + "Colors: 1,2,3,4,5,6,"},
             {".f3.toml", "program = \"fraktaler-3\"\nversion = \"3\"\n" + fraktaler},
             {".f3.toml", "[location]\nreal = \"0.25\""},
             {".par", "a { reset=2004 type=julia\n params=0.25/0 }"},
             {".xpf", "(initstate)\n(view 0 1 2 2)"},
             {".kfp", "IterDiv: 1\nColors: 1,2,3,4,5,6,"},
             {".gpl", "GIMP Palette\nName: b\n1 2 3"},
             {".ggr", "GIMP Gradient\n1\n0 0.5 1 0 0 0 1 1 0 0 1 0 0"},
             {".ugr", "b {\ngradient:\n index=0 color=7 }"}}) {
        const Scene wanted = open("pasted" + extension, text).scene;
        EXPECT_EQ(readPaste("```\n" + text + "\n```", defaultScene()).scene, wanted) << text;
        EXPECT_EQ(open("pasted.txt", text).scene, wanted) << text;
    }
    EXPECT_THAT(refusal([&] { readPaste(kalles + "Mirror: 1", defaultScene()); }),
                AllOf(HasSubstr("the clipboard"), HasSubstr("Mirror")));
    const Scene rabbit = presetScene("rabbit");
    EXPECT_EQ(readPaste("# a { corners=0/1/0/1 }\n" + formatScene(rabbit), rabbit).scene, rabbit);
}

TEST_F(ForeignFiles, AKallesPlaceKeepsItsInteriorColor) {
    EXPECT_EQ(open("a.kfr", kalles + "InteriorColor: 9,8,7,").scene.style.bottom().interiorColor,
              (Color{7, 8, 9}));
}

TEST_F(ForeignFiles, EachOfTwoEntriesOfOneNameCanBeChosen) {
    const std::string par =
        "a { type=julia params=1/0 }\nA { type=julia params=2/0 }\nb { type=julia params=3/0 }";
    EXPECT_EQ(open("a.par", par, "a#1").scene.seed.text(), "1+0i");
    EXPECT_EQ(open("a.par", par, "a#2").scene.seed.text(), "2+0i");
    EXPECT_EQ(open("a.par", par, "b").scene.seed.text(), "3+0i");
    EXPECT_THAT(refusal([&] { open("a.par", par, "a"); }),
                AllOf(HasSubstr("several entries named 'a'"), testing::EndsWith("a#1, A#2, b")));

    const std::string gradients =
        folder.with("a.ugr", "g { color=1 }\ng { color=2 }\ng#1 { color=3 }");
    for (const Palette& listed : readPalettes(gradients)) {
        EXPECT_EQ(readPalette(gradients, listed.name).stops, listed.stops) << listed.name;
    }
}

TEST_F(ForeignFiles, NoLetterOfANameVanishes) {
    for (const auto& [name, text] : std::vector<std::pair<std::string, std::string>>{
             {"a.ggr", "GIMP Gradient\nName: NAME\n1\n0 0.5 1 0 0 0 1 1 0 0 1 0 0"},
             {"a.gpl", "GIMP Palette\nName: NAME\n1 2 3"},
             {"a.ugr", "NAME { color=1 }"},
             {"a.par", "NAME { colors=000zzz }"}}) {
        for (const auto& [written, shown] :
             {std::pair{"\xC9t\xE9s", "\uFFFDt\uFFFDs"}, {"\u00C9t\u00E9s", "\u00C9t\u00E9s"}}) {
            const Scene scene = open(name, replaced(text, "NAME", written), written).scene;
            EXPECT_EQ(parseScene(formatScene(scene), "text").style.bottom().palette.name, shown);
        }
    }
    EXPECT_THAT(refusalOf("a.toml", "version = 2\n\n# caf\xE9\nseed = \"i\""),
                AllOf(HasSubstr("a.toml:3: "), HasSubstr("save it as UTF-8")));
    EXPECT_EQ(excerpt(std::string(47, 'a') + "\u20AC\u20AC"),
              "'" + std::string(47, 'a') + "\u20AC...'");
}

TEST_F(ForeignFiles, NoDamageCrashesAReader) {
    constexpr int copies = 400;
    for (const auto& file : std::vector<std::pair<std::string, std::string>>{
             {"a.kfr", kalles + "Ratio: 300\nRotate: 1\nColors: 1,2,3,\nInteriorColor: 1,2,3,"},
             {"b.kfr", kalles + "RotateAngle: 5\nStretchAmount: 2\nUseHybridFormula: 1\n"
                                "HybridFormula: 0/1|1,1,0,0,2,1,0;0,0,0,0,0,0,0;0"},
             {"a.f3.toml", fraktaler + "location.zoom = 1.5e3\ntransform.rotate = 2.5\n"
                                       "transform.stretch_amount = 50\n[[formula]]\npower = 3\n"
                                       "[[formula]]\nopcodes = 'sqr mul add'"},
             {"a.ugr",
              "a {\ngradient:\n title=\"a\" smooth=yes index=-3 color=99 index=200 "
              "color=65535\nopacity:\n index=7 opacity=100\n}"},
             {"a.ggr",
              "GIMP Gradient\nName: a\n2\n0 0.2 0.5 0 0 0 1 1 0 0 0.5 1 1\n"
              "0.5 0.6 1 0 1 0 1 1 1 1 1 5 0\n"},
             {"a.kfp", "IterDiv: 1\nColors: 1,2,3,40,50,60,\nSmooth: 1"},
             {"a.gpl", "GIMP Palette\nName: a\nColumns: 2\n#\n1 2 3 dark\n40 50 60\n"}}) {
        const int opened = openDamagedCopies(folder, {file}, copies);
        EXPECT_GT(opened, copies / 50) << file.first;
        EXPECT_LT(opened, copies) << file.first;
    }
}

}  // namespace
}  // namespace juliascope
