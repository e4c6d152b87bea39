#include <cstring>
#include <map>
#include <set>

#include "formats/catalog.hpp"
#include "render/tiled_picture.hpp"
#include "support/colors.hpp"
#include "support/host_formula.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

template <typename Number>
std::vector<Number> measured(const Scene& scene, Quantity quantity) {
    Renderer renderer(testPrograms());
    renderer.begin({.scene = scene, .quantity = quantity});
    const std::string bytes = renderer.measureTile({0, 0, scene.size});
    std::vector<Number> numbers(scene.size.area());
    std::memcpy(numbers.data(), bytes.data(), bytes.size());
    return numbers;
}

Complex pointOfPixel(const Scene& scene, std::size_t pixel) {
    const auto [y, x] = std::div(static_cast<int>(pixel), scene.size.width);
    return planePoint(scene, x + 0.5, y + 0.5);
}

double largestStepIn(const std::vector<double>& values) {
    double largest = 0;
    for (std::size_t index = 1; index < values.size(); ++index) {
        largest = std::max(largest, std::abs(values[index] - values[index - 1]));
    }
    return largest;
}

/// On the escape, or where the orbit is after many steps.
std::pair<int, Complex> endOf(const HostFormula& formula, Complex z, Complex c) {
    const int count = formula.count(z, c, 200);
    for (int step = 0; step < 600 && count < 0; ++step) {
        z = formula.step(z, c, 0);
    }
    return {count, z};
}

TEST(DeviceFormulaEnds, AnOrbitEndsOnItsRootItsCycleOrAPole) {
    for (const auto& [name, seed, leastEscapes] :
         {std::tuple{"newton", "0", 0}, {"magnet", "0.9+1.4i", 300}, {"mcmullen", "-1", 300}}) {
        SCOPED_TRACE(name);
        const Scene scene = sceneWith({{"formula", name},
                                       {"seed", seed},
                                       {"center", "0.01+0.02i"},
                                       {"span", name == std::string("magnet") ? "9" : "2"},
                                       {"iterations", "2000"},
                                       {"resolution", "40x30"}});
        const HostFormula formula = HostFormula::named(name);
        const Complex c = scene.seed.value();
        const auto counts = measured<int>(scene, Quantity::Count);
        const auto ends = measured<std::complex<float>>(scene, Quantity::Final);
        std::array<int, 2> right{};
        for (std::size_t pixel = 0; pixel < counts.size(); ++pixel) {
            const auto [count, end] = endOf(formula, pointOfPixel(scene, pixel), c);
            const double miss = std::min(std::abs(Complex(ends[pixel]) - end),
                                         std::abs(Complex(ends[pixel]) - formula.step(end, c, 0)));
            right.at(count < 0 ? 0 : 1) +=
                static_cast<int>(count < 0 ? miss < 0.005 : counts[pixel] == count);
        }
        EXPECT_GT(right[0] + right[1], 1170);
        EXPECT_GT(right[0], 50);
        EXPECT_GE(right[1], leastEscapes);
    }
}

TEST(DeviceFormulaEnds, HowSoonHasNoSteps) {
    // Along the real axis Newton's method goes straight to 1, and exp z to infinity.
    Scene newton = sceneWith({{"formula", "newton"},
                              {"seed", "0"},
                              {"center", "11.5"},
                              {"span", "0.01"},
                              {"resolution", "2000x1"},
                              {"iterations", "100"}});
    const auto soon = measured<double>(newton, Quantity::Smooth);
    EXPECT_GT(soon.back() - soon.front(), 5);
    EXPECT_LT(largestStepIn(soon), 0.1);

    Scene exponential = sceneWith({{"formula", "exponential"},
                                   {"seed", "1"},
                                   {"center", "1"},
                                   {"span", "0.002"},
                                   {"resolution", "2000x1"},
                                   {"iterations", "100"}});
    exponential.smoothsEscape = false;
    EXPECT_EQ(largestStepIn(measured<double>(exponential, Quantity::Smooth)), 1);
    exponential.smoothsEscape = true;
    EXPECT_LT(largestStepIn(measured<double>(exponential, Quantity::Smooth)), 0.02);
}

