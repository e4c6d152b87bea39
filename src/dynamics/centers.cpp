#include "dynamics/centers.hpp"

#include "dynamics/critical_orbit.hpp"
#include "dynamics/formula_centers.hpp"

namespace juliascope {
namespace {

/// Empty if the seed turns out to have a lower period.
std::optional<Center> centerAt(const Point& seed, int period, const ProgressReport& report) {
    const double log2Unit = -std::max(seed.places(), 20) * std::log2(10.0);
    CriticalOrbit orbit(seed, log2Unit);
    double log2Nearest = 8;
    for (; orbit.count() < period; orbit.step()) {
        reportSometimes(report, orbit.count(), 1);
        if (period % orbit.count() == 0 &&
            orbit.offsetFromCenter().log2() <
                std::max(orbit.componentSize().log2() - 24, log2Unit)) {
            return std::nullopt;
        }
        log2Nearest = std::min(log2Nearest, orbit.point().log2());
    }
    const bool isolated = log2Nearest + orbit.byFirstPoint().log2() > log2Isolation;
    return Center{seed, period, orbit.componentSize(), isolated};
}

std::optional<Center> centerWithin(const CenterSearch& search, double log2Radius,
                                   const ProgressReport& report) {
    if (!search.family.isQuadratic()) {
        return formulaCenterWithin(search, log2Radius, report);
    }
    std::optional<Center> found;
    const RootSearch roots{
        search.near, log2Radius, search.leastPlaces,
        [&](const SeedEquation& equation, const Point& seed) {
            const std::optional<Center> center = centerAt(seed, equation.second, report);
            const bool isWanted = center && (center->isMinibrot || !search.minibrotsOnly);
            found = isWanted ? center : found;
            return isWanted;
        }};
    if (search.period) {
        roots.forEquation({0, *search.period}, report);
    } else {
        roots.forCenters(report);
    }
    return found;
}

/// The least distance at which the orbit of `seed` promises a centre.
double log2DistanceToCenters(const CenterSearch& search, double log2Least,
                             const ProgressReport& report) {
    CriticalOrbit orbit(search.near, log2Least - 32, search.family);
    double log2Distance = orbit.offsetFromCenter().log2();
    for (; orbit.count() <= maxPeriod && !orbit.hasEnded() && !orbit.isAttracted(); orbit.step()) {
        reportSometimes(report, orbit.count(), 0);
        log2Distance = std::min(log2Distance, orbit.offsetFromCenter().log2());
    }
    return log2Distance;
}

}  // namespace

std::optional<Center> findCenter(const CenterSearch& search, const ProgressReport& report) {
    if (search.log2Radius || search.period) {
        return centerWithin(search, search.log2Radius.value_or(log2RadiusOfWholeSet(search.near)),
                            report);
    }
    // First within the last digit that was given, and then ever further.
    double log2Radius = -std::max(search.near.places(), 2) * std::log2(10.0);
    std::optional<Center> center = centerWithin(search, log2Radius, report);
    if (!center) {
        log2Radius = std::max(log2Radius, log2DistanceToCenters(search, log2Radius, report) - 2);
    }
    while (!center && log2Radius < log2RadiusOfWholeSet(search.near)) {
        log2Radius += 2;
        center = centerWithin(search, log2Radius, report);
    }
    return center;
}

}  // namespace juliascope
