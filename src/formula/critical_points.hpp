#pragma once

#include <string>
#include <vector>

#include "formula/expression.hpp"
#include "formula/parameters.hpp"

namespace juliascope {

/// A point at which a step's derivative is 0. Every attracting cycle draws in the orbit of one.
struct CriticalPoint {
    std::string text;  ///< As it would follow `from`.
    /// It is a fixed point whatever the seed is, as a root of Newton's method is. A map of its
    /// orbits would be blank.
    bool isRoot = false;
};

/// The move of Newton's method towards a critical point. `step` must be analytic.
Expression criticalCorrection(Expression step);

/// Found numerically, for seeds and parameters in general. The best for a map comes first, and of
/// several with the same next point there is only one. There are none if the step is not analytic.
std::vector<CriticalPoint> criticalPointsOf(Graph graph, NodeId step,
                                            const std::vector<FormulaParameter>& parameters);

}  // namespace juliascope
