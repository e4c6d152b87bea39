#include "formula/symmetry.hpp"

namespace juliascope {
namespace {

Parity parityAt(const Node& node, Parity a, Parity b) {
    using enum Parity;
    const bool isBinary = operationOf(node.op).operands == 2;
    if (a == Neither || (isBinary && b == Neither)) {
        return Neither;
    }
    switch (node.op) {
        case Op::Add:
        case Op::Subtract: return a == b ? a : Neither;
        case Op::Multiply:
        case Op::Divide: return a == b ? Even : Odd;
        case Op::WholePower: return node.detail % 2 == 0 ? Even : a;
        case Op::Negate:
        case Op::TimesI:
        case Op::Conjugate:
        case Op::Re:
        case Op::Im:
        case Op::Sin:
        case Op::Tan: return a;
        case Op::Norm:
        case Op::Abs:
        case Op::Cos: return Even;
        default: return a == Even && (!isBinary || b == Even) ? Even : Neither;
    }
}

}  // namespace

Parity parityOf(const Graph& graph, NodeId value) {
    std::vector<Parity> found(graph.size(), Parity::Even);
    for (const NodeId id : graph.partsOf(value)) {
        const Node& node = graph[id];
        if (node.followsOrbit()) {
            found[id] = id < inputCount ? Parity::Odd
                                        : parityAt(node, found[node.first], found[node.second]);
        }
    }
    return found[value];
}

}  // namespace juliascope
