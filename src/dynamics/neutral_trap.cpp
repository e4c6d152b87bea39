#include "dynamics/neutral_trap.hpp"

namespace juliascope {
namespace {

constexpr int longestNeutralCycle = 48;
constexpr int mostPetals = 48;
constexpr int watchedSteps = 16'384;

Complex afterSteps(Complex z, Complex seed, Power power, int steps) {
    for (; steps > 0 && std::norm(z) < escapeRadius * escapeRadius; --steps) {
        z = power.step(z, seed);
    }
    return z;
}

std::optional<Cycle> neutralCycle(Complex seed, Power power, const std::vector<Complex>& orbit) {
    for (int period = 1; period <= longestNeutralCycle; ++period) {
        // Every period-th point of the orbit lies about one point of the cycle.
        Complex sum;
        double count = 0;
        for (std::size_t step = 0; step < orbit.size(); step += period, ++count) {
            sum += orbit[step];
        }
        std::optional<Cycle> cycle = roughCycleNear(seed, sum / count, period, power);
        // Where two cycles meet, the multiplier moves with the root of the seed's error.
        if (cycle && (std::abs(std::abs(cycle->multiplier) - 1) < 4e-6 ||
                      std::abs(cycle->multiplier - 1.0) < 1e-4)) {
            return cycle;
        }
    }
    return std::nullopt;
}

/// The denominator of the multiplier's share of a turn; 0 if that is no simple fraction.
int petalsOf(Complex multiplier) {
    for (int petals = 1; petals <= mostPetals; ++petals) {
        if (std::abs(std::pow(multiplier, petals) - 1.0) < 1e-4) {
            return petals;
        }
    }
    return 0;
}

}  // namespace

std::optional<NeutralTrap> NeutralTrap::of(Complex seed, Power power) {
    std::vector<Complex> orbit{0};
    while (orbit.size() < watchedSteps) {
        orbit.push_back(power.step(orbit.back(), seed));
        if (std::norm(orbit.back()) > escapeRadius * escapeRadius) {
            return std::nullopt;
        }
    }
    const std::optional<Cycle> cycle = neutralCycle(seed, power, orbit);
    if (!cycle) {
        return std::nullopt;
    }
    const auto length = static_cast<int>(cycle->points.size());
    const int petals = petalsOf(cycle->multiplier);
    if (petals == 0) {
        const Complex center = nearestTo(0, cycle->points);
        return NeutralTrap{{center, 0.9999 * std::abs(nearestTo(center, orbit) - center)}, length};
    }
    const int period = length * petals;
    const Complex rim = afterSteps(0, seed, power, criticalRounds * period);
    const Complex center = nearestTo(rim, cycle->points);
    const double radius = std::abs(rim - center);
    const double closing = radius / std::abs(afterSteps(rim, seed, power, period) - center);
    if (!(closing > 1)) {
        return std::nullopt;
    }
    return NeutralTrap{{center, radius},
                       period,
                       petals,
                       (rim - center) / radius,
                       1 / (std::pow(closing, petals) - 1)};
}

}  // namespace juliascope
