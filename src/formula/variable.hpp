#pragma once

#include <algorithm>
#include <span>

#include "formula/graph.hpp"

namespace juliascope {

/// A value that an orbit carries from one step to the next, besides z.
struct Variable {
    NodeId node = 0;        ///< The input through which a step reads it.
    NodeId start = 0;       ///< From c, in the parameter plane.
    NodeId juliaStart = 0;  ///< From z and c, in a Julia set.
    NodeId next = 0;
};

/// That node of each.
inline std::vector<NodeId> nodesOf(std::span<const Variable> variables, NodeId Variable::*which) {
    std::vector<NodeId> nodes(variables.size());
    std::ranges::transform(variables, nodes.begin(), which);
    return nodes;
}

}  // namespace juliascope
