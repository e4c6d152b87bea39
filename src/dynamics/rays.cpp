#include "dynamics/rays.hpp"

#include <algorithm>

#include "dynamics/pullback.hpp"

namespace juliascope {
namespace {

/// Beyond any view, and so far out that the seed hardly bends a ray.
constexpr double log2FarOut = 48;
constexpr double finestStep = 1e-15;

/// The points of a ray that lie one step's worth apart.
using RayStretch = std::array<Complex, stagesInStep>;

RayStretch outerStretch(Power power, Angle angle) {
    RayStretch stretch;
    for (int stage = 0; stage < stagesInStep; ++stage) {
        stretch.at(stage) = rayTarget(power, angle, stage);
    }
    return stretch;
}

/// The seed near `seed` whose orbit of 0 is at `target` after `steps`. `reach` gets how far the
/// seed must move to change that point by its own size.
Complex solveForStage(Power power, Complex seed, int steps, Complex target, double& reach) {
    for (int round = 0; round < 6; ++round) {
        Complex z = seed;
        Complex bySeed = 1;
        for (int step = 1; step < steps; ++step) {
            bySeed = power.slope(z) * bySeed + 1.0;
            z = power.step(z, seed);
        }
        // The logarithm of z is nearly linear in the seed, and far out in that one's logarithm.
        const Complex miss = std::log(z / target);
        const Complex change = -miss * z / bySeed;
        seed = std::abs(seed) > 4 ? seed * std::exp(change / seed) : seed + change;
        reach = std::abs(z / bySeed);
        if (std::abs(miss) < 0.05) {
            break;
        }
    }
    return seed;
}

}  // namespace

Complex rayTarget(Power power, Angle angle, int stage) {
    const double share = static_cast<double>(stage % stagesInStep + 1) / stagesInStep;
    return std::exp2(log2FarOut * std::pow(power.degree, -share)) * angle.direction();
}

AngleOrbit AngleOrbit::of(Angle angle, int factor, int most) {
    std::vector<Angle> seen;
    for (; std::ssize(seen) <= most; angle = angle.times(factor)) {
        if (const auto again = std::ranges::find(seen, angle); again != seen.end()) {
            return {static_cast<int>(again - seen.begin()), static_cast<int>(seen.end() - again)};
        }
        seen.push_back(angle);
    }
    return {most};
}

std::vector<Complex> juliaRay(Power power, Complex seed, Angle angle) {
    constexpr int mostAngles = 160;
    constexpr int longestRay = 2000;
    constexpr int windingRounds = 120;
    // A step takes each stretch of a ray to the one before it on the next multiple's ray.
    const auto [preperiod, period] = AngleOrbit::of(angle, power.degree, mostAngles);
    std::vector<RayStretch> stretches;
    for (; std::ssize(stretches) < preperiod + period; angle = angle.times(power.degree)) {
        stretches.push_back(outerStretch(power, angle));
    }
    std::vector<Complex> points(stretches.front().begin(), stretches.front().end());
    const int rounds = period > 0 ? std::min(longestRay, 20'000 / (preperiod + period) + mostAngles)
                                  : preperiod - 1;
    for (int round = 0; round < rounds; ++round) {
        const std::vector<RayStretch> images = stretches;
        for (std::size_t ray = 0; ray < images.size() - (period > 0 ? 0 : 1); ++ray) {
            Complex guide = images[ray].back();
            const RayStretch& image = images[ray + 1 < images.size() ? ray + 1 : preperiod];
            std::ranges::transform(image, stretches[ray].begin(), [&](Complex z) {
                return guide = preimageNear(seed, z, guide, power);
            });
        }
        if (std::abs(stretches.front().back() - points.back()) < finestStep) {
            break;
        }
        // One that takes longer creeps, and is nearly straight.
        points.insert(points.end(),
                      stretches.front().end() - (round < windingRounds ? stagesInStep : 1),
                      stretches.front().end());
    }
    return points;
}

std::vector<Complex> parameterRay(Power power, Angle angle, int steps,
                                  const ProgressReport& report) {
    std::vector<Complex> ray{rayTarget(power, angle, 0)};
    for (int step = 1; step <= steps; ++step, angle = angle.times(power.degree)) {
        report(static_cast<double>(step) / steps);
        for (int stage = 0; stage < stagesInStep; ++stage) {
            double reach = 0;
            const Complex seed =
                solveForStage(power, ray.back(), step, rayTarget(power, angle, stage), reach);
            if (!(reach > 30 * finestStep)) {
                return ray;
            }
            ray.push_back(seed);
        }
    }
    return ray;
}

}  // namespace juliascope
