#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/importers/importers.hpp"
#include "formats/native/scene_file.hpp"
#include "formats/paste.hpp"
#include "formula/formula_orbit.hpp"
#include "support/damage.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

using testing::AllOf;

class FractintFiles : public testing::Test {
protected:
    Scene openPar(const std::string& keys, const std::string& body = "z=p1: z=z*z+pixel, |z|<4") {
        const std::string text =
            fmt::format("a {{ type=formula formulaname=f {} }}\nfrm:f{}{{{}}}", keys, claim, body);
        return openFile(folder.with("a.par", text)).scene;
    }

    static Complex pointAfter(int steps, const Scene& scene, Complex pixel) {
        FormulaOrbit<double> orbit(*scene.formula.definition(), scene.parameters);
        orbit.startAtPixel(pixel, scene.commonSeed());
        for (; steps > 0; --steps) {
            orbit.step();
        }
        return orbit.point();
    }

    TemporaryFolder folder;
    std::string claim;
};

TEST_F(FractintFiles, AFormulaIsSoughtInItsFileAndThenInThePar) {
    const std::string entry =
        "a { type=formula formulafile=C:\\FRACT\\Mine.FRM formulaname=ONE }\n";
    const std::string par = folder.with("par/a.par", entry);
    const auto start = [&] { return pointAfter(0, openFile(par).scene, 0); };
    EXPECT_THAT(refusal(start), AllOf(HasSubstr("a.par:1: a:"), HasSubstr("Mine.FRM")));

    ASSERT_EQ(folder.with("par/a.par", entry + "frm:One { z=1: 1 }"), par);
    EXPECT_EQ(start(), 1.0);
    ASSERT_NE(folder.with("Formula/mine.frm", "other { z=9: 1 }"), "");
    EXPECT_EQ(start(), 1.0);
    ASSERT_NE(folder.with("Formula/mine.frm", "one(XAXIS)[params=5] { z=2+p1: 1 }"), "");
    EXPECT_EQ(start(), 2.0);
    ASSERT_NE(folder.with("par/MINE.frm", "one\n{ z=3: 1 }"), "");
    EXPECT_EQ(start(), 3.0);
}

TEST_F(FractintFiles, TheSavedSceneCarriesTheFormulaTheRulesAndTheCredit) {
    const Scene scene = openPar(
        "; (c) \"Somebody\"\n reset=1900 function=cos params=1/2/1e+030/0 maxiter=77 inside=zmag "
        "outside=tdis decomp=8 "
        "biomorph=3 potential=200/1.5/9 ranges=0/-2/9/20 proximity=0.5 invert=1/2/3",
        "; by another\n z=p1: z=fn1(z)+pixel/maxit, |z|<p2");
    EXPECT_EQ(parseScene(formatScene(scene), "saved"), scene);
    EXPECT_EQ(readPaste(formatScene(scene), defaultScene()).scene, scene);
    EXPECT_EQ(scene.credit, "a\n(c) \"Somebody\"");
    EXPECT_THAT(scene.formula.text(), HasSubstr("; by another"));
    EXPECT_EQ(scene.style.entries.bailout, 9);
    const Complex center(2, 3);
    const Complex pixel = center - center / std::norm(center);
    EXPECT_LT(std::abs(pointAfter(1, scene, 0) - (std::cos(Complex(1, 2)) + pixel / 77.0)), 1e-14);
}

TEST_F(FractintFiles, AFormulaKnowsItsView) {
    const Scene scene = openPar("center-mag=1/2/3/-4/50/6", "z=center+10*magxmag+100*rotskew: 1");
    EXPECT_LT(std::abs(pointAfter(0, scene, 0) - Complex(5031, 562)), 1e-7);
}

TEST_F(FractintFiles, AFalseSymmetryIsCopiedAndATrueOneCostsNothing) {
    const Complex below(0.5, -0.5);
    const auto pixelFor = [&](const std::string& keys) {
        const Scene scene = openPar(keys);
        const Complex first = scene.parameters.at("p1").value();
        return pointAfter(1, scene, below) - first * first;
    };
    claim = "(XAXIS)";
    EXPECT_TRUE(openPar("").formula.has(Ability::Analytic));
    EXPECT_EQ(pixelFor("params=0.5/0.5"), std::conj(below));
    EXPECT_EQ(pixelFor("params=0.5/0.5 symmetry=yaxis"), -std::conj(below));
    for (const std::string keys : {"symmetry=none", "decomp=2", "outside=real",
                                   "center-mag=0/0/1/1/30", "center-mag=0/0.8/1"}) {
        EXPECT_EQ(pixelFor("params=0.5/0.5 " + keys), below) << keys;
    }
    claim = "(XAXIS_NOPARM)";
    EXPECT_EQ(pixelFor("params=0.5/0.5"), below);
}

