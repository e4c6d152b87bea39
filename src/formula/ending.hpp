#pragma once

#include <functional>
#include <optional>

#include "formula/growth.hpp"
#include "formula/parser.hpp"

namespace juliascope {

/// The radius at which an orbit escapes, unless its formula says otherwise.
constexpr double usualEscapeRadius = 256;

/// When an orbit ends, and what its colour is smoothed by. A *level* is a real number that passes
/// 1 as the orbit ends, so how far it has passed tells the fraction of a step.
struct Ending {
    NodeId test = 0;  ///< 1 if the orbit ends at this point, and otherwise 0.
    std::optional<NodeId> escapeLevel;
    /// Of a test such as |z - 1| < 0.001. Where that ends an orbit, it has a basin's colour.
    std::optional<NodeId> arrivalLevel;
    /// If to escape is to pass a circle about 0, and the step grows like a power.
    std::optional<double> radius;
    /// The escape is to one side only, as for exp z, and an orbit may first go far to the other.
    bool hasDetours = false;
    bool settles = false;  ///< An orbit also ends when it comes to a cycle.

    static Ending of(const UntilClause& clause, Expression step, const Growth& growth);
};

/// The test for a formula that has none. `hasRoot` tells whether some fixed point attracts for all
/// seeds, and is only called if that matters.
UntilClause usualTestFor(const ParsedFormula& formula, const Growth& growth,
                         std::span<const Complex> parameters, const std::function<bool()>& hasRoot);

}  // namespace juliascope
