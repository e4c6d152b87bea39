#pragma once

#include "dynamics/centers.hpp"

namespace juliascope {

/// For any analytic formula. Each step at which the disc's image covers the critical point suggests
/// a period, and the secant method then looks for a centre of that period.
std::optional<Center> formulaCenterWithin(const CenterSearch& search, double log2Radius,
                                          const ProgressReport& report);

}  // namespace juliascope
