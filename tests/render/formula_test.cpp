#include <set>

#include "formats/catalog.hpp"
#include "formats/settings/settings.hpp"
#include "render/orbit_tracer.hpp"
#include "render/renderer.hpp"
#include "render/scene_limits.hpp"
#include "render/tiled_picture.hpp"
#include "support/exact.hpp"
#include "support/host_formula.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

std::vector<std::int32_t> formulaCounts(const Request& request) {
    return Renderer(testPrograms()).count(request);
}

/// `countAt` is the host's answer for a point of the plane.
void expectStableCountsRight(const Request& request, const std::function<int(Complex)>& countAt) {
    const Scene& scene = request.scene;
    const auto counts = formulaCounts(request);
    const Complex pixel = std::polar(scene.view.span.value() / scene.size.height,
                                     scene.view.rotation * std::acos(-1) / 180);
    std::set<int> seen;
    int stable = 0;
    int wrong = 0;
    for (int index = 0; index < std::ssize(counts); ++index) {
        const auto [y, x] = std::div(index, scene.size.width);
        const Complex point =
            scene.view.center.value() +
            pixel * Complex(x + 0.5 - scene.size.width / 2.0, scene.size.height / 2.0 - y - 0.5);
        const int count = countAt(point);
        const std::array<Complex, 4> ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
        if (std::ranges::all_of(
                ways, [&](Complex way) { return countAt(point + way * pixel / 64.0) == count; })) {
            ++stable;
            wrong += counts[index] != count ? 1 : 0;
            seen.insert(count);
        }
    }
    EXPECT_GT(stable, std::ssize(counts) / 3);
    EXPECT_GE(seen.size(), 4U);
    EXPECT_EQ(wrong, 0);
}

class DeviceFormula : public testing::TestWithParam<std::string> {};

// The released ones that only escape. convergence_test.cpp has the others.
INSTANTIATE_TEST_SUITE_P(BuiltIn, DeviceFormula,
                         testing::Values("quadratic", "cubic", "quartic", "quintic", "tricorn",
                                         "burning-ship", "lambda", "phoenix", "sine",
                                         "exponential"));

TEST_P(DeviceFormula, ItsSetAndItsSeedMapMatchTheHost) {
    const HostFormula formula = HostFormula::named(GetParam());
    Scene scene = withFormula(defaultScene(), GetParam());
    scene.size = {61, 41};
    scene.iterations = 40;
    scene.view = scene.view.panned({0.05, 0.1}).turned(25);
    expectStableCountsRight({scene},
                            [&](Complex z) { return formula.count(z, scene.seed.value(), 40); });
    scene.plane = Plane::Parameter;
    expectStableCountsRight({.scene = scene},
                            [&](Complex c) { return formula.count(formula.critical, c, 40); });
}

std::shared_ptr<const FormulaCode> formulaOf(const std::string& text) {
    const TemporaryFolder folder;
    return FormulaCode::read(folder.with("mine.cl", text));
}

TEST(DeviceFormulaFile, NanAndInfinityAreEscapesWhateverItsOwnTestSays) {
    const Scene scene = sceneWith({{"formula", "mine.cl"}, {"span", "1"}, {"resolution", "3x1"}});
    const auto formula = formulaOf(R"(#define ESCAPED(z) false
        Complex iterate(Complex z, Complex c) { return z.x < 0 ? cmake(NAN, 0) : z.x > 0 ? cmake(0, INFINITY) : z; })");
    EXPECT_THAT(formulaCounts({scene, formula}), testing::ElementsAre(1, -1, 1));
}

