#pragma once

#include <optional>

#include "base/progress.hpp"
#include "numbers/point.hpp"
#include "numbers/scaled.hpp"

namespace juliascope {

/// A seed whose orbit of 0 lands on a repelling cycle: a tip, a branch point or a spiral's eye.
struct Misiurewicz {
    Point seed;
    int preperiod = 0;  ///< The least k with z(k + period) = z(k), where z(0) = 0.
    int period = 0;
    Scaled multiplier;
};

struct MisiurewiczSearch {
    Point near;
    double log2Radius = 2;
    int leastPlaces = 0;
    /// Without a given preperiod: it stops once the orbits of the seeds within the radius have
    /// spread this far, beside their distance from 0. Beyond about 1 there is always some such
    /// point.
    double log2MostSpread = 16;
    /// The orbits that it tries. That of `near` tells nothing if it is inside the set.
    int starts = 6;
};

/// With exactly this preperiod and period.
std::optional<Misiurewicz> findMisiurewicz(const MisiurewiczSearch& search, int preperiod,
                                           int period,
                                           const ProgressReport& report = ignoreProgress);
/// The one within the radius that lands soonest.
std::optional<Misiurewicz> findMisiurewicz(const MisiurewiczSearch& search,
                                           const ProgressReport& report = ignoreProgress);

}  // namespace juliascope
