#include "formula/graph.hpp"

#include <algorithm>

#include "base/errors.hpp"

namespace juliascope {

Graph::Graph() {
    for (int input = 0; input < inputCount; ++input) {
        nodes_.push_back({.op = static_cast<Op>(input), .inputs = 1U << input});
    }
    zero_ = addNumber(Decimal());
    one_ = addNumber(Decimal(1));
}

NodeId Graph::add(Op op, NodeId first, NodeId second, int detail) {
    if (static_cast<int>(op) < inputCount) {
        return static_cast<NodeId>(op);
    }
    const std::optional<NodeId> simple =
        detail == Node::verbatim ? std::nullopt : simplified(op, first, second, detail);
    return simple ? *simple : insert(op, first, second, detail);
}

NodeId Graph::addNumber(const Decimal& number) {
    const auto index = static_cast<int>(std::ranges::find(numbers_, number) - numbers_.begin());
    if (index == std::ssize(numbers_)) {
        numbers_.push_back(number);
    }
    return insert(Op::Number, 0, 0, index);
}

std::optional<double> Graph::numberAt(NodeId id) const {
    return nodes_[id].op == Op::Number ? std::optional(exactNumberAt(id).value()) : std::nullopt;
}

std::vector<NodeId> Graph::partsOf(const std::vector<NodeId>& results) const {
    const NodeId last = std::ranges::max(results);
    std::vector<bool> needed(last + 1);
    for (const NodeId result : results) {
        needed[result] = true;
    }
    std::vector<NodeId> parts;
    for (NodeId id = last; id >= 0; --id) {
        if (!needed[id]) {
            continue;
        }
        parts.push_back(id);
        const int operands = operationOf(nodes_[id].op).operands;
        if (operands > 0) {
            needed[nodes_[id].first] = true;
        }
        if (operands > 1) {
            needed[nodes_[id].second] = true;
        }
    }
    std::ranges::reverse(parts);
    return parts;
}

std::optional<NodeId> Graph::simplified(Op op, NodeId first, NodeId second, int detail) {
    const auto when = [](bool holds, NodeId id) {
        return holds ? std::optional(id) : std::nullopt;
    };
    const Node operand = nodes_[first];
    switch (op) {
        case Op::Add: return first == zero_ ? second : when(second == zero_, first);
        case Op::Subtract:
            return first == zero_ ? add(Op::Negate, second) : when(second == zero_, first);
        case Op::Multiply: return simplifiedProduct(first, second);
        case Op::Divide: return when(second == one_ || (first == zero_ && second != zero_), first);
        case Op::WholePower: return detail == 0 ? one_ : when(detail == 1, first);
        case Op::Negate:
            return operand.op == Op::Negate ? operand.first : when(first == zero_, first);
        case Op::TimesI: return when(first == zero_, first);
        case Op::Conjugate:
        case Op::Re: return when(operand.isReal, first);
        case Op::Im: return when(operand.isReal, zero_);
        default: return std::nullopt;
    }
}

std::optional<NodeId> Graph::simplifiedProduct(NodeId first, NodeId second) {
    for (const auto& [factor, other] : {std::pair(first, second), {second, first}}) {
        if (factor == zero_ || factor == one_) {
            return factor == zero_ ? zero_ : other;
        }
        if (nodes_[factor].op == Op::TimesI && nodes_[factor].first == one_) {
            return add(Op::TimesI, other);
        }
    }
    return first == second ? std::optional(add(Op::WholePower, first, 0, 2)) : std::nullopt;
}

NodeId Graph::insert(Op op, NodeId first, NodeId second, int detail) {
    const std::tuple key(op, first, second, detail);
    if (const auto known = ids_.find(key); known != ids_.end()) {
        return known->second;
    }
    if (size() == mostNodes) {
        throw InputError("the formula and its derivatives have too many operations");
    }
    const Operation& operation = operationOf(op);
    const Realness least = detail == Node::verbatim ? Realness::Always : Realness::WithOperands;
    Node node{op, first, second, detail, operation.realness >= least};
    node.inputs = op == Op::Variable ? 1U << static_cast<unsigned>(op) : 0;
    for (int index = 0; index < operation.operands; ++index) {
        const Node& operand = nodes_[index == 0 ? first : second];
        node.inputs |= operand.inputs;
        node.isReal = node.isReal && (operand.isReal || operation.realness == Realness::Always);
    }
    nodes_.push_back(node);
    return ids_[key] = size() - 1;
}

}  // namespace juliascope
