#include "formula/evaluator.hpp"

#include <bit>
#include <cmath>

namespace juliascope {
namespace {

// Products and quotients are the textbook's, as in the kernels, so that they overflow alike.

template <typename Value>
Value productOf(Value a, Value b) {
    return {a.real() * b.real() - a.imag() * b.imag(), a.real() * b.imag() + a.imag() * b.real()};
}

template <typename Value>
auto normOf(Value z) {
    return z.real() * z.real() + z.imag() * z.imag();
}

template <typename Value>
Value wholePowerOf(Value z, unsigned exponent) {
    Value result = z;
    for (unsigned bit = std::bit_floor(exponent) / 2; bit > 0; bit /= 2) {
        result = productOf(result, result);
        result = (exponent & bit) != 0 ? productOf(result, z) : result;
    }
    return result;
}

/// A point on the negative real axis counts as above it, whatever the sign of its zero.
template <typename Value>
Value aboveCut(Value z) {
    return z.imag() == 0 ? Value(z.real(), 0) : z;
}

/// The library's own is several times slower, for digits near |z| = 1 that the kernels lack too.
template <typename Value>
Value logarithmOf(Value z) {
    return {std::log(std::abs(z)), std::arg(aboveCut(z))};
}

template <typename Value>
Value resultOf(const Node& node, Value a, Value b) {
    switch (node.op) {
        case Op::Add: return a + b;
        case Op::Subtract: return a - b;
        case Op::Multiply: return productOf(a, b);
        case Op::Divide: return productOf(a, std::conj(b)) / normOf(b);
        case Op::Power:
            return a == Value() && b.real() > 0 ? a : std::exp(productOf(b, logarithmOf(a)));
        case Op::Min: return std::fmin(a.real(), b.real());
        case Op::Max: return std::fmax(a.real(), b.real());
        case Op::Less: return a.real() < b.real() ? Value(1) : Value();
        case Op::LessOrEqual: return a.real() <= b.real() ? Value(1) : Value();
        case Op::When: return a.real() != 0 ? b : -Value();
        case Op::Unless: return a.real() == 0 ? b : -Value();
        case Op::Floor: return std::floor(a.real());
        case Op::IsBelow: return std::signbit(a.imag()) ? Value(1) : Value();
        case Op::Negate: return -a;
        case Op::TimesI: return {-a.imag(), a.real()};
        case Op::WholePower: return wholePowerOf(a, node.detail);
        case Op::Conjugate: return std::conj(a);
        case Op::Re: return a.real();
        case Op::Im: return a.imag();
        case Op::Norm: return normOf(a);
        case Op::Abs: return a.imag() == 0 ? std::abs(a.real()) : std::abs(a);
        case Op::Arg: return std::arg(aboveCut(a));
        case Op::Sqrt: return std::sqrt(aboveCut(a));
        case Op::Exp: return std::exp(a);
        case Op::Log: return logarithmOf(a);
        case Op::Sin: return std::sin(a);
        case Op::Cos: return std::cos(a);
        case Op::Tan: return std::tan(a);
        default: return {};  // It has no operands, and is never a step.
    }
}

}  // namespace

Routine::Routine(const Graph& graph, NodeId last, std::vector<NodeId> others) : result(last) {
    others.push_back(last);
    for (const NodeId id : graph.partsOf(others)) {
        if (operationOf(graph[id].op).operands > 0 && !graph[id].isUniform()) {
            steps.push_back(id);
            cost += operationOf(graph[id].op).cost;
        }
    }
}

template <typename Part>
Evaluator<Part>::Evaluator(const Graph& graph, std::span<const Complex> parameters)
    : graph_(&graph) {
    std::vector<Complex> exact(graph.size());
    for (NodeId id = 0; id < graph.size(); ++id) {
        const Node& node = graph[id];
        if (node.op == Op::Number) {
            exact[id] = graph.exactNumberAt(id).value();
        } else if (node.op == Op::Pi) {
            exact[id] = std::numbers::pi;
        } else if (node.op == Op::Parameter) {
            exact[id] = parameters[node.detail];
        } else if (node.isUniform()) {
            exact[id] = resultOf(node, exact[node.first], exact[node.second]);
        }
        values_.emplace_back(exact[id]);
    }
}

template <typename Part>
auto Evaluator<Part>::run(const Routine& routine) -> Value {
    for (const NodeId id : routine.steps) {
        const Node& node = (*graph_)[id];
        values_[id] = resultOf(node, values_[node.first], values_[node.second]);
    }
    return values_[routine.result];
}

template <typename Part>
void Evaluator<Part>::setVariables(std::span<const Variable> variables, NodeId Variable::*from) {
    moving_.clear();
    for (const Variable& variable : variables) {
        moving_.push_back(values_[variable.*from]);
    }
    for (std::size_t index = 0; index < variables.size(); ++index) {
        values_[variables[index].node] = moving_[index];
    }
}

template class Evaluator<float>;
template class Evaluator<double>;

}  // namespace juliascope
