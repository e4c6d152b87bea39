#pragma once

#include "dynamics/orbit_walker.hpp"
#include "formula/exact_evaluator.hpp"
#include "formula/jet.hpp"
#include "formula/step_bounds.hpp"

namespace juliascope {

/// One step of a formula from one point: its exact result, and what it does to the points around.
class StepModel {
public:
    StepModel(Family family, bool seedVaries, BigComplex seed)
        : values_(std::move(family), seedVaries, std::move(seed)) {}

    /// All that follows is about this step.
    void evaluate(const OffsetRoutine& routine, const BigComplex& z, const BigComplex& previous,
                  long bits);

    [[nodiscard]] const OffsetForm& form() const { return values_.form(); }
    [[nodiscard]] const OffsetRoutine& routine() const { return *routine_; }
    [[nodiscard]] const ExactEvaluator& values() const { return values_; }
    [[nodiscard]] FloatExp at(NodeId id) const { return values_.rounded()[id]; }
    [[nodiscard]] FloatExp at(Op input) const { return at(static_cast<NodeId>(input)); }

    [[nodiscard]] const BigComplex& exactResult() const { return values_.at(routine_->result); }
    [[nodiscard]] FloatExp result() const { return at(routine_->result); }
    [[nodiscard]] bool overflows() const { return result().exponent() > overflowExponent; }
    /// Whether the orbit ends at the result.
    [[nodiscard]] bool ends() const { return overflows() || !at(routine_->test).isZero(); }

    [[nodiscard]] const Derivatives& derivatives() const { return derivatives_; }
    [[nodiscard]] StepBounds boundsWithin(double log2Radius) const {
        return StepBounds::of(form(), *routine_, values_.rounded(), log2Radius);
    }
    /// log2 of the point's size, or of 1 if that is more. Floats are coarser away from 0.
    [[nodiscard]] double log2Scale() const { return std::max(at(Op::Z).log2(), 0.0); }
    /// For offsets of up to a good part of that scale.
    [[nodiscard]] StepBounds wideBounds() const { return boundsWithin(log2Scale() - 4); }
    /// Within it, the step is linear to a float's precision.
    [[nodiscard]] double log2LinearRadius(const StepBounds& bounds) const;

    // These two are for an analytic step.
    using TaylorTerms = Jet<FloatExp, 7>;
    /// Of the result, while z moves by `byPoint` t and the seed by `bySeed` t.
    [[nodiscard]] TaylorTerms taylorTerms(double byPoint = 1, double bySeed = 0) const;
    /// The derivative by z, with all its bits.
    [[nodiscard]] BigComplex exactSlope() const;

    /// If some logarithm is so near its cut that to cross it is a great jump: the move of z that
    /// takes it as far to the other side.
    [[nodiscard]] std::optional<FloatExp> wayAcrossCut() const;

private:
    /// The speeds of z, of the point before it, and of the seed.
    using Direction = std::array<Complex, 3>;

    template <std::size_t terms>
    [[nodiscard]] Jet<FloatExp, terms> jetAlong(const Direction& direction, NodeId id) const;
    template <typename Number, std::size_t terms>
    [[nodiscard]] Jet<Number, terms> expanded(const Direction& direction, NodeId id) const;
    [[nodiscard]] Linear derivativeBy(Op input, NodeId id) const;

    ExactEvaluator values_;
    const OffsetRoutine* routine_ = nullptr;
    /// The derivative is a small difference of large terms, as it is beside a critical point.
    bool cancels_ = false;
    Derivatives derivatives_;
};

}  // namespace juliascope
