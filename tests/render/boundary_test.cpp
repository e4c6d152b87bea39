#include <random>
#include <set>

#include "render/boundary_plot.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

/// The middles of the plot's pixels, in the plane.
std::vector<Complex> plottedPoints(const Scene& scene) {
    std::vector<Complex> points;
    const Complex pixel = std::polar(scene.view.span.value() / scene.size.height,
                                     scene.view.rotation * std::acos(-1) / 180);
    for (const cl_float2& corner : BoundaryPlot(testPrograms()).plot(scene)) {
        points.push_back(scene.view.center.value() +
                         pixel * Complex(corner.s[0] + 0.5 - scene.size.width / 2.0,
                                         scene.size.height / 2.0 - corner.s[1] - 0.5));
    }
    return points;
}

constexpr double halfDiagonal = 0.71 * 0.004;

TEST(DeviceBoundary, CoversTheUnitCircleForSeed0) {
    std::set<long> arcs;
    double worst = 0;
    for (const Complex z : plottedPoints(sceneWith({{"seed", "0"},
                                                    {"center", "0.2+0.1i"},
                                                    {"rotation", "30"},
                                                    {"span", "4"},
                                                    {"resolution", "1201x1000"}}))) {
        worst = std::max(worst, std::abs(std::abs(z) - 1));
        arcs.insert(std::lround(std::arg(z) * 100));
    }
    EXPECT_LT(worst, halfDiagonal);
    EXPECT_EQ(arcs.size(), 629U);
}

TEST(DeviceBoundary, CoversTheSegmentForSeedMinus2) {
    std::set<long> places;
    double worst = 0;
    for (const Complex z :
         plottedPoints(sceneWith({{"seed", "-2"}, {"span", "4"}, {"resolution", "1200x1000"}}))) {
        worst = std::max(worst, std::abs(z - std::clamp(z.real(), -2.0, 2.0)));
        places.insert(std::lround(z.real() * 50));
    }
    EXPECT_LT(worst, halfDiagonal);
    EXPECT_EQ(places.size(), 201U);
}

TEST(DeviceBoundary, HasAsManyPointsAsTheViewNeedsAndNoneAreCutOff) {
    EXPECT_THAT(plottedPoints(sceneWith({{"center", "10"}})), testing::IsEmpty());
    const auto dense =
        plottedPoints(sceneWith({{"seed", "-0.7269+0.1889i"}, {"resolution", "8k"}}));
    EXPECT_GT(dense.size(), 200'000U);
    // A plot that needs more room than it has comes back exactly full.
    EXPECT_LT(dense.size(), BoundaryPlot::maxPoints);

    // A random walk through preimages stays on the set, and the plot must be wherever it goes.
    const auto cellOf = [](Complex z) {
        return std::pair(std::lround(z.real() * 100), std::lround(z.imag() * 100));
    };
    std::set<std::pair<long, long>> cells;
    for (const Complex z : dense) {
        cells.insert(cellOf(z));
    }
    const Complex seed(-0.7269, 0.1889);
    Complex z = 0.5 + std::sqrt(0.25 - seed);
    std::mt19937 random(1);  // NOLINT(cert-msc32-c,cert-msc51-cpp): the test must repeat.
    int missed = 0;
    for (int step = 0; step < 20'000; ++step) {
        z = std::sqrt(z - seed) * (random() % 2 == 0 ? 1.0 : -1.0);
        const std::array<Complex, 4> corners{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}};
        missed += static_cast<int>(std::ranges::none_of(
            corners, [&](Complex way) { return cells.contains(cellOf(z + 0.002 * way)); }));
    }
    EXPECT_EQ(missed, 0);
}

}  // namespace
}  // namespace juliascope
