#include "formula/growth.hpp"

#include <algorithm>

#include "formula/evaluator.hpp"

namespace juliascope {
namespace {

std::vector<NodeId> joined(std::vector<NodeId> one, const std::vector<NodeId>& other) {
    for (const NodeId id : other) {
        if (std::ranges::count(one, id) == 0) {
            one.push_back(id);
        }
    }
    return one;
}

/// A product with an exponential has no degree, since the exponential can make it small too.
Growth productGrowth(double degree, const std::vector<NodeId>& exponentials) {
    return {exponentials.empty() ? degree : 0, exponentials};
}

/// `a` and `b` are those of its operands, and `exponent` is the real part of the second.
Growth growthAt(const Graph& graph, NodeId id, const Growth& a, const Growth& b, double exponent) {
    const Node& node = graph[id];
    const bool operandGrows = a.degree > 0 || !a.exponentials.empty();
    Growth exponential{0, joined(a.exponentials, {id})};
    switch (node.op) {
        case Op::Add:
        case Op::Subtract:
            return {std::max(a.degree, b.degree), joined(a.exponentials, b.exponentials)};
        case Op::Multiply:
            return productGrowth(a.degree + b.degree, joined(a.exponentials, b.exponentials));
        case Op::Divide:
            return b.exponentials.empty() ? productGrowth(a.degree - b.degree, a.exponentials)
                                          : Growth();
        case Op::Power:
            if (graph[node.second].followsOrbit()) {
                return exponential;
            }
            return {a.degree * exponent, exponent > 0 ? a.exponentials : std::vector<NodeId>()};
        case Op::WholePower: return {a.degree * node.detail, a.exponentials};
        case Op::Norm: return {a.degree * 2, a.exponentials};
        case Op::Sqrt: return {a.degree / 2, a.exponentials};
        case Op::Exp: return operandGrows ? exponential : Growth();
        case Op::Sin:
        case Op::Cos: return operandGrows && !node.isReal ? exponential : Growth();
        case Op::Log: return {a.exponentials.empty() ? 0.0 : 1.0};
        case Op::Arg:
        case Op::Tan: return {};
        default: return a;
    }
}

}  // namespace

Growth Growth::of(const Graph& graph, NodeId step, std::span<const Complex> parameters) {
    Evaluator<double> values(graph, parameters);
    values[Op::C] = ordinarySeed;
    const Routine routine(graph, step);
    values.run(routine);

    std::vector<Growth> found(graph.size());
    found[static_cast<NodeId>(Op::Z)].degree = 1;
    double& ofPrevious = found[static_cast<NodeId>(Op::Previous)].degree;
    // The point before z is as much smaller as the next is larger, so that is found in rounds.
    constexpr int rounds = 20;
    for (int round = 0; round < (graph[step].uses(Op::Previous) ? rounds : 1); ++round) {
        ofPrevious = round == 0 ? 1 : 1 / std::max(found[step].degree, 1.0);
        for (const NodeId id : routine.steps) {
            const Node& node = graph[id];
            if (node.followsOrbit()) {
                found[id] = growthAt(graph, id, found[node.first], found[node.second],
                                     values.at(node.second).real());
            }
        }
    }
    return found[step];
}

}  // namespace juliascope