std::string colorAt(Scene scene, const std::string& point,
                    const std::shared_ptr<const FormulaCode>& code = {}) {
    Renderer renderer(testPrograms());
    scene.samples = 1;
    scene.size = {301, 201};
    const Complex pixel = pixelAtSpot(scene.view.spotOf(*Point::parse(point)), scene.size);
    const std::size_t index = Size{scene.size.width, static_cast<int>(pixel.imag())}.area() +
                              static_cast<std::size_t>(pixel.real());
    return drawToMemory(renderer, {scene, code}).substr(3 * index, 3);
}

TEST(DeviceFormulaEnds, EachRootHasItsColourInAUsersFileToo) {
    const TemporaryFolder folder;
    const auto bare =
        FormulaCode::read(folder.with("mine.cl", R"(Complex iterate(Complex z, Complex c) {
        return z - cdiv(cpown(z, 3) - cmake(1, 0), 3 * csqr(z));
    })"));
    for (const Scene& scene :
         {presetScene("newton"), sceneWith({{"formula", "mine.cl"}, {"interior", "cycle"}})}) {
        const auto code = scene.formula.isUsersFile() ? bare : nullptr;
        const std::array colors{colorAt(scene, "1.1", code), colorAt(scene, "-0.55+0.95i", code),
                                colorAt(scene, "-0.55-0.95i", code)};
        for (std::size_t root = 0; root < 3; ++root) {
            EXPECT_GT(largestDifference(colors.at(root), colors.at((root + 1) % 3)), 40);
            EXPECT_GT(largestDifference(colors.at(root), std::string(3, '\0')), 40);
        }
    }
}

TEST(DeviceNeutralSeeds, HaveShadedInteriorsAndTheSameOutside) {
    for (const char* seed :
         {"0.25", "-0.75", "-1.75", "-0.125+0.649519i", "-0.3905408702184-0.586787907346969i"}) {
        Scene scene = sceneWith({{"seed", seed},
                                 {"span", seed == std::string("-1.75") ? "0.3" : "2"},
                                 {"samples", "1"},
                                 {"iterations", "5000"},
                                 {"resolution", "45x31"}});
        Renderer renderer(testPrograms());
        const std::string flat = drawToMemory(renderer, {scene});
        scene.style.bottom().interior = Interior::Cycle;
        const std::string shaded = drawToMemory(renderer, {scene});
        std::set<std::string> shades;
        std::array<int, 3> tally{};  // Inside, of those black, and changed outside.
        for (std::size_t pixel = 0; pixel < scene.size.area(); ++pixel) {
            const std::string color = shaded.substr(3 * pixel, 3);
            const int count = HostFormula::named("quadratic")
                                  .count(pointOfPixel(scene, pixel), scene.seed.value(), 5000);
            if (count < 0) {
                shades.insert(color);
                ++tally[0];
                tally[1] += static_cast<int>(color == std::string(3, '\0'));
            } else if (count < 100) {
                tally[2] +=
                    static_cast<int>(largestDifference(color, flat.substr(3 * pixel, 3)) > 2);
            }
        }
        EXPECT_GT(shades.size(), 20U) << seed;
        EXPECT_LT(tally[1], tally[0] / 10) << seed;
        EXPECT_EQ(tally[2], 0) << seed;
    }
}

TEST(DeviceNeutralSeeds, ASiegelDiscIsShadedAlongItsOrbits) {
    const Scene scene = sceneWith({{"seed", "-0.3905408702184-0.586787907346969i"},
                                   {"interior", "cycle"},
                                   {"samples", "1"},
                                   {"span", "1"},
                                   {"resolution", "1x1"},
                                   {"iterations", "5000"}});
    const auto shadeOf = [&](Complex z) {
        Scene at = scene;
        at.view.center = {Decimal(z.real()), Decimal(z.imag())};
        Renderer renderer(testPrograms());
        return drawToMemory(renderer, {at});
    };
    Complex z(-0.3, -0.3);
    const std::string first = shadeOf(z);
    EXPECT_GT(largestDifference(first, shadeOf({-0.35, -0.33})), 10);
    for (int step = 0; step < 4; ++step) {
        z = z * z + scene.seed.value();
        EXPECT_LE(largestDifference(first, shadeOf(z)), 2);
    }
}

}  // namespace
}  // namespace juliascope
