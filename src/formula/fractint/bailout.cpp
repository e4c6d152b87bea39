#include "formula/fractint/bailout.hpp"

#include "formula/fractint/arithmetic.hpp"

namespace juliascope::fractint {

Expression oppositeOf(Expression test) {
    if (!isTruth(test)) {
        return test.then(Op::Re).then(Op::Abs).then(Op::LessOrEqual, test.number(0));
    }
    switch (test.node().op) {
        case Op::Less: return test.second().then(Op::LessOrEqual, test.first());
        case Op::LessOrEqual: return test.second().then(Op::Less, test.first());
        case Op::Min: return oppositeOf(test.first()).then(Op::Max, oppositeOf(test.second()));
        default: return oppositeOf(test.first()).then(Op::Min, oppositeOf(test.second()));
    }
}

std::optional<Expression> gaugeOf(Expression test) {
    if (!isTruth(test) || test.node().isUniform()) {
        return std::nullopt;
    }
    const Op op = test.node().op;
    if (op == Op::Less || op == Op::LessOrEqual) {
        return (test.first().then(Op::Re) / test.second().then(Op::Re)).then(Op::Abs);
    }
    const std::optional<Expression> one = gaugeOf(test.first());
    const std::optional<Expression> other = gaugeOf(test.second());
    if (!one || !other) {
        return one ? one : other;
    }
    return one->then(op == Op::Min ? Op::Max : Op::Min, *other);
}

/// Orbits leave by factors, so it goes by the logarithm.
Expression levelOfGauge(Expression gauge) {
    return gauge.number(1) + gauge.then(Op::Log).then(Op::Re) * gauge.number(0.1);
}

}  // namespace juliascope::fractint
