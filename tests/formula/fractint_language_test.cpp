#include <fmt/format.h>

#include <numbers>

#include "formula/formula_orbit.hpp"
#include "formula/fractint/trials.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

using namespace std::complex_literals;
using std::numbers::pi;

constexpr Complex somePixel(-0.3, 0.7);

Definition frm(const std::string& body, const std::string& keys = "") {
    return Definition(fmt::format("frm:test[{}] {{{}}}", keys, body));
}

/// What z is after these statements, in init and again in the loop, where the host cannot work
/// them out beforehand.
void expectZ(const std::string& statements, Complex wanted, const std::string& keys = "") {
    const Definition inInit = frm(statements + ": 1", keys);
    FormulaOrbit<double> first(inInit, {});
    first.startAtCriticalPoint(somePixel);
    EXPECT_LT(std::abs(first.point() - wanted), 1e-13) << statements << " gives " << first.point();
    const Definition inLoop = frm(": " + statements, keys);
    FormulaOrbit<double> later(inLoop, {});
    later.startAtCriticalPoint(somePixel);
    later.step();
    EXPECT_LT(std::abs(later.point() - wanted), 1e-13) << statements << " gives " << later.point();
}

/// -1 if it does not escape.
int countOf(const Definition& formula, Complex pixel, std::optional<Complex> seed = {}) {
    FormulaOrbit<double> orbit(formula, {});
    orbit.startAtPixel(pixel, seed);
    const OrbitFate fate = orbit.follow(60, 0);
    return fate.kind == OrbitFate::Kind::Escaped ? fate.steps : -1;
}

TEST(FractintLanguage, OperatorsBindAsInFractint) {
    for (const auto& [text, value] :
         std::vector<std::pair<std::string, Complex>>{{"1+2*3", 7},
                                                      {"2^3^2", 64},
                                                      {"-pixel^2", somePixel * somePixel},
                                                      {"|(3,4)|", 25},
                                                      {"|2|^2", 16},
                                                      {"8/2/2", 2},
                                                      {"(1,9)<(2,-9)", 1},
                                                      {"(1,2)==(1,3)", 1},
                                                      {"1!=1", 0},
                                                      {"1||0&&0", 0},
                                                      {"(0,5)||0", 0},
                                                      {"1+(2>=2)*3", 4},
                                                      {"3*-pixel", -3.0 * somePixel},
                                                      {"|(|2|)-1|", 9},
                                                      {"cos(1,1)", std::cos(1.0 + 1i)},
                                                      {"e*pi", std::numbers::e * pi}}) {
        expectZ("z=" + text, value);
    }
}

TEST(FractintLanguage, BlanksCaseAndCommentsVanish) {
    expectZ("My Var = 1 0 ; z = 3 }\n Z = MYVAR + \\ \n 1", 11);
    expectZ("a=b=2,,\n\nz=a*b+unset", 4);
}

TEST(FractintLanguage, ItKeepsTheAccidentsOfItsParser) {
    expectZ("z=1e-5", 1e-5 - 5);
    expectZ("z=1e+2*3", 106);
    expectZ("z=1e2*3", 300);
    expectZ("z=1\n2*3", 3.0 + 6i);
    expectZ("a=3, z=-|a|", 9);
    expectZ("a=3, z=1+-|a|", 8);
    expectZ("a=3, z=2^|a|", 9);
    expectZ("a=3, z=--a", -3);
}

TEST(FractintLanguage, TheSignOfAZeroChoosesTheSideOfACut) {
    expectZ("a=1, z=log(-a)", -pi * 1i);
    expectZ("z=log(-1)", pi * 1i);
    expectZ("a=1, z=log(0-a)", pi * 1i);
    expectZ("z=sqrt(-abs(real(pixel)))", -std::sqrt(0.3) * 1i);
    expectZ("z=real(pixel)^0.5", std::sqrt(0.3) * 1i);
    expectZ("z=log(0*pixel)", 0);
    expectZ("z=(0*pixel)^(-1.5)", 0);
    expectZ("z=(0*pixel)^(-1.5)", 1, "reset=1821");
}

