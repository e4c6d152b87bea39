#include "formula/formula_orbit.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

Complex firstStepOf(const std::string& text, Complex z, Complex c, Complex a) {
    const Definition formula(text);
    FormulaOrbit<double> orbit(formula, {{"a", Point::of(a)}});
    orbit.start(z, c);
    orbit.step();
    return orbit.point();
}

FormulaError mistakeIn(const std::string& text) {
    try {
        static_cast<void>(Definition(text));
    } catch (const FormulaError& error) {
        return error;
    }
    return {text, {}, "accepted"};
}

TEST(FormulaText, MeansWhatATextbookMeans) {
    const Complex z(0.3, -0.8);
    const Complex c(-0.5, 0.25);
    const Complex a(1.5, 0.5);
    const Complex i(0, 1);
    for (const auto& [text, value] : std::vector<std::pair<std::string, Complex>>{
             {"-z^2", -(z * z)},
             {"z^2^3", std::pow(z, 8)},
             {"3a^2 z", 3.0 * a * a * z},
             {"z - c - a", z - c - a},
             {"z/c/a", z / c / a},
             {"c z (1 - z^2)", c * z * (1.0 - z * z)},
             {"z^-2 + c", 1.0 / (z * z) + c},
             {"2|z| + i", 2 * std::abs(z) + i},
             {"abs(re(z^2)) + i*im(z^2) + c", std::abs((z * z).real()) + i * (z * z).imag() + c},
             {"e^z + pi", std::exp(z) + std::acos(-1)},
             {"csinz", c * std::sin(z)},
             {"sin^2 z", std::sin(z) * std::sin(z)},
             {"newton(z^3 - a)", z - (z * z * z - a) / (3.0 * z * z)},
             {"z\u00B2+c", z * z + c},
             {"z \u2192 z^2 + c", z * z + c},
             {"f(z) = z**3 \u2212 c\u00B7z", z * z * z - c * z},
             {"z_{n+1} = z_n^2 + c", z * z + c},
             {"c*SIN(z)", c * std::sin(z)},
             {"z^2 + c + prev", z * z + c},
             {" z^2\u00A0+ c\r\n", z * z + c}}) {
        EXPECT_LT(std::abs(firstStepOf(text, z, c, a) - value), 1e-13) << text;
    }
}

TEST(FormulaText, AMistakeHasItsPlaceAndItsCause) {
    for (const auto& [text, place, cause] : std::vector<std::array<std::string, 3>>{
             {"z^2 + (c", "(", "not closed by a )"},
             {"z^2 + c)", ")", "never opened"},
             {"z^2 + 0,5", ",", "a decimal has a point"},
             {"z 2 + c", "2", "write ^ or *"},
             {"c + 1", "c + 1", "must use z"},
             {"z^2 + c from z", "z", "cannot use z"},
             {"z^2 + c until z > 4", "z", "no order"},
             {"z^2 + c; while (1) {}", ";", "';'"},
             {"newton(conj(z))", "newton(conj(z))", "needs a function with a derivative"}}) {
        const FormulaError error = mistakeIn(text);
        EXPECT_EQ(error.place.in(text), place) << text;
        EXPECT_THAT(error.reason, HasSubstr(cause)) << text;
    }
}

TEST(FormulaText, WhatIsAmbiguousIsRefusedWithBothReadings) {
    for (const auto& [text, one, other] :
         std::vector<std::array<std::string, 3>>{{"1/2z", "(1/2) z", "1/(2z)"},
                                                 {"sin z/2", "sin(z) /2", "sin(z/2)"},
                                                 {"e^2z", "e^2 z", "e^(2z)"}}) {
        EXPECT_THAT(mistakeIn(text).reason, testing::AllOf(HasSubstr(one), HasSubstr(other)));
    }
}

TEST(FormulaText, BeyondALimitIsRefusedByName) {
    const auto repeated = [](const std::string& part, int times) {
        std::string text;
        for (int time = 0; time < times; ++time) {
            text += part;
        }
        return text;
    };
    EXPECT_EQ(mistakeIn(repeated("(", 39) + "z^2" + repeated(")", 39)).reason,
              "it is nested more than 40 deep");
    EXPECT_EQ(mistakeIn(repeated("(", 38) + "z^2" + repeated(")", 38)).reason, "accepted");
    EXPECT_THAT(mistakeIn(repeated("z^", 900) + "z").reason, HasSubstr("nested"));
    EXPECT_THAT(mistakeIn(repeated("z + ", 1'000'000)).reason, HasSubstr("at most 2000 bytes"));
    EXPECT_THAT(mistakeIn(repeated("z+", 500) + "c").reason, HasSubstr("at most 400 operations"));
    EXPECT_THAT(mistakeIn("z + a b d f g h j k m").reason, HasSubstr("at most 8 parameters"));
    EXPECT_THAT(mistakeIn(repeated("newton(", 30) + "z^3 - 1" + repeated(")", 30)).reason,
                HasSubstr("operations"));
}

}  // namespace
}  // namespace juliascope
