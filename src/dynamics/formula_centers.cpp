#include "dynamics/formula_centers.hpp"

#include "dynamics/critical_orbit.hpp"
#include "dynamics/critical_start.hpp"

namespace juliascope {
namespace {

/// How a seed's orbit comes back after some period.
struct Return {
    BigComplex offset;  ///< From its start,
    FloatExp bySeed;    ///< and the derivative of that.
    /// What the offset is multiplied by, for the period's steps to be those of a plain power.
    FloatExp scale;
    double log2Nearest = 8;      ///< Of the earlier offsets.
    double log2LowerCenter = 0;  ///< The distance to a centre whose period divides this one.

    [[nodiscard]] FloatExp size() const { return FloatExp(1.0) / (bySeed * scale); }
};

class CenterSolver {
public:
    CenterSolver(const CenterSearch& search, double log2Radius, const ProgressReport& report)
        : search_(search),
          log2Radius_(log2Radius),
          start_(CriticalStart::of(search.family, search.near, 0)),
          report_(report) {}

    [[nodiscard]] bool hasCriticalStart() const { return start_.order > 1.1; }

    [[nodiscard]] std::optional<Center> solve(int period) const {
        constexpr int mostRounds = 60;
        constexpr double spareBits = 48;
        const double log2Asked = -search_.leastPlaces * std::log2(10.0);
        double log2Goal = std::min(2 * log2Radius_, 0.0) - spareBits;
        Point seed = search_.near;
        std::optional<std::pair<Point, BigComplex>> last;
        for (int round = 0; round < mostRounds; ++round) {
            const std::optional<Return> found = returnOf(seed, period, log2Goal - 16);
            if (!found) {
                break;
            }
            const long bits = bitsForRadius(log2Goal - 16);
            const FloatExp newtonMove = found->offset.toFloatExp() / found->bySeed;
            log2Goal = std::min({log2Goal, found->size().log2() - spareBits, log2Asked});
            const int places = std::min(placesFor(log2Goal), Decimal::maxDigits - 10);
            if (newtonMove.log2() < std::min(found->size().log2() - spareBits + 8, log2Asked + 8)) {
                return centerAt(seed, period, *found);
            }
            // The derivative has only a double's digits, and a secant soon has more.
            BigComplex move = toBig(newtonMove, 64);
            if (last && newtonMove.log2() < difference(seed, last->first).log2() - 24) {
                move = found->offset * (toBig(seed, bits) - toBig(last->first, bits)) /
                       (found->offset - last->second);
            }
            last = {seed, found->offset};
            if (!(move.toFloatExp().log2() < log2Radius_ + 2) || found->bySeed.isZero()) {
                break;
            }
            seed = roundToPlaces(toBig(seed, bitsForPlaces(places)) - move, places);
        }
        return std::nullopt;
    }

private:
    static int placesFor(double log2Radius) {
        return static_cast<int>(-log2Radius * std::log10(2.0)) + 2;
    }

    [[nodiscard]] std::optional<Return> returnOf(const Point& seed, int period,
                                                 double log2Radius) const {
        Return found;
        CriticalOrbit orbit(seed, log2Radius, search_.family);
        for (; orbit.count() < period && !orbit.hasEnded(); orbit.step()) {
            reportSometimes(report_, orbit.count(), 0);
            found.log2Nearest = std::min(found.log2Nearest, orbit.offset().log2());
            if (period % orbit.count() == 0) {
                found.log2LowerCenter =
                    std::min(found.log2LowerCenter, orbit.offsetFromCenter().log2());
            }
        }
        if (orbit.count() < period) {
            return std::nullopt;
        }
        const FloatExp slope =
            CriticalStart::of(search_.family, seed, 0).factor * orbit.byFirstPoint();
        found.offset = orbit.exactOffset();
        found.bySeed = orbit.bySeed();
        found.scale = FloatExp::fromPolar(slope.log2() / (start_.order - 1),
                                          slope.angle() / (start_.order - 1));
        return found.scale.isZero() || found.size().log2() < 8 * minSpanExponent
                   ? std::nullopt
                   : std::optional(found);
    }

    [[nodiscard]] std::optional<Center> centerAt(const Point& seed, int period,
                                                 const Return& found) const {
        const Center center{seed, period, found.size(),
                            found.log2Nearest + found.scale.log2() > log2Isolation, start_.order};
        const bool isWanted = found.log2LowerCenter > std::min(center.size.log2(), 0.0) - 16 &&
                              difference(seed, search_.near).log2() <= log2Radius_ &&
                              (center.isMinibrot || !search_.minibrotsOnly);
        return isWanted ? std::optional(center) : std::nullopt;
    }

    const CenterSearch& search_;
    double log2Radius_;
    CriticalStart start_;
    const ProgressReport& report_;
};

}  // namespace

std::optional<Center> formulaCenterWithin(const CenterSearch& search, double log2Radius,
                                          const ProgressReport& report) {
    constexpr int mostTries = 12;
    // The middle's orbit may end before it comes back, so a few others of the disc are tried too.
    constexpr int starts = 24;
    if (!CenterSolver(search, log2Radius, report).hasCriticalStart()) {
        return std::nullopt;
    }
    const int mostSteps =
        search.period.value_or(std::min(4096 - 256 * static_cast<int>(log2Radius), maxPeriod));
    const int places = 8 - static_cast<int>(std::min(log2Radius, 0.0) * std::log10(2.0));
    for (int attempt = 0; attempt < starts; ++attempt) {
        CenterSearch from = search;
        if (attempt > 0) {
            const double log2Share = std::log2(static_cast<double>(attempt) / starts) / 2;
            from.near =
                shifted(search.near,
                        FloatExp::fromPolar(log2Radius + log2Share, goldenAngle * attempt), places);
        }
        const CenterSolver solver(from, log2Radius + 1, report);
        int tries = 0;
        for (CriticalOrbit orbit(from.near, std::min(log2Radius, 0.0) - 16, search.family);
             orbit.count() <= mostSteps && !orbit.hasEnded() && !orbit.isAttracted() &&
             tries < mostTries;
             orbit.step()) {
            reportSometimes(report, orbit.count(), static_cast<double>(attempt) / starts);
            if (search.period ? orbit.count() < mostSteps
                              : orbit.offsetFromCenter().log2() > log2Radius) {
                continue;
            }
            ++tries;
            std::optional<Center> center = solver.solve(orbit.count());
            if (center && difference(center->seed, search.near).log2() <= log2Radius) {
                return center;
            }
        }
    }
    return std::nullopt;
}

std::optional<Center> centerFrom(const Family& family, const Point& guess, int period,
                                 double log2Radius, const ProgressReport& report) {
    const CenterSearch search{.near = guess, .family = family};
    return CenterSolver(search, log2Radius, report).solve(period);
}

}  // namespace juliascope
