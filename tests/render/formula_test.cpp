#include <map>
#include <set>

#include "formats/catalog.hpp"
#include "render/orbit_tracer.hpp"
#include "render/renderer.hpp"
#include "support/exact.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

struct HostFormula {
    Complex (*step)(Complex z, Complex c);
    bool (*escaped)(Complex z) = [](Complex z) { return std::abs(z) > 256; };
    Complex critical = 0;

    [[nodiscard]] int count(Complex z, Complex c, int limit) const {
        for (int steps = 0; steps <= limit; ++steps, z = step(z, c)) {
            if (escaped(z)) {
                return steps;
            }
        }
        return -1;
    }
};

HostFormula hostFormula(const std::string& name) {
    using C = Complex;
    const std::map<std::string, HostFormula> all{
        {"quadratic", {[](C z, C c) { return z * z + c; }}},
        {"cubic", {[](C z, C c) { return z * z * z + c; }}},
        {"quartic", {[](C z, C c) { return z * z * z * z + c; }}},
        {"quintic", {[](C z, C c) { return z * z * z * z * z + c; }}},
        {"burning-ship",
         {[](C z, C c) { return std::pow(C(std::abs(z.real()), std::abs(z.imag())), 2) + c; }}},
        {"tricorn", {[](C z, C c) { return std::conj(z * z) + c; }}},
        {"sine",
         {[](C z, C c) { return c * std::sin(z); }, [](C z) { return std::abs(z.imag()) > 50; },
          std::acos(0)}},
        {"exponential",
         {[](C z, C c) { return c * std::exp(z); }, [](C z) { return z.real() > 50; }}}};
    return all.at(name);
}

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

INSTANTIATE_TEST_SUITE_P(BuiltIn, DeviceFormula, testing::ValuesIn(formulaNames()));

TEST_P(DeviceFormula, ItsSetAndItsSeedMapMatchTheHost) {
    const HostFormula formula = hostFormula(GetParam());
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
    if (!testPrograms().compute().device().hasDouble()) {
        GTEST_SKIP() << "the device has no double";
    }
    // The set of z^3 is the unit circle.
    const Scene scene = sceneWith({{"formula", "cubic"},
                                   {"seed", "0"},
                                   {"center", "0.6+0.8i"},
                                   {"span", "1e-11"},
                                   {"resolution", "61x41"}});
    expectStableCountsRight({scene},
                            [](Complex z) { return hostFormula("cubic").count(z, 0, 100); });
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

    Scene deep = presetScene("deep-1000");
    deep.iterations = 50'000;
    EXPECT_EQ(
        traced({deep}, deep.view.pointAt(spotAtPixel({100, 700}, deep.size)), 50'000).escapeCount,
        exactCount(deep, 100, 700));
}

}  // namespace
}  // namespace juliascope
