#include "dynamics/cycle.hpp"

#include <algorithm>
#include <cmath>

namespace juliascope {
namespace {

constexpr int settlingSteps = 8192;
constexpr int longestPeriod = 1024;

/// Bounds the error of one float step near a cycle, the rounding of the seed included.
constexpr double floatSlack = 1e-6;

/// Fills in `fate` if there is an attracting cycle near `z`.
bool findCycle(Complex z, Complex seed, int period, CriticalFate& fate) {
    std::optional<Cycle> cycle = roughCycleNear(seed, z, period, fate.power);
    if (!cycle || std::abs(cycle->multiplier) >= 1 - 1e-6) {
        return false;
    }
    std::vector<Complex>& points = cycle->points;
    const auto nearest =
        std::ranges::min_element(points, {}, [](Complex point) { return std::norm(point); });
    std::rotate(points.begin(), nearest, points.end());
    fate = {fate.power, CriticalFate::Kind::Cycle, 0, std::move(points), cycle->multiplier};
    return true;
}

}  // namespace

Complex nearestTo(Complex z, const std::vector<Complex>& points) {
    return std::ranges::min(points, {}, [&](Complex point) { return std::norm(point - z); });
}

std::optional<Cycle> roughCycleNear(Complex seed, Complex guess, int period, Power power) {
    for (int round = 0; round < 24 && std::norm(guess) < escapeRadius * escapeRadius; ++round) {
        Cycle cycle;
        bool mirrors = false;
        Complex z = guess;
        for (int step = 0; step < period; ++step) {
            cycle.points.push_back(z);
            const Complex signs = power.signsAt(z);
            if (signs.real() != signs.imag()) {
                cycle.multiplier = std::conj(cycle.multiplier);
                mirrors = !mirrors;
            }
            cycle.multiplier *= signs.real() * power.slope(power.folded(z));
            z = power.step(z, seed);
        }
        const Complex gap = z - guess;
        if (std::norm(gap) < 1e-26) {
            return cycle;
        }
        guess -= mirrors
                     ? (gap + cycle.multiplier * std::conj(gap)) / (std::norm(cycle.multiplier) - 1)
                     : gap / (cycle.multiplier - 1.0);
    }
    return std::nullopt;
}

CriticalFate criticalFate(Complex seed, Power power) {
    CriticalFate fate{power};
    Complex z;
    for (int count = 1; count <= settlingSteps; ++count) {
        z = power.step(z, seed);
        if (std::norm(z) > escapeRadius * escapeRadius) {
            return {power, CriticalFate::Kind::Dust, count};
        }
    }
    // An orbit that spirals in returns closest after a multiple of the period, so on a close
    // return its divisors are tried, smallest first.
    Complex w = z;
    for (int steps = 1, tries = 0; steps <= longestPeriod && tries < 3; ++steps) {
        w = power.step(w, seed);
        if (std::norm(w - z) < 1e-8) {
            ++tries;
            for (int period = 1; period <= steps; ++period) {
                if (steps % period == 0 && findCycle(z, seed, period, fate)) {
                    return fate;
                }
            }
        }
    }
    return fate;
}

std::vector<Disc> trapDiscs(const CriticalFate& fate, double largestRadius) {
    for (double first = largestRadius; first > floatSlack && !fate.cycle.empty(); first *= 0.8) {
        std::vector<Disc> discs;
        double radius = first;
        for (const Complex point : fate.cycle) {
            discs.push_back({point, radius});
            const double size = std::abs(point);
            radius = std::pow(size + radius, fate.power.degree) -
                     std::pow(size, fate.power.degree) + floatSlack;
        }
        if (radius < first) {
            return discs;
        }
    }
    return {};
}

}  // namespace juliascope