TEST(DeviceFormulaFile, IfItConvergesAFarPointComesBack) {
    // The first step throws the points about the pole far beyond the escape radius.
    const Scene scene = sceneWith({{"formula", "mine.cl"},
                                   {"seed", "0"},
                                   {"center", "0.02+0.01i"},
                                   {"span", "0.02"},
                                   {"resolution", "8x8"}});
    const std::string newton = R"(#define CONVERGES 1
        Complex iterate(Complex z, Complex c) { return z - cdiv(cpown(z, 3) - cmake(1, 0), 3 * csqr(z)); })";
    // Each step then takes a third off, so the way back from 256 takes more than 13.
    EXPECT_THAT(formulaCounts({scene, formulaOf(newton)}), testing::Each(testing::Gt(13)));

    const std::string runaway = R"(#define CONVERGES 1
        Complex iterate(Complex z, Complex c) { return csqr(z) + cdiv(cmake(1, 0), csqr(z)); })";
    EXPECT_THAT(formulaCounts({scene, formulaOf(runaway)}), testing::Each(1));
}

TracedOrbit traced(const Request& request, const std::optional<Point>& start, int limit) {
    OrbitTracer tracer(testPrograms().compute());
    EXPECT_TRUE(eventually([&] {
        tracer.trace(request, start, limit);
        return tracer.finished();
    }));
    return tracer.orbit().value();
}

TEST(DeviceFormulaFile, TheLibraryMatchesTheStandardOne) {
    const Scene scene = sceneWith({{"formula", "mine.cl"}, {"span", "1"}, {"seed", "0.3-0.7i"}});
    const auto formula = formulaOf(R"(#include "complex.cl"
        Complex iterate(Complex z, Complex c) {
            return cdiv(z, c) + 2 * clog(z) + 3 * ccos(z) + cpow(z, c) + cpown(z, -3) + cpown(z, 6) - csqrt(z);
        })");
    const Complex z(-0.6, 0.9);
    const Complex c(0.3, -0.7);
    const Complex expected = z / c + 2.0 * std::log(z) + 3.0 * std::cos(z) + std::pow(z, c) +
                             std::pow(z, -3) + std::pow(z, 6) - std::sqrt(z);
    EXPECT_LT(
        std::abs(traced({scene, formula}, Point::parse("-0.6+0.9i"), 1).spots.at(1) - expected),
        1e-4);
}

TEST(DeviceFormulaFile, UsesDoubleWhereThereIsOne) {
    if (!testPrograms().compute().device().hasDouble) {
        GTEST_SKIP() << "the device has no double";
    }
    // The set of z^3 is the unit circle.
    const Scene scene = sceneWith({{"formula", "mine.cl"},
                                   {"seed", "0"},
                                   {"center", "0.6+0.8i"},
                                   {"span", "1e-11"},
                                   {"resolution", "61x41"}});
    expectStableCountsRight(
        {scene, formulaOf("Complex iterate(Complex z, Complex c) { return cpown(z, 3) + c; }")},
        [](Complex z) { return HostFormula::named("cubic").count(z, 0, 100); });
}

TEST(DeviceFormulaFile, PixelsAreRightWhereTheZoomStops) {
    const bool hasDouble = testPrograms().compute().device().hasDouble;
    // About a repelling fixed point of c sin z.
    Scene scene = sceneWith({{"formula", "mine.cl"},
                             {"seed", "1+0.3i"},
                             {"resolution", "61x41"},
                             {"iterations", "400"}});
    const auto formula = formulaOf(R"(#define ESCAPED(z) (fabs((z).y) > 50)
        Complex iterate(Complex z, Complex c) { return cmul(c, csin(z)); })");
    const Complex c = scene.seed.value();
    Complex fixed(2, 2);
    for (int round = 0; round < 50; ++round) {
        fixed -= (c * std::sin(fixed) - fixed) / (c * std::cos(fixed) - 1.0);
    }
    scene.view.center = {Decimal(fixed.real()), Decimal(fixed.imag())};
    scene.view.span = spanFromLog2(finestLog2Span(scene, hasDouble));
    EXPECT_NO_THROW(requireArithmetic(scene, hasDouble));
    expectStableCountsRight({scene, formula}, [&](Complex start) {
        std::complex<long double> z = start;
        int count = 0;
        for (; count <= 400 && std::abs(z.imag()) <= 50; ++count) {
            z = std::complex<long double>(c) * std::sin(z);
        }
        return count <= 400 ? count : -1;
    });
    scene.view.span = spanFromLog2(finestLog2Span(scene, hasDouble) - 1);
    Renderer renderer(testPrograms());
    EXPECT_THAT(refusal([&] {
                    drawToMemory(renderer, {scene, formula});
                }),
                testing::AllOf(HasSubstr("span is too small"), HasSubstr("OpenCL C")));
}

