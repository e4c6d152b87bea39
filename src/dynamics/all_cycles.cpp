#include "dynamics/all_cycles.hpp"

#include <algorithm>
#include <utility>

namespace juliascope {
namespace {

/// A power's periodic points lie along its Julia set as the preimages of any point do.
std::vector<Complex> firstGuesses(Power power, Complex seed, int period) {
    std::vector<Complex> points{std::polar(3 + std::abs(seed), 1.0)};
    for (int step = 0; step < period; ++step) {
        for (const Complex image : std::exchange(points, {})) {
            for (int root = 0; root < power.degree; ++root) {
                points.push_back(power.preimage(image, seed, root));
            }
        }
    }
    return points;
}

/// The step of Newton's method for f^period(z) = z.
Complex newtonChange(Power power, Complex seed, int period, Complex z) {
    Complex image = z;
    Complex slope = 1;
    for (int step = 0; step < period; ++step) {
        // Far out each further step just raises it.
        if (std::norm(image) > 1e30) {
            return image / slope * std::pow(power.degree, step - period);
        }
        slope *= power.slope(image);
        image = power.step(image, seed);
    }
    return slope == 1.0 ? 0 : (image - z) / (slope - 1.0);
}

/// By Aberth's method: Newton's for all roots at once, which keep away from one another.
std::vector<Complex> pointsOfPeriod(Power power, Complex seed, int period,
                                    const ProgressReport& report) {
    std::vector<Complex> roots = firstGuesses(power, seed, period);
    std::vector<bool> settled(roots.size());
    for (int round = 0; round < 200 && std::ranges::count(settled, false) > 0; ++round) {
        report(0);
        for (std::size_t index = 0; index < roots.size(); ++index) {
            if (settled[index]) {
                continue;
            }
            Complex push;
            for (const Complex other : roots) {
                const Complex gap = roots[index] - other;
                push += gap == 0.0 ? 0 : std::conj(gap) / std::norm(gap);
            }
            const Complex change = newtonChange(power, seed, period, roots[index]);
            roots[index] -= change / (1.0 - change * push);
            settled[index] = !(std::norm(change) > 1e-28 * (1 + std::norm(roots[index])));
        }
    }
    return roots;
}

/// Each step is put on the nearest root, so that rounding cannot grow along it.
Cycle cycleFrom(Power power, Complex seed, Complex z, const std::vector<Complex>& roots,
                int period) {
    Cycle cycle;
    for (int step = 0; step < period; ++step) {
        cycle.points.push_back(z);
        cycle.multiplier *= power.slope(z);
        z = nearestTo(power.step(z, seed), roots);
    }
    return cycle;
}

/// A multiple root is found only roughly, and has the multiplier 1.
bool isAmong(const Cycle& found, const std::vector<Cycle>& cycles) {
    const double slack = std::abs(found.multiplier - 1.0) < 0.01 ? 0.02 : 1e-10;
    return std::ranges::any_of(cycles, [&](const Cycle& known) {
        return found.points.size() % known.points.size() == 0 &&
               std::ranges::all_of(found.points, [&](Complex point) {
                   return std::ranges::any_of(known.points, [&](Complex other) {
                       return std::norm(point - other) < slack * slack;
                   });
               });
    });
}

}  // namespace

Stability stabilityOf(const Cycle& cycle) {
    const double growth = std::abs(cycle.multiplier) - 1;
    if (std::abs(growth) < 1e-5) {
        return Stability::Neutral;
    }
    return growth < 0 ? Stability::Attracting : Stability::Repelling;
}

std::vector<Cycle> allCycles(Power power, Complex seed, int longest, const ProgressReport& report) {
    std::vector<Cycle> cycles;
    for (int period = 1; period <= longest && std::pow(power.degree, period) <= mostPeriodicPoints;
         ++period) {
        const std::vector<Complex> roots = pointsOfPeriod(power, seed, period, report);
        for (const Complex root : roots) {
            Cycle cycle = cycleFrom(power, seed, root, roots, period);
            if (std::isfinite(std::abs(cycle.multiplier)) && !isAmong(cycle, cycles)) {
                cycles.push_back(std::move(cycle));
            }
        }
    }
    return cycles;
}

}  // namespace juliascope