TEST(FractintLanguage, EachFunctionHasItsValue) {
    const Complex a = somePixel;
    const Complex leftAreaCosine = std::log(a + std::sqrt(a * a - 1.0));
    for (const auto& [name, value] :
         std::map<std::string, Complex>{{"sin", std::sin(a)},
                                        {"cos", std::cos(a)},
                                        {"tan", std::tan(a)},
                                        {"cotan", 1.0 / std::tan(a)},
                                        {"cosxx", std::conj(std::cos(a))},
                                        {"sinh", std::sinh(a)},
                                        {"cosh", std::cosh(a)},
                                        {"tanh", std::tanh(a)},
                                        {"cotanh", 1.0 / std::tanh(a)},
                                        {"asin", std::asin(a)},
                                        {"atan", std::atan(a)},
                                        {"asinh", std::asinh(a)},
                                        {"atanh", std::atanh(a)},
                                        {"acosh", leftAreaCosine},
                                        {"acos", -1i * leftAreaCosine},
                                        {"exp", std::exp(a)},
                                        {"log", std::log(a)},
                                        {"sqr", a * a},
                                        {"sqrt", std::sqrt(a)},
                                        {"conj", std::conj(a)},
                                        {"flip", 0.7 - 0.3i},
                                        {"real", -0.3},
                                        {"imag", 0.7},
                                        {"cabs", std::abs(a)},
                                        {"abs", 0.3 + 0.7i},
                                        {"floor", -1},
                                        {"ceil", 1i},
                                        {"trunc", 0},
                                        {"round", 1i},
                                        {"ident", a},
                                        {"recip", 1.0 / a},
                                        {"zero", 0},
                                        {"one", 1}}) {
        expectZ("z=fn3(pixel)", value, "function=//" + name);
    }
    expectZ("z=fn1(pixel)+fn2(pixel)+fn4(pixel)", std::sin(a) + a * a + std::cosh(a));
    expectZ("w=sqr(pixel), w=(2*pixel)^2, z=lastsqr", std::norm(a));
}

TEST(FractintLanguage, ConditionsNestAndLeaveTheirValue) {
    const std::string choice =
        "if(p1>2)\nif(p1>3)\nz=1\nelse\nz=2\nendif\nelse if(p1)\nz=3\nend if";
    for (const auto& [p1, z] : {std::pair{"4", 1}, {"3", 2}, {"-1", 3}, {"0/5", 0}}) {
        expectZ(choice, z, fmt::format("params={}", p1));
    }
    // The failed condition is the last value.
    EXPECT_EQ(countOf(frm("z=0: z=z+1, if(z<3), w=1, endif"), 0), 3);
}

TEST(FractintLanguage, TheStartIsNotTested) {
    EXPECT_EQ(countOf(frm("z=pixel: z=z/8, |z|<4"), 3), -1);
    EXPECT_EQ(countOf(frm("z=pixel: z=z*2, |z|<4"), 3), 1);
}

TEST(FractintLanguage, ADivisionByZeroEndsTheOrbitExceptInOldReleases) {
    const std::string body = "n=3: n=n-1, z=1/n, n>-5";
    EXPECT_EQ(countOf(frm(body), 0), 3);
    EXPECT_EQ(countOf(frm(body, "reset=1920"), 0), 8);
}

TEST(FractintLanguage, VariablesGoFromStepToStepInBothPlanes) {
    const Definition formula =
        frm("c=pixel, z=old=n=0, size=|z|: w=z*z+c+0.2*old, old=z, z=w+size/9, size=|z|, "
            "n=n+1, if(n==4), c=conj(c), endif, size<=4");
    const auto byHand = [](Complex z, Complex c) {
        Complex old;
        for (int count = 1; count <= 60; ++count) {
            old = std::exchange(z, z * z + c + 0.2 * old + std::norm(z) / 9);
            c = count == 4 ? std::conj(c) : c;
            if (std::norm(z) > 4) {
                return count;
            }
        }
        return -1;
    };
    for (int trial = 0; trial < 200; ++trial) {
        const Complex pixel = std::polar(trial / 130.0, goldenAngle * trial);
        EXPECT_EQ(countOf(formula, pixel), byHand(0, pixel)) << pixel;
        EXPECT_EQ(countOf(formula, pixel, -0.4 + 0.3i), byHand(pixel, -0.4 + 0.3i)) << pixel;
    }
}

TEST(FractintLanguage, OnlyAFormulaThatStartsAtThePixelIsItsOwnJuliaSet) {
    EXPECT_FALSE(frm("z=pixel: z=z*z+p1, |z|<4").isOfParameterPlane());
    EXPECT_TRUE(frm("z=1/pixel: z=z*z+p1, |z|<4").isOfParameterPlane());
    const std::string both = "if(ismand), z=0, c=pixel, else, z=pixel, c=p1, endif: z=z*z+c, |z|<4";
    EXPECT_TRUE(frm(both).usesSeed());
    EXPECT_FALSE(frm(both, "ismand=n").isOfParameterPlane());

    const Definition twice = frm("z=2*pixel, w=z, z=pixel: z=z+w, w=w+1, z<20");
    ASSERT_FALSE(twice.isOfParameterPlane());
    EXPECT_EQ(countOf(twice, 3, 0), 3);  // 3, 9, 16, 24
}

TEST(FractintLanguage, KeysMoveThePixel) {
    const Complex center(1, 0.5);
    expectZ("z=pixel", center + 2.0 * (somePixel - center) / std::norm(somePixel - center),
            "invert=2/1/0.5");
    expectZ("z=pixel", std::conj(somePixel), "xaxis=1");
    expectZ("z=pixel", somePixel, "xaxis=0.5");
    expectZ("z=pixel", 0.3 + 0.7i, "xaxis=-1 yaxis=-1");
    expectZ("z=pixel", -somePixel, "origin=1");
}

