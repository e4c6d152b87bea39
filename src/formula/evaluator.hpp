#pragma once

#include <complex>
#include <span>
#include <vector>

#include "formula/variable.hpp"
#include "numbers/point.hpp"

namespace juliascope {

/// The steps that work out one node from the inputs, the variables and the uniform nodes.
struct Routine {
    /// It works out the `others` on the way.
    Routine(const Graph& graph, NodeId last, std::vector<NodeId> others = {});

    std::vector<NodeId> steps;
    NodeId result = 0;
    int cost = 0;  ///< Roughly, in multiply-adds.
};

/// Works out the nodes of a graph on the host. `Part` is double, or float for rounding as a kernel
/// in float does. Uniform nodes are always worked out in double, as they are for the kernels.
template <typename Part>
class Evaluator {
public:
    using Value = std::complex<Part>;

    /// The graph must outlive it, and must not grow.
    Evaluator(const Graph& graph, std::span<const Complex> parameters);

    /// An input, to be set.
    Value& operator[](Op input) { return values_[static_cast<std::size_t>(input)]; }
    const Value& operator[](Op input) const { return values_[static_cast<std::size_t>(input)]; }
    /// Gives each variable the value of that one of its nodes. It does so all at once, since one
    /// may get what another has had.
    void setVariables(std::span<const Variable> variables, NodeId Variable::*from);
    /// A uniform node, or one of the routine that ran last.
    [[nodiscard]] Value at(NodeId id) const { return values_[id]; }

    Value run(const Routine& routine);

private:
    const Graph* graph_;
    std::vector<Value> values_;
    std::vector<Value> moving_;
};

extern template class Evaluator<float>;
extern template class Evaluator<double>;

template <typename Part>
bool isFinite(std::complex<Part> z) {
    return std::isfinite(z.real()) && std::isfinite(z.imag());
}

}  // namespace juliascope
