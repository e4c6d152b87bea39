#pragma once

#include <optional>

#include "formula/graph.hpp"
#include "formula/power.hpp"

namespace juliascope {

/// The power that takes exactly this step, however that is written; empty if there is none.
std::optional<Power> powerOf(const Graph& graph, NodeId step);

}  // namespace juliascope