TEST(FractintLanguage, RandomNumbersFillTheUnitSquareEvenly) {
    const Definition formula = frm(": z=rand, 1");
    FormulaOrbit<double> orbit(formula, {});
    orbit.startAtCriticalPoint(0);
    std::array<int, 16> cells{};
    for (int step = 0; step < 8000; ++step) {
        orbit.step();
        ++cells.at(static_cast<int>(4 * orbit.point().real()) +
                   4 * static_cast<int>(4 * orbit.point().imag()));
    }
    EXPECT_THAT(cells, testing::Each(testing::AllOf(testing::Gt(400), testing::Lt(600))));
}

TEST(FractintLanguage, ItGoesDeepUnlessAnOperationIsInTheWay) {
    for (const char* body : {"z=0: z=z*z+pixel, |z|<4",
                             "z=pixel, k=trunc(p1): w=z, z=z^k+sin(z), |z-w|>0.01 && |z|<9"}) {
        EXPECT_NE(frm(body).offsetForm(true), nullptr) << body;
    }
    for (const auto& [body, cause] : {std::pair{"z=pixel: z=round(z*z), |z|<4", "rounds"},
                                      {"z=pixel: z=z*z*(z<1), |z|<4", "comparison"},
                                      {"z=pixel: if(z>0), z=z*z, endif, |z|<4", "condition"},
                                      {"z=pixel, n=0: n=n+1, z=z*n, |z|<4", "more than z"}}) {
        EXPECT_EQ(frm(body).offsetForm(true), nullptr) << body;
        EXPECT_THAT(frm(body).whyNoOffsetForm(), HasSubstr(cause));
    }
    const Definition onCut = frm("z=-p1: z=z^1.5+pixel, |z|<4");
    EXPECT_TRUE(fractint::meetsAccident(onCut, {{"p1", Point::of(1)}}, std::nullopt));
    EXPECT_FALSE(fractint::meetsAccident(onCut, {{"p1", Point::of(1.0 + 1i)}}, std::nullopt));
    EXPECT_FALSE(fractint::meetsAccident(onCut, {{"p1", Point()}}, std::nullopt));
}

TEST(FractintLanguage, ItKnowsWhenAPixelReadsWhatTheOneBeforeHasLeft) {
    const auto depends = [](const std::string& body) {
        return fractint::dependsOnPixelBefore(frm(body), {},
                                              {{0.5, 0.4 + 0.5i, -1.9, 0.1i}, 0.01, 50});
    };
    EXPECT_TRUE(depends("c=pixel: z=z*z+c, |z|<4"));
    EXPECT_TRUE(depends("z=0: n=n+1, z=z*z+pixel, |z|<4 && n<30"));
    EXPECT_TRUE(depends("p1=p1+0.1, z=p1: z=z*z+pixel, |z|<4"));
    EXPECT_TRUE(depends("odd=1-odd, z=0: z=z*z+pixel*odd, |z|<4"));
    EXPECT_FALSE(depends("z=0: n=n+1, z=z*z+pixel, |z|<4"));
    EXPECT_FALSE(depends("if(p1==0), k=4, endif, z=0: z=z*z+pixel, |z|<k"));
}

TEST(FractintLanguage, ItKnowsWhichParametersAJuliaSetIgnores) {
    const Definition formula("frm:a { z=pixel+p1, k=p2*pixel: z=k*z*z+p3, |z|<p4 }");
    EXPECT_TRUE(formula.onlyStartsFrom("p1"));
    for (const char* parameter : {"p2", "p3", "p4"}) {
        EXPECT_FALSE(formula.onlyStartsFrom(parameter)) << parameter;
    }
}

TEST(FractintLanguage, AMistakeHasItsCauseAndItsLine) {
    const std::string deep = std::string(300, '(') + "z" + std::string(300, ')');
    for (const auto& [body, cause] : std::vector<std::pair<std::string, std::string>>{
             {"z=2z", "expected an operator"},
             {"z=+1", "expected a number"},
             {"z=z^-1", "negative exponent"},
             {"(a=2)*3", "only begin a statement"},
             {"z=foo(1)", "no function 'foo'"},
             {"z=ident(z)", "no function"},
             {"z=sin", "brackets"},
             {"if(z)\n: endif", "expected endif"},
             {"endif", "has no if"},
             {"z=1:z:z", "one colon"},
             {"z=1:", "no statement"},
             {"z=1.2.3", "no number"},
             {"z=z#", "'#'"},
             {"z=(z,1)", "expected )"},
             {deep, "at most 200 deep"},
             {std::string(64'000, ' '), "at most 64000 bytes"}}) {
        EXPECT_THAT(refusal([text = body] { frm(text); }), HasSubstr(cause)) << body.substr(0, 40);
    }
    EXPECT_THAT(refusal([] { frm("; a\nz=0:\nz=z*\n|z|<4"); }), testing::StartsWith("at line 3 "));
    EXPECT_THAT(refusal([] { frm("z=fn1(z)", "function=sine"); }), HasSubstr("'sine'"));
}

}  // namespace
}  // namespace juliascope
