#include "dynamics/critical_point.hpp"

namespace juliascope {

namespace {

/// What the step's derivatives say of the nearest zero of its slope.
struct ZeroOfSlope {
    FloatExp way;
    double order = 0;  ///< It is 1 beside a simple zero, and negative beside a pole.
};

ZeroOfSlope zeroOfSlope(const StepModel& step) {
    const StepModel::TaylorTerms terms = step.taylorTerms();
    const FloatExp first = terms[1];
    const FloatExp second = terms[2].doubled();
    const FloatExp third = terms[3] * FloatExp(6.0);
    const FloatExp divisor = second * second - first * third;
    return {-(first * second / divisor), (second * second / divisor).value().real()};
}

}  // namespace

std::optional<FloatExp> wayToCriticalPoint(const StepModel& step) {
    constexpr double leastOrder = 0.2;
    const auto [way, order] = zeroOfSlope(step);
    const bool isCritical = (step.form().bringsInfinityBack ? std::abs(order) : order) > leastOrder;
    return isCritical ? std::optional(way) : std::nullopt;
}

bool isFlatterThanSquare(const StepModel& step) {
    return step.taylorTerms()[2].isZero() || std::abs(zeroOfSlope(step).order + 1) > 2.5;
}

std::optional<BigComplex> criticalPointFrom(const Family& family, const BigComplex& seed,
                                            BigComplex z, double log2Radius) {
    // The terms have a double's digits, so each round gains up to that many.
    const int mostRounds = 16 - static_cast<int>(log2Radius) / 24;
    StepModel model(family, false, seed);
    double log2Move = -2;
    for (int round = 0; round < mostRounds; ++round) {
        // A derivative with a triple zero loses three times the bits of the distance.
        const long bits = bitsForRadius(3 * std::max(log2Move - 64, log2Radius));
        z.setPrecision(std::max(z.precision(), bits));
        model.evaluate(model.form().step, z, {}, z.precision());
        if (model.overflows() || model.derivatives().byPoint.isZero()) {
            return z;
        }
        const std::optional<FloatExp> way = wayToCriticalPoint(model);
        if (!way || way->log2() > log2Move + 1) {
            break;
        }
        log2Move = way->log2();
        z = z + toBig(*way, 64);
        if (log2Move < log2Radius) {
            return z;
        }
    }
    return std::nullopt;
}

}  // namespace juliascope
