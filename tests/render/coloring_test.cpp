#include <numbers>

#include "support/colors.hpp"
#include "support/support.hpp"

namespace juliascope {
namespace {

// Each colouring, worked out in double from what it means. Slopes come from differences between
// neighbouring points, where the kernels carry a derivative.

/// From the starting point to the first one beyond 256, or to the limit.
std::vector<Complex> plainOrbit(const Scene& scene, double x, double y) {
    std::vector<Complex> orbit{planePoint(scene, x, y)};
    const Complex seed = scene.seed.value();
    while (std::ssize(orbit) <= scene.iterations.value() && std::norm(orbit.back()) <= 65536) {
        orbit.push_back(orbit.back() * orbit.back() + seed);
    }
    return orbit;
}

double lastStepShare(const std::vector<Complex>& orbit) {
    return 1 - std::log2(std::log(std::abs(orbit.back())) / std::log(256));
}

double smoothCountOf(const std::vector<Complex>& orbit) {
    return static_cast<double>(orbit.size()) - 1 + lastStepShare(orbit);
}

/// The gradient of the smooth count for each pixel, to the right and up the screen.
Complex uphill(const Scene& scene, double x, double y) {
    constexpr double h = 1e-5;
    const auto at = [&](double dx, double dy) {
        return smoothCountOf(plainOrbit(scene, x + dx, y + dy));
    };
    return Complex(at(h, 0) - at(-h, 0), at(0, -h) - at(0, h)) / (2 * h);
}

/// A value that is updated at each step, and blended between its last two states.
double runningValue(const std::vector<Complex>& orbit, double (*update)(double, Complex)) {
    double before = 0.5;
    double value = 0.5;
    for (std::size_t step = 1; step < orbit.size(); ++step) {
        before = value;
        value = update(value, orbit[step]);
    }
    return std::lerp(before, value, std::clamp(lastStepShare(orbit), 0.0, 1.0));
}

double stripeUpdate(double average, Complex z) {
    return std::lerp(average, (1 + std::sin(4 * std::arg(z))) / 2, 0.12);
}

double trapUpdate(double nearest, Complex z) {
    const double toAxes = std::min(std::abs(z.real()), std::abs(z.imag())) + std::norm(z) / 50;
    return std::min({1.1 * nearest + 0.002, toAxes, 0.5});
}

Color litColor(const Style& style, double turns, double brightness) {
    Light light = style.palette.at(turns + style.offset);
    for (double& level : light) {
        level *= brightness;
    }
    return toColor(light);
}

/// Deep views add a term that is linear in the count. It fades in between spans of 2^-3 and 2^-27.
double turnsOfCount(const Scene& scene, double count) {
    const double depth = std::clamp((-std::log2(scene.view.span.value()) - 3) / 24, 0.0, 1.0);
    const double linear = depth * depth * (3 - 2 * depth) * count / 128;
    return scene.style.density * (std::log2((count + 6) / 9) / 5 + linear);
}

Color outsideColor(const Scene& scene, double x, double y) {
    const std::vector<Complex> orbit = plainOrbit(scene, x, y);
    if (std::abs(orbit.back()) <= 256) {
        return {};
    }
    const Style& style = scene.style;
    const int count = static_cast<int>(orbit.size()) - 1;
    const double turns = turnsOfCount(scene, smoothCountOf(orbit));
    switch (style.coloring) {
        case Coloring::Smooth: return litColor(style, turns, 1);
        case Coloring::Bands:
            return litColor(style, turnsOfCount(scene, count + 0.5), count % 2 == 1 ? 0.72 : 1);
        case Coloring::Distance: {
            // The potential G is 2^-count, and the distance G / |grad G|, in pixels at 1080p.
            const double pixels = 1 / (std::numbers::ln2 * std::abs(uphill(scene, x, y)));
            const double distance = pixels * 1080 / scene.size.height;
            return litColor(style, style.density / 2 / std::sqrt(1 + 1.5 * distance), 1);
        }
        case Coloring::Relief: {
            // The set is a mountain, and its slopes that fall towards the top left are bright.
            const double facing =
                std::cos(std::arg(-uphill(scene, x, y)) - 0.75 * std::numbers::pi);
            return litColor(style, turns, 0.5 + 0.5 * facing + 0.16 * facing * facing);
        }
        case Coloring::Stripes: {
            const double value = runningValue(orbit, stripeUpdate);
            return litColor(style, turns + 0.9 * value - 0.35,
                            std::clamp(3 * value - 0.6, 0.1, 1.0));
        }
        case Coloring::Trap: {
            const double value = runningValue(orbit, trapUpdate);
            return litColor(style, 0.35 * turns + 0.5 / (1 + 14 * value), 1 - value);
        }
    }
    return {};
}

class DeviceColoring : public testing::TestWithParam<std::string_view> {
protected:
    static Scene viewOf(const std::string& center, const std::string& span) {
        return sceneWith({{"seed", "-0.123+0.745i"},
                          {"center", center},
                          {"span", span},
                          {"rotation", "25"},
                          {"iterations", "200"},
                          {"resolution", "72x48"},
                          {"palette", "paper"},
                          {"density", "1.3"},
                          {"offset", "0.2"},
                          {"coloring", std::string(GetParam())}});
    }
};

TEST_P(DeviceColoring, FollowsItsDefinition) {
    const Scene scene = viewOf("0", "2.4");
    for (const Shape shape : {Shape::Scalar, Shape::Vector}) {
        expectColors(scene, [&](double x, double y) { return outsideColor(scene, x, y); }, 2,
                     {.shape = shape});
    }
}

TEST_P(DeviceColoring, FollowsItInADeepView) {
    // About the fixed point at the rabbit's tip.
    const Scene scene = viewOf("1.27658-0.47967i", "0.001");
    ASSERT_TRUE(isDeep(scene));
    expectColors(
        scene, [&](double x, double y) { return outsideColor(scene, x, y); }, 2);
}

INSTANTIATE_TEST_SUITE_P(Each, DeviceColoring, testing::ValuesIn(coloringNames),
                         [](const auto& test) { return std::string(test.param); });

/// For a seed whose cycle has period 2. Its points solve z² + z + c + 1 = 0.
Color cycleColor(const Scene& scene, double x, double y) {
    constexpr double radius = 0.002;
    const Complex c = scene.seed.value();
    const Complex nearestZero = (std::sqrt(-3.0 - 4.0 * c) - 1.0) / 2.0;
    const double halvingsInPeriod = -std::log2(std::abs(4.0 * (c + 1.0)));
    const std::vector<Complex> orbit = plainOrbit(scene, x, y);
    for (int step = 1; step < std::ssize(orbit); ++step) {
        if (const double gap = std::abs(orbit[step] - nearestZero); gap < radius) {
            const double overshoot = std::min(std::log2(radius / gap), halvingsInPeriod);
            const double halvings = std::max(step / 2.0 * halvingsInPeriod - overshoot, 0.0);
            return litColor(scene.style,
                            0.18 + 0.35 * (step % 2) + scene.style.density * halvings / 100,
                            0.12 + 0.6 / (1 + halvings * halvings / 250));
        }
    }
    return outsideColor(scene, x, y);
}

TEST(DeviceColoringInside, TellsThePointOfTheCycleAndHowSoonItIsReached) {
    for (const auto& [center, span] : {std::pair{"0", "1.6"}, {"-0.57+0.02i", "0.09"}}) {
        const Scene scene = sceneWith({{"seed", "-0.9+0.05i"},
                                       {"center", center},
                                       {"span", span},
                                       {"interior", "cycle"},
                                       {"iterations", "200"},
                                       {"density", "2"},
                                       {"resolution", "72x48"}});
        for (const Shape shape : {Shape::Scalar, Shape::Vector}) {
            expectColors(scene, [&](double x, double y) { return cycleColor(scene, x, y); }, 2,
                         {.shape = shape});
        }
    }
}

}  // namespace
}  // namespace juliascope
