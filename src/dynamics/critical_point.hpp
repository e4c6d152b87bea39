#pragma once

#include <optional>

#include "dynamics/step_model.hpp"

namespace juliascope {

/// The move from the point of an analytic step to a critical point nearby, by Schröder's method,
/// which suits one of any order. Empty if the step bends for another reason. A pole counts only if
/// the formula brings infinity back.
std::optional<FloatExp> wayToCriticalPoint(const StepModel& step);

/// For a step at or beside a critical point: whether that is like 0 for a cube or a higher power.
bool isFlatterThanSquare(const StepModel& step);

/// The one that such moves lead to from `z`, to within 2^log2Radius.
std::optional<BigComplex> criticalPointFrom(const Family& family, const BigComplex& seed,
                                            BigComplex z, double log2Radius);

}  // namespace juliascope
