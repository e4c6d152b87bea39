#pragma once

#include <optional>

#include "base/progress.hpp"
#include "numbers/big.hpp"

namespace juliascope {

/// The equation z(first) + z(second) = 0 for a seed. With `first` 0 its roots are centres, and
/// otherwise Misiurewicz points.
struct SeedEquation {
    int first = 0;
    int second = 0;
};

struct NewtonBounds {
    double log2Reach =
        0;  ///< It gives up once the root is plainly further than this from its start.
    int leastPlaces = 0;
};

/// The root near `start`, with the decimal places that its surroundings need and at least those
/// asked for. It is steered away from the roots of lower periods. Empty if there is none in reach.
std::optional<Point> solveForSeed(const SeedEquation& equation, const Point& start,
                                  const NewtonBounds& bounds, const ProgressReport& report);

}  // namespace juliascope
