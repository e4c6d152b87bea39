#pragma once

#include <array>
#include <span>
#include <vector>

#include "formula/graph.hpp"
#include "numbers/big.hpp"

namespace juliascope {

/// The first terms of a Taylor series in t: a value, its derivative, half its second derivative,
/// and so on. If t is real, conj, re, im and abs have such a series too.
template <typename Number, std::size_t terms>
using Jet = std::array<Number, terms>;

template <typename Number>
Number numberFrom(Complex value) {
    if constexpr (std::is_same_v<Number, BigComplex>) {
        return {value.real(), value.imag()};
    } else {
        return Number(value);
    }
}

/// Taylor arithmetic over the nodes of an offset form. `Number` is Complex, FloatExp or BigComplex.
template <typename Number, std::size_t terms>
class JetExpander {
public:
    using Terms = Jet<Number, terms>;

    /// `valueAt` gives the value of a node. The inputs do not change with t until they are told to.
    template <typename ValueAt>
    JetExpander(const Graph& graph, ValueAt valueAt) : graph_(graph), jets_(graph.size()) {
        for (NodeId id = 0; id < graph.size(); ++id) {
            jets_[id][0] = valueAt(id);
        }
    }

    Terms& operator[](Op input) { return jets_[static_cast<std::size_t>(input)]; }
    [[nodiscard]] const Terms& at(NodeId id) const { return jets_[id]; }

    void expand(std::span<const NodeId> steps) {
        for (const NodeId id : steps) {
            const Node& node = graph_[id];
            for (std::size_t order = 1; order < terms; ++order) {
                jets_[id][order] =
                    termOf(node.op, order, jets_[node.first], jets_[node.second], jets_[id]);
            }
        }
    }

private:
    static Number scaled(const Number& value, Complex factor) {
        return value * numberFrom<Number>(factor);
    }

    /// The sum of `product`(j) for j from `first` to `last`.
    template <typename Product>
    static Number sumOf(std::size_t first, std::size_t last, Product product) {
        Number sum{};
        for (std::size_t index = first; index <= last; ++index) {
            sum = sum + product(index);
        }
        return sum;
    }

    /// `own` holds the result's lower terms.
    static Number termOf(Op op, std::size_t k, const Terms& a, const Terms& b, const Terms& own) {
        const auto productOf = [k](const Terms& one, const Terms& other, std::size_t first) {
            return sumOf(first, k, [&](std::size_t j) { return one[j] * other[k - j]; });
        };
        // The chain rule, for a function whose derivative is `other`.
        const auto chainOf = [k](const Terms& inner, const Terms& other, std::size_t last) {
            const Number sum = sumOf(1, last, [&](std::size_t j) {
                return scaled(inner[j] * other[k - j], static_cast<double>(j));
            });
            return sum / numberFrom<Number>(static_cast<double>(k));
        };
        switch (op) {
            case Op::Add: return a[k] + b[k];
            case Op::Subtract: return a[k] - b[k];
            case Op::Multiply: return productOf(a, b, 0);
            case Op::WholePower: return productOf(a, a, 0);
            case Op::Divide: return (a[k] - productOf(b, own, 1)) / b[0];
            case Op::Exp: return chainOf(a, own, k);
            case Op::Log: return (a[k] - chainOf(own, a, k - 1)) / a[0];
            case Op::Negate: return scaled(a[k], -1);
            case Op::TimesI: return scaled(a[k], {0, 1});
            case Op::Conjugate: return conj(a[k]);
            case Op::Re: return scaled(a[k] + conj(a[k]), 0.5);
            case Op::Im: return scaled(a[k] - conj(a[k]), {0, -0.5});
            case Op::Norm: return sumOf(0, k, [&](std::size_t j) { return a[j] * conj(a[k - j]); });
            default: return a[k] * (own[0] / a[0]);  // Of a real number's abs.
        }
    }

    const Graph& graph_;
    std::vector<Terms> jets_;
};

}  // namespace juliascope
