#include "dynamics/misiurewicz.hpp"

#include <utility>
#include <vector>

#include "dynamics/centers.hpp"
#include "dynamics/critical_orbit.hpp"
#include "dynamics/newton.hpp"

namespace juliascope {
namespace {

/// Empty unless the orbit lands just then, and on a cycle of just that period.
std::optional<Misiurewicz> confirmed(const Point& seed, int preperiod, int period,
                                     const ProgressReport& report) {
    const double log2Unit = -std::max(seed.places(), 20) * std::log2(10.0);
    CriticalOrbit orbit(seed, log2Unit);
    const auto isZero = [&](const Scaled& difference, double log2Slope) {
        return difference.log2() < log2Slope + log2Unit + 16;
    };
    double log2Slope = 0;
    const auto stepTo = [&](int count) {
        for (; orbit.count() < count; orbit.step()) {
            reportSometimes(report, orbit.count(), 1);
        }
        log2Slope = std::max(log2Slope, orbit.bySeed().log2());
    };
    stepTo(preperiod - 1);
    if (isZero(orbit.point(), log2Slope)) {
        return std::nullopt;
    }
    stepTo(preperiod);
    const BigComplex landing = orbit.walker().exact();
    const Scaled before = orbit.byFirstPoint();
    for (int part = 1; part < period; ++part) {
        stepTo(preperiod + part);
        if (period % part == 0 && isZero((orbit.walker().exact() - landing).scaled(), log2Slope)) {
            return std::nullopt;
        }
    }
    stepTo(preperiod + period);
    return Misiurewicz{seed, preperiod, period, orbit.byFirstPoint() / before};
}

std::optional<Misiurewicz> fromStart(const MisiurewiczSearch& search, const Point& start,
                                     int preperiod, int period, const ProgressReport& report) {
    // Only 0 itself steps to the seed, so no orbit lands sooner.
    if (preperiod < 2) {
        return std::nullopt;
    }
    // Two different points with the same square are opposite.
    const auto seed = solveForSeed({preperiod - 1, preperiod - 1 + period}, start,
                                   {search.log2Radius, search.leastPlaces}, report);
    if (!seed || difference(*seed, search.near).log2() > search.log2Radius) {
        return std::nullopt;
    }
    return confirmed(*seed, preperiod, period, report);
}

std::optional<Misiurewicz> alongOrbit(const MisiurewiczSearch& search, const Point& start,
                                      const ProgressReport& report) {
    constexpr int shortPeriods = 64;
    constexpr std::size_t mostPeriods = 256;
    constexpr int mostTries = 200;
    constexpr double log2Rounding = -48;
    struct Visit {
        Scaled z;
        Scaled bySeed;
        Complex rough;
    };
    // Besides the short periods, those at which the orbit comes nearer to 0 than before.
    std::vector<int> periods;
    double log2Nearest = HUGE_VAL;
    std::vector<Visit> visits;
    // A pair that is opposite as far as a double can tell. If it truly is, the orbit stays on the
    // cycle and no other such pair follows, so only the latest is worth trying.
    std::optional<std::pair<int, int>> suspect;
    const auto trySuspect = [&] {
        const auto pair = std::exchange(suspect, std::nullopt);
        return pair ? fromStart(search, start, pair->first, pair->second, report) : std::nullopt;
    };
    int attempts = 0;
    for (CriticalOrbit orbit(start, search.log2Radius - 32);
         orbit.count() <= maxPeriod / 4 && !orbit.hasEscaped() && !orbit.isAttracted();
         orbit.step()) {
        const int count = orbit.count();
        reportSometimes(report, count, 0);
        const Visit now =
            visits.emplace_back(Visit{orbit.point(), orbit.bySeed(), orbit.point().value()});
        const double log2Spread = now.bySeed.log2() + search.log2Radius;
        if (log2Spread - std::min(now.z.log2(), 0.0) > search.log2MostSpread) {
            break;
        }
        const double quickRoom = std::exp2(2 * std::max(log2Spread + 8, -40.0));
        for (const int period : periods) {
            const Visit& then = visits[count - 1 - period];
            // Most pairs are far from opposite, which is quick to see.
            if (std::norm(now.rough + then.rough) > quickRoom) {
                continue;
            }
            const double log2Gap = (now.z + then.z).log2();
            const double log2Room = (now.bySeed + then.bySeed).log2() + search.log2Radius + 1;
            const double log2Noise = now.z.log2() + log2Rounding;
            const int preperiod = count - period + 1;
            if (log2Room > log2Noise && log2Gap < log2Room) {
                auto found = trySuspect();
                found = found ? found : fromStart(search, start, preperiod, period, report);
                if (found || ++attempts == mostTries) {
                    return found;
                }
            } else if (log2Gap < log2Noise && (!suspect || suspect->first < preperiod)) {
                suspect = {preperiod, period};
            }
        }
        if ((count <= shortPeriods || now.z.log2() < log2Nearest) && periods.size() < mostPeriods) {
            periods.push_back(count);
        }
        log2Nearest = std::min(log2Nearest, now.z.log2());
    }
    return trySuspect();
}

}  // namespace

std::optional<Misiurewicz> findMisiurewicz(const MisiurewiczSearch& search, int preperiod,
                                           int period, const ProgressReport& report) {
    return fromStart(search, search.near, preperiod, period, report);
}

std::optional<Misiurewicz> findMisiurewicz(const MisiurewiczSearch& search,
                                           const ProgressReport& report) {
    const int places = static_cast<int>(std::max(-search.log2Radius * std::log10(2.0), 0.0)) + 6;
    std::optional<Misiurewicz> found = alongOrbit(search, search.near, report);
    for (int aside = 1; aside < search.starts && !found; ++aside) {
        const Scaled offset = Scaled::fromPolar(search.log2Radius - 1, goldenAngle * aside);
        found = alongOrbit(search, shifted(search.near, offset, places), report);
    }
    return found;
}

}  // namespace juliascope
