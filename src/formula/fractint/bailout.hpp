#pragma once

#include <optional>

#include "formula/expression.hpp"

namespace juliascope::fractint {

// A loop's last value is its bailout test: the orbit goes on while that is not 0. These read more
// from the test than Fractint does.

/// 1 if the orbit ends, and else 0, in the comparisons for which a deep view has rules.
Expression oppositeOf(Expression test);

/// A real number that passes 1 as the test fails, such as |z| / 4 for `|z| < 4`. Empty if the test
/// compares nothing.
std::optional<Expression> gaugeOf(Expression test);

/// The escape level of formula/ending.hpp for a gauge.
Expression levelOfGauge(Expression gauge);

}  // namespace juliascope::fractint
