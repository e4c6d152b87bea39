#pragma once

#include "numbers/point.hpp"

namespace juliascope {

/// The point near `guess` that `period` steps bring back to itself, to so many decimal places. The
/// guess must be close enough for Newton's method. A repelling one lies on the set at every depth.
Point periodicPoint(const Point& seed, Complex guess, int period, int places);

}  // namespace juliascope
