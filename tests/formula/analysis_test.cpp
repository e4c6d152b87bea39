#include "formats/catalog.hpp"
#include "formula/formula_orbit.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

OrbitFate fateOf(const std::string& text, Complex z, Complex c) {
    const Definition formula(text);
    FormulaOrbit<double> orbit(formula, {});
    orbit.start(z, c);
    return orbit.follow(500);
}

TEST(FormulaAnalysis, FindsTheDegreeAndTheSymmetry) {
    using enum Parity;
    for (const auto& [text, growth, symmetry] : {std::tuple{"z^3 - p z + c", 3.0, Neither},
                                                 {"z^4 + c/z^2", 4, Even},
                                                 {"c z (1 - z^2)", 3, Odd},
                                                 {"(z^5 + c)/(z^2 + 3)", 3, Neither},
                                                 {"z^1.5 + c", 1.5, Neither},
                                                 {"z^2 + c + p prev", 2, Neither},
                                                 {"c cos(z)", 0, Even}}) {
        const Definition formula(text);
        EXPECT_EQ(formula.degree({}), growth) << text;
        EXPECT_EQ(formula.symmetry, symmetry) << text;
    }
}

TEST(FormulaAnalysis, APowerIsKnownHoweverItIsWritten) {
    for (const auto& [text, name] : {std::pair{"c + z z", "quadratic"},
                                     {"z*z*z + c", "cubic"},
                                     {"(z^2)^2 + c from 0", "quartic"},
                                     {"conj(z^2) + c", "tricorn"},
                                     {"(abs(re(z)) + i abs(im(z)))^2 + c", "burning-ship"}}) {
        EXPECT_EQ(Definition(text).power, Formula(name).power()) << text;
    }
    for (const char* text : {"z^2 - c", "2z^2 + c", "z^2 + c from 0.1", "z^2 + c until |z| > 2",
                             "z^2 + c + z^3/1e30"}) {
        EXPECT_FALSE(Definition(text).power) << text;
    }
}

TEST(FormulaAnalysis, TheMapStartsWhereTheDerivativeIsZero) {
    using Slope = Complex (*)(Complex z, Complex c);
    const std::vector<std::pair<std::string, Slope>> slopes{
        {"c z (1 - z^2)", [](Complex z, Complex) { return 1.0 - 3.0 * z * z; }},
        {"z^3 + c/z^3", [](Complex z, Complex c) { return z * z - c / std::pow(z, 4); }},
        {"Z^3 + C Z", [](Complex z, Complex c) { return 3.0 * z * z + c; }},
        {"z^2 + Z z + c", [](Complex z, Complex) { return 2.0 * z + Complex(-0.5, 0.87); }},
        {"c sin(z)", [](Complex z, Complex) { return std::cos(z); }},
        {"c z exp(z)", [](Complex z, Complex) { return 1.0 + z; }},
        {"z^5 + z^2 + z + c",
         [](Complex z, Complex) { return 5.0 * std::pow(z, 4) + 2.0 * z + 1.0; }},
        {"z^4 + z^2 + c z", [](Complex z, Complex c) { return 4.0 * z * z * z + 2.0 * z + c; }}};
    for (const auto& [text, slope] : slopes) {
        const Definition typed(text);
        ASSERT_FALSE(typed.criticalPoints().empty()) << text;
        for (const CriticalPoint& point : typed.criticalPoints()) {
            const Definition chosen(typed.startingFrom(point.text));
            FormulaOrbit<double> orbit(chosen, {});
            for (const Complex c : {Complex(0.3, 0.1), {-0.7, 0.9}}) {
                orbit.startAtCriticalPoint(c);
                EXPECT_LT(std::abs(slope(orbit.point(), c)), 1e-9) << chosen.text;
            }
        }
    }
    EXPECT_EQ(Definition("z^3 - p z + c").criticalPoints().size(), 2);
}

TEST(FormulaAnalysis, ChoosesHowOrbitsEnd) {
    using enum OrbitFate::Kind;
    // 2, 4, 16, 256 and 65536.
    EXPECT_EQ(fateOf("z^2 + c z", 2, 0).steps, 4);
    // 1, 2.7, 15.2 and 3.8 million.
    EXPECT_EQ(fateOf("c exp(z)", 1, 1).steps, 3);
    // A sine grows only away from the real axis.
    EXPECT_EQ(fateOf("c sin(z)", 1000, 0.5).kind, Settled);
    // The pole throws this point far out, and it comes back to a root.
    EXPECT_EQ(fateOf("z - (z^3 - 1)/(3z^2)", 1e-3, 0).kind, Settled);
    EXPECT_TRUE(Definition("z - (z^3 - 1)/(3z^2)").ending.settles);
    EXPECT_EQ(fateOf("c (z + 1/z)", 3, 2).kind, Escaped);
    EXPECT_EQ(fateOf("z/2 until |z| < 0.1", 1, 0).kind, Arrived);
    EXPECT_EQ(fateOf("z/2 until |z| < 0.1", 1, 0).steps, 4);
}

TEST(FormulaAnalysis, EachBuiltInFormulaHasItsPreset) {
    for (const std::string& name : formulaNames()) {
        if (name != Formula::usualName) {
            EXPECT_EQ(presetScene(name).formula, Formula(name));
        }
    }
}

}  // namespace
}  // namespace juliascope
