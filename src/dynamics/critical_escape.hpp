#pragma once

#include <optional>

#include "base/progress.hpp"
#include "formula/power.hpp"
#include "numbers/point.hpp"

namespace juliascope {

/// About the step at which the orbit of 0 escapes, for a seed whose orbit creeps through a gate for
/// millions of steps. It is followed in doubles for up to 2^26 steps, which takes a quarter of a
/// second.
std::optional<int> slowCriticalEscape(Power power, const Point& seed, const ProgressReport& report);

}  // namespace juliascope
