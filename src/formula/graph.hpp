#pragma once

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "formula/operation.hpp"
#include "numbers/decimal.hpp"

namespace juliascope {

/// A node's place in its graph. Operands come before the nodes that use them.
using NodeId = int;

struct Node {
    /// As its detail: it is worked out just as it is written, so that zeros keep their signs.
    static constexpr int verbatim = -1;

    Op op = Op::Z;
    NodeId first = 0;
    NodeId second = 0;
    /// The index of a number, a parameter or a variable, or the exponent of a whole power.
    int detail = 0;
    bool isReal = false;
    unsigned inputs = 0;  ///< A bit for each input that it depends on.

    [[nodiscard]] bool uses(Op input) const {
        return (inputs >> static_cast<unsigned>(input) & 1U) != 0;
    }
    [[nodiscard]] bool followsOrbit() const {
        return uses(Op::Z) || uses(Op::Previous) || uses(Op::Variable);
    }
    /// Whether it is the same for every pixel, so that the host can work it out for the kernels.
    [[nodiscard]] bool isUniform() const { return inputs == 0; }
};

/// Expressions over complex numbers, in which equal parts are one node. Nothing in it can loop.
class Graph {
public:
    static constexpr int mostNodes = 20'000;

    /// It starts with the inputs, each of which has its `Op` as its id.
    Graph();

    /// Each of these throws InputError if the graph is full. `add` leaves out what does nothing,
    /// such as adding 0, so the node may be an earlier one.
    NodeId add(Op op, NodeId first = 0, NodeId second = 0, int detail = 0);
    /// It must not be negative.
    NodeId addNumber(const Decimal& number);

    [[nodiscard]] int size() const { return static_cast<int>(nodes_.size()); }
    const Node& operator[](NodeId id) const { return nodes_[id]; }

    /// Empty unless that node is a plain number.
    [[nodiscard]] std::optional<double> numberAt(NodeId id) const;
    [[nodiscard]] const Decimal& exactNumberAt(NodeId id) const {
        return numbers_[nodes_[id].detail];
    }
    [[nodiscard]] NodeId zero() const { return zero_; }
    [[nodiscard]] bool isZero(NodeId id) const { return id == zero_; }

    /// The nodes that the results are made from, and themselves, in order.
    [[nodiscard]] std::vector<NodeId> partsOf(const std::vector<NodeId>& results) const;
    [[nodiscard]] std::vector<NodeId> partsOf(NodeId result) const {
        return partsOf(std::vector{result});
    }

private:
    std::optional<NodeId> simplified(Op op, NodeId first, NodeId second, int detail);
    std::optional<NodeId> simplifiedProduct(NodeId first, NodeId second);
    NodeId insert(Op op, NodeId first, NodeId second, int detail);

    std::vector<Node> nodes_;
    std::vector<Decimal> numbers_;
    std::map<std::tuple<Op, NodeId, NodeId, int>, NodeId> ids_;
    NodeId zero_ = 0;
    NodeId one_ = 0;
};

}  // namespace juliascope
