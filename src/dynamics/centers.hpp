#pragma once

#include <optional>

#include "base/progress.hpp"
#include "numbers/point.hpp"
#include "numbers/scaled.hpp"

namespace juliascope {

/// The longest period or preperiod that is looked for.
constexpr int maxPeriod = 10'000'000;

/// A seed whose orbit of 0 comes back to 0: the middle of a minibrot's cardioid, or of a disc.
struct Center {
    Point seed;
    int period = 0;
    Scaled size;  ///< With its tilt. That of the whole set is 1.
    bool isMinibrot = false;
};

struct CenterSearch {
    Point near;
    std::optional<double> log2Radius;  ///< Empty: as far as it takes.
    std::optional<int> period;         ///< Empty: the lowest within the radius.
    bool minibrotsOnly = false;
    int leastPlaces = 0;
};

std::optional<Center> findCenter(const CenterSearch& search,
                                 const ProgressReport& report = ignoreProgress);

}  // namespace juliascope
