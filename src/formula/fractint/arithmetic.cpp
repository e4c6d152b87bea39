#include "formula/fractint/arithmetic.hpp"

#include <algorithm>

namespace juliascope::fractint {
namespace {

/// Its real part is 0 only if all of `a` is.
Expression sizeOf(Expression a) {
    return a.then(Op::Re).then(Op::Abs).then(Op::Max, a.then(Op::Im).then(Op::Abs));
}

}  // namespace

bool isTruth(Expression value) {
    const Op op = value.node().op;
    return op == Op::Less || op == Op::LessOrEqual ||
           ((op == Op::Min || op == Op::Max) && isTruth(value.first()) && isTruth(value.second()));
}

Expression Arithmetic::number(const Point& value) const {
    const auto real = [&](const Decimal& part) {
        const Expression size{graph_, graph_->addNumber(part.isNegative() ? -part : part)};
        return part.isNegative() ? apply(Op::Re, apply(Op::Negate, size)) : size;
    };
    return value.im.isZero() ? real(value.re) : pair(real(value.re), real(value.im));
}

Expression Arithmetic::apply(Op op, Expression a, Expression b) const {
    const bool isExact = isLiteral(a) && (operationOf(op).operands == 1 || isLiteral(b));
    return {graph_, graph_->add(op, a.id, b.id, isExact ? Node::verbatim : 0)};
}

Expression Arithmetic::binary(std::string_view sign, Expression a, Expression b) const {
    using Rule = Expression (*)(const Arithmetic&, Expression, Expression);
    using enum Op;
    using E = Expression;
    using A = const Arithmetic&;
    static constexpr auto rules = std::to_array<std::pair<std::string_view, Rule>>({
        {"+", [](A m, E x, E y) { return m.apply(Add, x, y); }},
        {"-", [](A m, E x, E y) { return m.apply(Subtract, x, y); }},
        {"*", [](A m, E x, E y) { return m.apply(Multiply, x, y); }},
        {"/", [](A m, E x, E y) { return m.quotient(x, y); }},
        {"^", [](A m, E x, E y) { return m.power(x, y); }},
        {"<", [](A m, E x, E y) { return m.compared(Less, x, y); }},
        {"<=", [](A m, E x, E y) { return m.compared(LessOrEqual, x, y); }},
        {">", [](A m, E x, E y) { return m.compared(Less, y, x); }},
        {">=", [](A m, E x, E y) { return m.compared(LessOrEqual, y, x); }},
        {"==",
         [](A m, E x, E y) { return m.binary("&&", m.binary("<=", x, y), m.binary(">=", x, y)); }},
        {"!=",
         [](A m, E x, E y) { return m.binary("||", m.binary("<", x, y), m.binary(">", x, y)); }},
        {"&&", [](A m, E x, E y) { return m.compared(Min, m.truthOf(x), m.truthOf(y)); }},
        {"||", [](A m, E x, E y) { return m.compared(Max, m.truthOf(x), m.truthOf(y)); }},
    });
    const auto* rule =
        std::ranges::find_if(rules, [&](const auto& row) { return row.first == sign; });
    return rule->second(*this, a, b);
}

/// Of two plain numbers it is a plain number, so that `if (ismand == 0)` leaves only one branch.
Expression Arithmetic::compared(Op op, Expression a, Expression b) const {
    const std::optional<double> x = a.asNumber();
    const std::optional<double> y = b.asNumber();
    if (!x || !y) {
        return a.then(op, b);
    }
    if (op == Op::Min || op == Op::Max) {
        return (*x < *y) == (op == Op::Min) ? a : b;
    }
    return number(*x < *y || (op == Op::LessOrEqual && *x == *y) ? 1 : 0);
}

Expression Arithmetic::truthOf(Expression a) const {
    return isTruth(a)
               ? a
               : compared(Op::Less, number(0), a.asNumber() ? a : a.then(Op::Re).then(Op::Abs));
}

Expression Arithmetic::select(Expression condition, Expression first, Expression second) const {
    if (first.id == second.id || condition.asNumber()) {
        return condition.asNumber() == 0 ? second : first;
    }
    return apply(Op::Add, condition.then(Op::When, first), condition.then(Op::Unless, second));
}

Expression Arithmetic::pair(Expression x, Expression y) const {
    // The conjugate has an imaginary part of -0, which leaves the sign of any zero as it is.
    return apply(Op::Add, apply(Op::Conjugate, x), apply(Op::TimesI, y));
}

Expression Arithmetic::eachPart(Op op, Expression a) const {
    return pair(apply(op, apply(Op::Re, a)), apply(op, apply(Op::Im, a)));
}

Expression Arithmetic::quotient(Expression a, Expression b) const {
    const Expression plain = apply(Op::Divide, a, b);
    if (stopsAtPoles() || !isLiteral(b) || b.asNumber() > 0) {
        return plain;
    }
    constexpr Complex huge(1e300, 1e300);
    return select(sizeOf(b), plain, number(huge));
}

/// On the negative real axis, the sign of the zero says which side of the cut a number is on.
Expression Arithmetic::onSideOfZero(Op op, Expression a) const {
    const Expression above = apply(op, pair(apply(Op::Re, a), apply(Op::Abs, apply(Op::Im, a))));
    return select(a.then(Op::IsBelow), apply(Op::Conjugate, above), above);
}

Expression Arithmetic::log(Expression a) const {
    return isLiteral(a) ? select(sizeOf(a), onSideOfZero(Op::Log, a), number(0)) : a.then(Op::Log);
}

Expression Arithmetic::sqrt(Expression a) const {
    return isLiteral(a) ? onSideOfZero(Op::Sqrt, a) : a.then(Op::Sqrt);
}

Expression Arithmetic::power(Expression base, Expression exponent) const {
    constexpr double largestWhole = 64;
    const double whole = exponent.asNumber().value_or(-1);
    if (whole == 0 || whole == 1 || whole == 2) {
        return whole == 2 ? apply(Op::Multiply, base, base) : whole == 1 ? base : number(1);
    }
    // Multiplying out rounds differently, which shows only for a base on the real axis.
    if (whole > 0 && whole <= largestWhole && whole == std::floor(whole) && release_ >= 1900 &&
        base.node().followsOrbit() && !base.node().isReal) {
        return base.toThe(static_cast<int>(whole));
    }
    if (!isLiteral(base)) {
        return base.then(Op::Power, exponent);
    }
    const Expression plain = apply(Op::Exp, apply(Op::Multiply, exponent, log(base)));
    return release_ >= 1900 ? select(sizeOf(base), plain, number(0)) : plain;
}

}  // namespace juliascope::fractint
