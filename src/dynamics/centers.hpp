#pragma once

#include <optional>

#include "base/progress.hpp"
#include "dynamics/root_search.hpp"
#include "formula/family.hpp"

namespace juliascope {

/// A seed whose critical orbit comes back to its start: the middle of a minibrot's cardioid, or of
/// a disc.
struct Center {
    Point seed;
    int period = 0;
    FloatExp size;  ///< With its tilt. That of the whole set is 1.
    bool isMinibrot = false;
    double order = 2;  ///< It is a copy of the set of that power.
};

struct CenterSearch {
    Point near;
    std::optional<double> log2Radius;  ///< Empty: as far as it takes.
    std::optional<int> period;         ///< Empty: the lowest within the radius.
    bool minibrotsOnly = false;
    int leastPlaces = 0;
    /// It must be analytic. Only for z² + c is the search sure to find the lowest period.
    Family family;
};

/// The orbit of a disc's centre passes its start about as near as that disc reaches, since its
/// parent is as close. That of a minibrot keeps this many doublings further away.
constexpr double log2Isolation = 2.6;

/// Throws InputError if the search is too large to finish.
std::optional<Center> findCenter(const CenterSearch& search, const ProgressReport& report = {});

}  // namespace juliascope
