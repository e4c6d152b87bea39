#include "dynamics/ray_landing.hpp"

#include <numeric>

#include "dynamics/critical_orbit.hpp"
#include "dynamics/exact_cycle.hpp"
#include "dynamics/misiurewicz.hpp"

namespace juliascope {
namespace {

/// A point of the ray, near its end.
struct RayEnd {
    Point seed;
    double log2Reach = 0;  ///< Of the latest stage.
};

/// Where doubles have left off, as they do near a small component.
RayEnd followExactly(Angle angle, const std::vector<Complex>& ray, int steps,
                     const ProgressReport& report) {
    const Complex last = ray.back();
    const auto stagesDone = std::ssize(ray) - 1;
    RayEnd end{Point::of(last), -48};
    for (int stage = 0; stage < steps * stagesInStep; ++stage) {
        angle = stage > 0 && stage % stagesInStep == 0 ? angle.times(2) : angle;
        for (int round = 0; round < 2 && stage >= stagesDone; ++round) {
            report(static_cast<double>(stage) / (steps * stagesInStep));
            CriticalOrbit orbit(end.seed, end.log2Reach - 16);
            while (orbit.count() <= stage / stagesInStep) {
                orbit.step();
            }
            const Complex miss = std::log(orbit.point().value() / rayTarget({}, angle, stage));
            end.log2Reach = orbit.offsetFromCenter().log2();
            end.seed = shifted(end.seed, orbit.offsetFromCenter() * FloatExp(-miss),
                               static_cast<int>(-end.log2Reach * std::log10(2.0)) + 12);
        }
    }
    return end;
}

/// The point at which the orbit of 0 creeps most slowly through a gate of that period.
BigComplex gateOf(const RayEnd& end, int period, int steps) {
    std::vector<BigComplex> orbit;
    for (CriticalOrbit walk(end.seed, end.log2Reach - 16); walk.count() < steps && !walk.hasEnded();
         walk.step()) {
        orbit.push_back(walk.walker().exact());
    }
    std::size_t slowest = 0;
    const auto paceAt = [&](std::size_t step) {
        return (orbit[step + period] - orbit[step]).toFloatExp().log2();
    };
    for (std::size_t step = 1; step + period < orbit.size(); ++step) {
        slowest = paceAt(step) < paceAt(slowest) ? step : slowest;
    }
    return orbit[slowest];
}

/// The root's cycle has the ray's period, or that of the component on which the root's hangs.
std::optional<Point> rootNear(const RayEnd& end, int period, int steps, int places,
                              const ProgressReport& report) {
    const BigComplex seed = toBig(end.seed, bitsForPlaces(places + end.seed.places()) + 64);
    const BigComplex gate = gateOf(end, period, steps);
    std::optional<BigComplex> nearest;
    const auto distanceOf = [&](const BigComplex& root) {
        return (root - seed).toFloatExp().log2();
    };
    for (int length = 1; length <= period; ++length) {
        const auto cycle =
            period % length == 0 ? cycleNear(seed, gate, length, report) : std::nullopt;
        if (!cycle) {
            continue;
        }
        const long parts = period / cycle->period;
        const long turns = std::lround(cycle->multiplier.toFloatExp().angle() /
                                       (2 * std::numbers::pi) * static_cast<double>(parts));
        const auto root = std::gcd(turns, parts) == 1
                              ? seedOfRoot(seed, *cycle, turns, parts, report)
                              : std::nullopt;
        if (root && (!nearest || distanceOf(*root) < distanceOf(*nearest) - 0.01)) {
            nearest = root;
        }
    }
    return nearest ? std::optional(roundToPlaces(*nearest, places)) : std::nullopt;
}

/// The cycle's period divides that of the angle.
std::optional<Misiurewicz> tipNear(const RayEnd& end, AngleOrbit orbit, int places,
                                   const ProgressReport& report) {
    std::optional<Misiurewicz> nearest;
    const auto distanceOf = [&](const Misiurewicz& tip) {
        return difference(tip.seed, end.seed).log2();
    };
    for (int period = 1; period <= orbit.period; ++period) {
        const auto tip =
            orbit.period % period == 0
                ? refineMisiurewicz({.near = end.seed, .log2Radius = -3, .leastPlaces = places},
                                    orbit.preperiod + 1, period, report)
                : std::nullopt;
        if (tip && (!nearest || distanceOf(*tip) < distanceOf(*nearest))) {
            nearest = tip;
        }
    }
    return nearest;
}

}  // namespace

std::optional<RayLanding> RayLanding::of(Angle angle, int leastPlaces,
                                         const ProgressReport& report) {
    const AngleOrbit orbit = AngleOrbit::of(angle, 2, mostSteps);
    if (orbit.period == 0) {
        return std::nullopt;
    }
    // A ray to a root creeps, and is about as many times nearer as it has had rounds.
    const int steps = orbit.preperiod + std::max(48 * orbit.period, 256);
    const std::vector<Complex> ray = parameterRay({}, angle, steps, partOf(report, 0, 0.5));
    const RayEnd end = followExactly(
        angle, ray, orbit.preperiod + (orbit.preperiod > 0 ? 4 : 16) * orbit.period + 16,
        partOf(report, 0.5, 1));
    const int places = std::max(leastPlaces, 20 + orbit.preperiod + 2 * orbit.period);
    if (orbit.preperiod == 0) {
        const std::optional<Point> root = rootNear(end, orbit.period, steps, places, report);
        return root ? std::optional(RayLanding{*root, 0, orbit.period}) : std::nullopt;
    }
    const std::optional<Misiurewicz> tip = tipNear(end, orbit, places, report);
    return tip ? std::optional(RayLanding{tip->seed, tip->preperiod, tip->period}) : std::nullopt;
}

}  // namespace juliascope
