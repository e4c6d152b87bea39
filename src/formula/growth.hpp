#pragma once

#include <span>

#include "formula/graph.hpp"
#include "numbers/point.hpp"

namespace juliascope {

/// A seed at which no formula is likely to be special, for working out what holds for most seeds.
constexpr Complex ordinarySeed(0.43, 0.27);

/// How a step treats a z that is far out. It is read from the formula's structure, so it is too
/// high if the leading terms cancel.
struct Growth {
    /// It grows like |z| to this power, apart from its exponential terms.
    double degree = 0;
    /// The nodes such as exp(z) and sin(z) through which it grows faster than any power.
    std::vector<NodeId> exponentials;

    static Growth of(const Graph& graph, NodeId step, std::span<const Complex> parameters);
};

}  // namespace juliascope
