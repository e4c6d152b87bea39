#include "dynamics/step_model.hpp"

namespace juliascope {

void StepModel::evaluate(const OffsetRoutine& routine, const BigComplex& z,
                         const BigComplex& previous, long bits) {
    constexpr double log2Flat = -8;
    constexpr double bearableLoss = 20;
    routine_ = &routine;
    values_.run(routine, z, previous, bits);
    const NodeId result = routine.result;
    cancels_ = false;
    derivatives_.byPoint = derivativeBy(Op::Z, result);
    if (const double slope = derivatives_.byPoint.log2();
        slope < log2Flat && slope < boundsWithin(noRadius).noise - bearableLoss) {
        cancels_ = true;
        derivatives_.byPoint = derivativeBy(Op::Z, result);
    }
    const Linear none{FloatExp()};
    const bool remembers = &routine == &form().step && form().remembers();
    derivatives_.byPrevious = remembers ? derivativeBy(Op::Previous, result) : none;
    derivatives_.bySeed = form().seedVaries ? derivativeBy(Op::C, result) : none;
}

double StepModel::log2LinearRadius(const StepBounds& bounds) const {
    const double slope =
        std::max(derivatives_.byPoint.log2LeastStretch(), derivatives_.byPrevious.log2());
    return std::min(bounds.domain, slope - linearBits - bounds.bend);
}

StepModel::TaylorTerms StepModel::taylorTerms(double byPoint, double bySeed) const {
    return jetAlong<std::tuple_size_v<TaylorTerms>>({byPoint, 0, bySeed}, routine_->result);
}

BigComplex StepModel::exactSlope() const {
    return expanded<BigComplex, 2>({1, 0, 0}, routine_->result)[1];
}

std::optional<FloatExp> StepModel::wayAcrossCut() const {
    constexpr double log2GreatJump = 7;
    std::optional<FloatExp> shortest;
    for (const NodeId id : routine_->resultSteps) {
        const NodeId operand = form().graph[id].first;
        if (form().graph[id].op != Op::Log || form().graph[operand].isReal) {
            continue;
        }
        const auto [x, y] = values_.at(operand).parts();
        if (x.mantissa().real() >= 0 || y.log2() > x.log2() - log2GreatJump) {
            continue;
        }
        // Of the operand's imaginary part.
        const Linear slope = derivativeBy(Op::Z, operand);
        const FloatExp gradient = FloatExp(Complex(0, 1)) * (conj(slope.straight) - slope.mirrored);
        const FloatExp way = -y.doubled() / conj(gradient);
        if (!gradient.isZero() && (!shortest || way.log2() < shortest->log2())) {
            shortest = way;
        }
    }
    return shortest;
}

template <typename Number, std::size_t terms>
Jet<Number, terms> StepModel::expanded(const Direction& direction, NodeId id) const {
    JetExpander<Number, terms> jets(form().graph, [&](NodeId node) {
        if constexpr (std::is_same_v<Number, BigComplex>) {
            return values_.at(node);
        } else {
            return at(node);
        }
    });
    for (const Op input : {Op::Z, Op::Previous, Op::C}) {
        jets[input][1] = numberFrom<Number>(direction.at(static_cast<std::size_t>(input)));
    }
    jets.expand(routine_->resultSteps);
    return jets.at(id);
}

template <std::size_t terms>
Jet<FloatExp, terms> StepModel::jetAlong(const Direction& direction, NodeId id) const {
    if (!cancels_) {
        return expanded<FloatExp, terms>(direction, id);
    }
    Jet<FloatExp, terms> rounded;
    std::ranges::transform(expanded<BigComplex, terms>(direction, id), rounded.begin(),
                           &BigComplex::toFloatExp);
    return rounded;
}

Linear StepModel::derivativeBy(Op input, NodeId id) const {
    const auto along = [&](Complex way) {
        Direction direction{};
        direction.at(static_cast<std::size_t>(input)) = way;
        return jetAlong<2>(direction, id)[1];
    };
    return form().isAnalytic ? Linear{along(1)} : Linear::taking(along(1), along({0, 1}));
}

}  // namespace juliascope