TEST_F(FractintFiles, BuiltInTypesAreFormulasOfTheLanguage) {
    const Complex pixel(0.4, -0.3);
    const Complex p(0.25, 0.5);
    for (const auto& [keys, next] : std::vector<std::pair<std::string, Complex>>{
             {"type=julzpower params=0.25/0.5/2.5", std::pow(pixel, 2.5) + p},
             {"type=mandel initorbit=-1/0.5 params=0.25/0.5",
              std::pow(Complex(-0.75, 1), 2) + pixel},
             {"type=fn(z)+fn(pix) function=cos/exp params=0/0/0.25/0.5",
              std::cos(pixel) + p * std::exp(pixel)},
             {"type=mandel(fn||fn) function=cos/exp params=0/0/0.2", std::exp(pixel) + pixel},
             {"type=lambdafn function=sinh params=0.25/0.5", p * std::sinh(pixel)},
             {"type=cmplxmarksjul params=0.25/0.5/3/1",
              std::pow(p, Complex(2, 1)) * pixel * pixel + p},
             {"type=marksmandel params=0/0/3.5", std::pow(pixel, 4) + pixel},
             {"type=phoenix params=0.25/0.5/-4", pixel * pixel * (pixel * pixel + 0.25)},
             {"type=marksjulia params=0.25/0.5/2 reset=1900", p * pixel * pixel + p},
             {"type=marksjulia params=0.25/0.5/2 reset=1820", p * p * pixel * pixel + p},
             {"type=magnet1m", std::pow((pixel - 1.0) / (pixel - 2.0), 2)},
             {"type=complexnewton params=4/0/0.25/0.5",
              pixel - (std::pow(pixel, 4) - p) / (4.0 * std::pow(pixel, 3))},
             {"type=barnsleyj1 params=0.25/0.5", (pixel - 1.0) * p},
             {"type=julia params=0.25/0.5 invert=1/0/0", 1.0 / std::conj(pixel * pixel) + p}}) {
        const Scene scene = openFile(folder.with("a.par", "a { " + keys + " }")).scene;
        EXPECT_LT(std::abs(pointAfter(1, scene, pixel) - next), 1e-14) << keys;
    }
    EXPECT_EQ(openFile(folder.with("a.par", "a { type=barnsleyj1 }")).scene.seed.text(),
              "0.6+1.1i");
}

TEST_F(FractintFiles, WhatCannotBeDrawnRightIsRefusedByName) {
    for (const std::string key : {"inside=startrail", "inside=period", "distest=1/71",
                                  "periodicity=-1", "fillcolor=0 passes=b"}) {
        EXPECT_THAT(refusal([&] { openPar(key); }),
                    HasSubstr("key '" + key.substr(0, key.find('=')) + "'"));
    }
    EXPECT_EQ(
        refusal([&] { openPar("fillcolor=0 passes=1 finattract=y distest=1/71 potential=255/9"); }),
        "accepted");
    EXPECT_THAT(refusal([&] { openFile(folder.with("a.par", "a { type=magnet1m outside=3 }")); }),
                HasSubstr("key 'outside'"));
    EXPECT_THAT(refusal([&] { openPar("", "z=z*z+pixel, |z|<4"); }), HasSubstr("the pixel before"));
    EXPECT_THAT(refusal([&] { openPar("center-mag=-1.#IND/0/1"); }), HasSubstr("center-mag"));
}

TEST_F(FractintFiles, ABrokenEntrySpoilsNoOtherInAMailFromDos) {
    const std::string mail = replaced(
        "Dear all; here are {some} for you.\n"
        "comment { First { not this: z }\n"
        "Open { z=1:\n"
        "Bad { ; Caf\xE9\n z=0:\n z=z**2 }\n"
        "\x1AGOOD(XAXIS) { ; by me {or us}\n z=pixel: z=z*z+p1, |z|<4 }\nRegards\x1A",
        "\n", "\r\n");
    const std::string path = folder.with("MAIL.FRM", mail);
    const Collection all = readCollection(path).value();
    const auto refusalOf = [&](const std::string& label) {
        return refusal([&] { openFile(path, {defaultScene(), label}); });
    };
    EXPECT_THAT(refusalOf("open"), HasSubstr("MAIL.FRM:3: the formula Open: no }"));
    EXPECT_THAT(refusalOf("bad"), HasSubstr("MAIL.FRM:6: the formula Bad: expected a number"));
    EXPECT_EQ(refusalOf("good"), "accepted");
    EXPECT_EQ(all.entries.back().label, "GOOD");
    EXPECT_EQ(all.entries.back().comment, "by me {or us}");
    EXPECT_EQ(readFractintFormula(path, "Good"),
              all.open(all.entries.size() - 1, defaultScene()).scene.formula);
    EXPECT_THAT(refusal([&] { readFractintFormula(path, ""); }), HasSubstr("--formula-entry"));
}

TEST_F(FractintFiles, AFormulaAloneGetsParametersOnlyIfZerosDrawNothing) {
    const auto p1For = [&](const std::string& text) {
        return openFile(folder.with("a.frm", text)).scene.parameters.at("p1").value();
    };
    EXPECT_EQ(p1For("a { z=p1: z=z*z+pixel, |z|<4 }"), 0.0);
    EXPECT_NE(p1For("a { z=0: z=z*z+pixel, |z|<p1 }"), 0.0);
    EXPECT_EQ(p1For("a[params=0/7] { z=0: z=z*z+pixel, |z|<p1 }"), Complex(0, 7));
}

TEST_F(FractintFiles, NoDamageCrashesTheirReaders) {
    const std::string formula =
        "f(YAXIS)[function=cos] { z=n=(1,-2): if(n<3)\nz=fn1(z)^p1/pixel\nelse\nz=-|z|\nendif, "
        "n=n+1, |z|<1e5 }";
    EXPECT_GT(openDamagedCopies(folder,
                                {{"a.frm", formula},
                                 {"a.par",
                                  "a { type=formula formulaname=f maxiter=9 ranges=1/-2/5 "
                                  "invert=1/0/0 potential=9/9 }\nfrm:" +
                                      formula}},
                                600),
              30);
}

}  // namespace
}  // namespace juliascope
