#include "formula/functions.hpp"

#include <cmath>

#include "base/errors.hpp"
#include "formula/derivative.hpp"

namespace juliascope {
namespace {

using Unary = Expression (*)(Expression);

template <Op op>
Expression plain(Expression z) {
    return z.then(op);
}

Expression reciprocal(Expression z) {
    return z.number(1) / z;
}

Expression overI(Expression z) {
    return -z.then(Op::TimesI);
}

template <Unary outer, Unary inner>
Expression composed(Expression z) {
    return outer(inner(z));
}

/// f(iz) / i, which turns an odd trigonometric function into its hyperbolic one, and back.
template <Unary function>
Expression turned(Expression z) {
    return overI(function(z.then(Op::TimesI)));
}

Expression hyperbolicCosine(Expression z) {
    return z.then(Op::TimesI).then(Op::Cos);
}

Expression areaSine(Expression z) {
    return (z + (z * z + z.number(1)).then(Op::Sqrt)).then(Op::Log);
}

Expression areaCosine(Expression z) {
    const Expression one = z.number(1);
    return (z + (z + one).then(Op::Sqrt) * (z - one).then(Op::Sqrt)).then(Op::Log);
}

Expression areaTangent(Expression z) {
    const Expression one = z.number(1);
    return ((one + z).then(Op::Log) - (one - z).then(Op::Log)) / z.number(2);
}

Expression arcCosine(Expression z) {
    return z.input(Op::Pi) / z.number(2) - turned<areaSine>(z);
}

Expression newtonStep(Expression function) {
    if (!isAnalytic(function)) {
        throw InputError(
            "newton needs a function with a derivative, so no conj, abs, re, im or arg");
    }
    const Expression slope = derivativeOf(function);
    if (function.graph->isZero(slope.id)) {
        throw InputError("newton needs a function of z, as in newton(z^3 - 1)");
    }
    return function.input(Op::Z) - function / slope;
}

constexpr auto functionTable = std::to_array<NamedFunction>({
    {"re real", plain<Op::Re>},
    {"im imag", plain<Op::Im>},
    {"conj", plain<Op::Conjugate>},
    {"abs", plain<Op::Abs>},
    {"arg", plain<Op::Arg>},
    {"sqrt \u221A", plain<Op::Sqrt>},
    {"exp", plain<Op::Exp>},
    {"log ln", plain<Op::Log>},
    {"sin", plain<Op::Sin>},
    {"cos", plain<Op::Cos>},
    {"tan", plain<Op::Tan>},
    {"csc cosec", composed<reciprocal, plain<Op::Sin>>},
    {"sec", composed<reciprocal, plain<Op::Cos>>},
    {"cot", composed<reciprocal, plain<Op::Tan>>},
    {"sinh", turned<plain<Op::Sin>>},
    {"cosh", hyperbolicCosine},
    {"tanh", turned<plain<Op::Tan>>},
    {"csch", composed<reciprocal, turned<plain<Op::Sin>>>},
    {"sech", composed<reciprocal, hyperbolicCosine>},
    {"coth", composed<reciprocal, turned<plain<Op::Tan>>>},
    {"asin arcsin", turned<areaSine>},
    {"acos arccos", arcCosine},
    {"atan arctan", turned<areaTangent>},
    {"acsc arccsc", composed<turned<areaSine>, reciprocal>},
    {"asec arcsec", composed<arcCosine, reciprocal>},
    {"acot arccot", composed<turned<areaTangent>, reciprocal>},
    {"asinh arsinh arcsinh", areaSine},
    {"acosh arcosh arccosh", areaCosine},
    {"atanh artanh arctanh", areaTangent},
    {"acsch arcsch arccsch", composed<areaSine, reciprocal>},
    {"asech arsech arcsech", composed<areaCosine, reciprocal>},
    {"acoth arcoth arccoth", composed<areaTangent, reciprocal>},
    {"newton", newtonStep},
});

}  // namespace

std::span<const NamedFunction> namedFunctions() {
    return functionTable;
}

Expression raised(Expression base, Expression exponent) {
    constexpr double largestWhole = 1024;
    const bool isNegated = exponent.node().op == Op::Negate;
    const Expression size = isNegated ? exponent.first() : exponent;
    if (const auto number = size.asNumber();
        number && *number <= largestWhole && size.graph->exactNumberAt(size.id).places() == 0) {
        const Expression product = base.toThe(static_cast<int>(*number));
        return isNegated ? reciprocal(product) : product;
    }
    if (base.node().op == Op::Exp && base.first().asNumber() == 1) {
        return exponent.then(Op::Exp);
    }
    if (exponent.node().followsOrbit() && !base.node().followsOrbit()) {
        return (exponent * base.then(Op::Log)).then(Op::Exp);
    }
    return base.then(Op::Power, exponent);
}

}  // namespace juliascope
