#include "formula/step_bounds.hpp"

#include <algorithm>

namespace juliascope {
namespace {

/// A node's offset is at most linear r + bend r². All are log2.
struct OffsetBound {
    double linear = noRadius;
    double bend = noRadius;
    double ofPoints = noRadius;  ///< `linear` without the seed's part.

    /// Times a number of this size.
    [[nodiscard]] OffsetBound times(double log2Size) const {
        return {linear + log2Size, bend + log2Size, ofPoints + log2Size};
    }
    [[nodiscard]] OffsetBound plus(const OffsetBound& other) const {
        return {log2OfSum(linear, other.linear), log2OfSum(bend, other.bend),
                log2OfSum(ofPoints, other.ofPoints)};
    }
    /// The r at which it may be half of `log2Distance`.
    [[nodiscard]] double radiusFor(double log2Distance) const {
        return std::min(log2Distance - 2 - linear, (log2Distance - 2 - bend) / 2);
    }
};

class BoundsFinder {
public:
    BoundsFinder(const OffsetForm& form, std::span<const FloatExp> values, double log2Within)
        : graph_(form.graph), values_(values), offsets_(values.size()), found_{log2Within} {
        const auto idOf = [](Op input) { return static_cast<NodeId>(input); };
        found_.seedShare = -std::max(sizeOf(idOf(Op::Z)), 0.0);
        offsets_[idOf(Op::Z)] = offsets_[idOf(Op::Previous)] = {.linear = 0, .ofPoints = 0};
        offsets_[idOf(Op::C)].linear = form.seedVaries ? found_.seedShare : noRadius;
    }

    StepBounds boundsOf(const OffsetRoutine& routine) {
        for (const NodeId id : routine.steps) {
            offsets_[id] = offsetOf(id, std::ranges::binary_search(routine.resultSteps, id));
        }
        found_.noise = offsets_[routine.result].linear;
        found_.noiseOfPoints = offsets_[routine.result].ofPoints;
        found_.bend = offsets_[routine.result].bend;
        return found_;
    }

private:
    [[nodiscard]] double sizeOf(NodeId id) const { return values_[id].log2(); }
    /// The whole offset is at most this times r.
    [[nodiscard]] double gainOf(const OffsetBound& offset) const {
        return log2OfSum(offset.linear, offset.bend + found_.domain);
    }
    void keepWithin(const OffsetBound& offset, double log2Distance) {
        found_.domain = std::min(found_.domain, offset.radiusFor(log2Distance));
    }

    [[nodiscard]] OffsetBound ofProduct(NodeId first, NodeId second) const {
        const OffsetBound& a = offsets_[first];
        const OffsetBound& b = offsets_[second];
        return a.times(sizeOf(second))
            .plus(b.times(sizeOf(first)))
            .plus({noRadius, gainOf(a) + gainOf(b)});
    }

    OffsetBound ofQuotient(NodeId id, NodeId first, NodeId second) {
        const OffsetBound& b = offsets_[second];
        keepWithin(b, sizeOf(second));
        const OffsetBound rest = offsets_[first].plus(b.times(sizeOf(id))).times(-sizeOf(second));
        return rest.plus({noRadius, 1 + gainOf(rest) + gainOf(b) - sizeOf(second)});
    }

    OffsetBound ofLogarithm(NodeId operand) {
        const FloatExp& value = values_[operand];
        const bool facesCut = value.mantissa().real() < 0 && !graph_[operand].isReal;
        keepWithin(
            offsets_[operand],
            facesCut ? FloatExp(value.mantissa().imag(), value.exponent()).log2() : value.log2());
        const OffsetBound share = offsets_[operand].times(-value.log2());
        return share.plus({noRadius, 2 * gainOf(share)});
    }

    OffsetBound offsetOf(NodeId id, bool isOfResult) {
        const Node& node = graph_[id];
        const OffsetBound& a = offsets_[node.first];
        switch (node.op) {
            case Op::Add:
            case Op::Subtract: return a.plus(offsets_[node.second]);
            case Op::Multiply: return ofProduct(node.first, node.second);
            case Op::WholePower:
            case Op::Norm: return ofProduct(node.first, node.first);
            case Op::Divide: return ofQuotient(id, node.first, node.second);
            case Op::Log: return ofLogarithm(node.first);
            case Op::Exp:
                keepWithin(a, 1);
                return a.plus({noRadius, 2 * gainOf(a)}).times(sizeOf(id));
            case Op::Abs:
                // A fold makes no offset larger, which is all that a test needs.
                keepWithin(a, isOfResult ? sizeOf(id) : endlessRadius);
                return a;
            case Op::Less:
            case Op::LessOrEqual:
                keepWithin(offsets_[node.second], sizeOf(node.second));
                found_.testDomain = std::min(found_.testDomain,
                                             offsets_[node.second].radiusFor(sizeOf(node.second)));
                return {};
            default: return a;
        }
    }

    const Graph& graph_;
    std::span<const FloatExp> values_;
    std::vector<OffsetBound> offsets_;
    StepBounds found_;
};

}  // namespace

StepBounds StepBounds::of(const OffsetForm& form, const OffsetRoutine& routine,
                          std::span<const FloatExp> values, double log2Within) {
    return BoundsFinder(form, values, log2Within).boundsOf(routine);
}

}  // namespace juliascope
