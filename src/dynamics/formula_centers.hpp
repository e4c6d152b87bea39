#pragma once

#include "dynamics/centers.hpp"

namespace juliascope {

/// For any analytic formula. Each step at which the disc's image covers the critical point suggests
/// a period, and the secant method then looks for a centre of that period.
std::optional<Center> formulaCenterWithin(const CenterSearch& search, double log2Radius,
                                          const ProgressReport& report);

/// The centre of that period to which Newton's method leads from `guess`, if that is within the
/// radius. It makes no other try, and so is quick to fail.
std::optional<Center> centerFrom(const Family& family, const Point& guess, int period,
                                 double log2Radius, const ProgressReport& report);

}  // namespace juliascope
