#pragma once

#include "formula/graph.hpp"

namespace juliascope {

/// A node together with its graph, so that more nodes can be written as mathematics.
struct Expression {
    Graph* graph = nullptr;
    NodeId id = 0;

    [[nodiscard]] Node node() const { return (*graph)[id]; }
    [[nodiscard]] Expression first() const { return {graph, node().first}; }
    [[nodiscard]] Expression second() const { return {graph, node().second}; }
    [[nodiscard]] std::optional<double> asNumber() const { return graph->numberAt(id); }

    /// These two are of the same graph. The number must not be negative.
    [[nodiscard]] Expression number(double value) const {
        return {graph, graph->addNumber(Decimal(value))};
    }
    [[nodiscard]] Expression input(Op which) const { return {graph, graph->add(which)}; }

    [[nodiscard]] Expression then(Op op) const { return {graph, graph->add(op, id)}; }
    [[nodiscard]] Expression then(Op op, Expression other) const {
        return {graph, graph->add(op, id, other.id)};
    }
    [[nodiscard]] Expression toThe(int exponent) const {
        return {graph, graph->add(Op::WholePower, id, 0, exponent)};
    }
};

inline Expression operator+(Expression a, Expression b) {
    return a.then(Op::Add, b);
}
inline Expression operator-(Expression a, Expression b) {
    return a.then(Op::Subtract, b);
}
inline Expression operator*(Expression a, Expression b) {
    return a.then(Op::Multiply, b);
}
inline Expression operator/(Expression a, Expression b) {
    return a.then(Op::Divide, b);
}
inline Expression operator-(Expression a) {
    return a.then(Op::Negate);
}

}  // namespace juliascope