TEST(DeviceFormulaFile, ParametersReachEveryFunctionAndBuildNothing) {
    const auto formula = formulaOf(R"(
        PARAMETER(sum, 0.25, -1.0f / 2);
        PARAMETER(q, 1e-1, 0) PREVIOUS(earlier)
        #define CRITICAL_POINT shift()
        #define TWICE(z) (2 * hidden(z))
        Complex shift(void);
        Complex hidden(Complex q) { return q; }
        Complex shift(void) { return sum; }
        Complex iterate(Complex z, Complex c) {
            Complex sum = TWICE(z) + shift();
            return sum + cmul(q, earlier);
        })");
    Request request{sceneWith({{"formula", "mine.cl"}, {"span", "1"}}), formula};
    const std::string program = Variant::choose(request, Shape::Scalar, Precision::Double).key();
    for (const auto& [given, sum, q] : {std::tuple{"none", Complex(0.25, -0.5), Complex(0.1)},
                                        {"q=2i; sum=-1", -1, Complex(0, 2)}}) {
        findSetting("param")->apply(request.scene, given);
        const std::vector<Complex> orbit = traced(request, std::nullopt, 2).spots;
        EXPECT_LT(std::abs(orbit.at(2) - (7.0 * sum + q * sum)), 1e-5) << given;
        EXPECT_EQ(Variant::choose(request, Shape::Scalar, Precision::Double).key(), program);
    }
}

TEST(FormulaFile, AMistakenParameterGetsItsLineAndCause) {
    std::string nine;
    for (char name = 'd'; name < 'm'; ++name) {
        nine += std::string("PARAMETER(") + name + ", 0, 0) ";
    }
    for (const auto& [line, cause] :
         {std::pair<std::string, std::string>{"PARAMETER(p, 1)", "(name, re, im)"},
          {"PARAMETER(", "(name, re, im)"},
          {"PARAMETER(p, one, 0)", "two numbers"},
          {"PARAMETER(c, 0, 0)", "is taken"},
          {"PREVIOUS()", "(name)"},
          {nine, "at most 8"}}) {
        EXPECT_THAT(refusal([&, text = "\n" + line] { formulaOf(text); }),
                    testing::AllOf(HasSubstr("mine.cl:2: "), HasSubstr(cause)));
    }
    EXPECT_TRUE(formulaOf("#define PARAMETER(x) x\nPARAMETER(int) a(void);")->parameters.empty());
}

TEST(DeviceOrbits, HaveTheRightPointsCountsAndPeriods) {
    const TracedOrbit orbit =
        traced({sceneWith({{"seed", "1"}, {"span", "2"}, {"center", "1"}})}, std::nullopt, 100);
    EXPECT_THAT(std::vector(orbit.spots.begin(), orbit.spots.begin() + 4),
                testing::ElementsAre(-0.5, 0.0, 0.5, 2.0));
    EXPECT_EQ(orbit.escapeCount, 5);
    EXPECT_EQ(traced({presetScene("rabbit")}, Point(), 1000).period, 3);
    EXPECT_EQ(traced({sceneWith({{"formula", "cubic"}, {"seed", "i"}})}, std::nullopt, 1000).period,
              2);

    // It comes to its fixed point from each side in turn.
    const Scene alternating = sceneWith({{"formula", "z^3 - p z + c from -sqrt(p/3)"},
                                         {"param", "p=0.696+0.12i"},
                                         {"seed", "-0.121-0.036i"}});
    EXPECT_EQ(traced({alternating}, std::nullopt, 1000).period, 1);

    Scene deep = presetScene("deep-1000");
    deep.iterations = 50'000;
    EXPECT_EQ(
        traced({deep}, deep.view.pointAt(spotAtPixel({100, 700}, deep.size)), 50'000).escapeCount,
        exactCount(deep, 100, 700));
}

}  // namespace
}  // namespace juliascope
