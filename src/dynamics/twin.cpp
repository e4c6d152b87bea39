#include "dynamics/twin.hpp"

#include "dynamics/centers.hpp"
#include "dynamics/critical_orbit.hpp"
#include "dynamics/critical_start.hpp"

namespace juliascope {
namespace {

/// Whether the orbits of a view that wide lie about some critical point, which need not be the one
/// that they started at. Their slopes then differ by as much as they are large.
bool straddleCriticalPoint(const CriticalOrbit& orbit, const FloatExp& extent) {
    const FloatExp spread = extent * orbit.bySeed();
    const FloatExp slope = orbit.walker().derivatives().byPoint.straight;
    if (spread.log2() < slope.log2()) {
        return false;
    }
    const auto neighbour = orbit.walker().beside(spread, {}, {}, spread.log2() - 16);
    return (neighbour->derivatives().byPoint.straight - slope).log2() > slope.log2();
}

}  // namespace

FloatExp twinSimilarity(const Family& family, const Point& seed, const View& parameters,
                        const ProgressReport& report) {
    // A change of the seed moves the orbit as a change of its first point would, times this ratio.
    // It counts for as long as the view's orbits keep together.
    const double log2Span = parameters.span.log2();
    CriticalOrbit orbit(seed, log2Span - 16, family);
    while (orbit.offsetFromCenter().log2() > log2Span && orbit.count() < maxPeriod &&
           !orbit.hasEnded()) {
        reportSometimes(report, orbit.count(), 0);
        if (!family.power && straddleCriticalPoint(orbit, parameters.extent())) {
            break;
        }
        // Deep inside a component there is no shape to match.
        if (orbit.isAttracted()) {
            return FloatExp(1.0);
        }
        orbit.step();
    }
    return orbit.bySeed() / orbit.byFirstPoint();
}

Twin Twin::of(const Family& family, const Point& seed, const View& parameters,
              const FloatExp& similarity) {
    constexpr double log2WholeRadius = 0.53;
    const FloatExp extent = parameters.extent();
    const CriticalStart start = CriticalStart::of(family, seed, extent.log2());
    const FloatExp radius = FloatExp::fromPolar(extent.log2() - 1, 0) +
                            FloatExp::fromPolar(difference(seed, parameters.center).log2(), 0);
    const double log2Radius =
        std::min(radius.log2() + similarity.log2(), log2WholeRadius + start.factor.log2());
    const FloatExp image = FloatExp::fromPolar(log2Radius, extent.angle() + similarity.angle());
    return {start.point, start.preimageOf(image).doubled()};
}

std::optional<View> placeOfTwin(const Family& family, const Point& seed, const View& julia) {
    const CriticalStart start = CriticalStart::of(family, seed, julia.span.log2());
    if (!julia.isWithin(start.point, 0.5)) {
        return std::nullopt;
    }
    return View::about(seed, start.imageOf(julia.extent() * FloatExp(0.5)).doubled());
}

}  // namespace juliascope
