#pragma once

#include "formula/graph.hpp"

namespace juliascope {

/// What becomes of a value when z and prev change their signs.
enum class Parity { Even, Odd, Neither };

/// From the structure alone, so `Neither` may only mean that it is not evident.
Parity parityOf(const Graph& graph, NodeId value);

}  // namespace juliascope
