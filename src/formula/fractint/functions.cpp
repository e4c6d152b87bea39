#include <algorithm>

#include "formula/fractint/arithmetic.hpp"

namespace juliascope::fractint {
namespace {

using Rule = decltype(Function::apply);

template <Op op>
Expression single(const Arithmetic& math, Expression a) {
    return math.apply(op, a);
}

template <Rule outer, Rule inner>
Expression after(const Arithmetic& math, Expression a) {
    return outer(math, inner(math, a));
}

constexpr Rule conjugate = single<Op::Conjugate>;
constexpr Rule negate = single<Op::Negate>;
constexpr Rule timesI = single<Op::TimesI>;
constexpr Rule overI = after<negate, timesI>;

/// f(ia) / i.
template <Rule rule>
constexpr Rule hyperbolic = after<overI, after<rule, timesI>>;

Expression same(const Arithmetic& /*math*/, Expression a) {
    return a;
}

template <int value>
Expression always(const Arithmetic& math, Expression /*a*/) {
    return math.number(value);
}

Expression square(const Arithmetic& math, Expression a) {
    return math.apply(Op::Multiply, a, a);
}

/// Of a real number, the imaginary part is -0, as in Fractint.
Expression reciprocalOf(const Arithmetic& math, Expression a) {
    const Expression one = math.number(1);
    return math.isLiteral(a) ? conjugate(math, math.quotient(one, conjugate(math, a)))
                             : math.quotient(one, a);
}

Expression logarithm(const Arithmetic& math, Expression a) {
    return math.log(a);
}

Expression root(const Arithmetic& math, Expression a) {
    return math.sqrt(a);
}

template <Op op>
Expression onEachPart(const Arithmetic& math, Expression a) {
    return math.eachPart(op, a);
}

constexpr Rule ceiling = after<negate, after<onEachPart<Op::Floor>, negate>>;

Expression rounded(const Arithmetic& math, Expression a) {
    return math.eachPart(Op::Floor, math.binary("+", a, math.number({0.5, 0.5})));
}

Expression truncated(const Arithmetic& math, Expression a) {
    const auto cut = [&](Op part) {
        const Expression x = math.apply(part, a);
        const Expression size = math.apply(Op::Floor, math.apply(Op::Abs, x));
        return math.apply(Op::Re, math.select(math.binary("<", x, math.number(0)),
                                              math.binary("-", math.number(0), size), size));
    };
    return math.pair(cut(Op::Re), cut(Op::Im));
}

/// log(a + sqrt(a² + shift)). With a shift of -1 this is not the principal acosh left of the axis.
template <int shift>
Expression area(const Arithmetic& math, Expression a) {
    // Only the real part changes, so a zero keeps its sign.
    const Expression sum = math.binary("+", square(math, a), conjugate(math, math.number(shift)));
    return math.log(math.binary("+", a, math.sqrt(sum)));
}

Expression arcSine(const Arithmetic& math, Expression a) {
    const Expression rest = math.binary("-", conjugate(math, math.number(1)), square(math, a));
    return overI(math, math.log(math.binary("+", timesI(math, a), math.sqrt(rest))));
}

Expression areaTangent(const Arithmetic& math, Expression a) {
    const Expression one = conjugate(math, math.number(1));
    const Expression ratio = math.quotient(math.binary("+", one, a), math.binary("-", one, a));
    return math.binary("*", math.number(0.5), math.log(ratio));
}

constexpr auto languageFunctions = std::to_array<Function>({
    {"sin", single<Op::Sin>},
    {"cos", single<Op::Cos>},
    {"tan", single<Op::Tan>},
    {"cotan", after<reciprocalOf, single<Op::Tan>>},
    {"cosxx", after<conjugate, single<Op::Cos>>},
    {"sinh", hyperbolic<single<Op::Sin>>},
    {"cosh", after<single<Op::Cos>, timesI>},
    {"tanh", hyperbolic<single<Op::Tan>>},
    {"cotanh", after<reciprocalOf, hyperbolic<single<Op::Tan>>>},
    {"asin", arcSine},
    {"acos", after<overI, area<-1>>},
    {"atan", after<timesI, after<areaTangent, overI>>},
    {"asinh", area<1>},
    {"acosh", area<-1>},
    {"atanh", areaTangent},
    {"exp", single<Op::Exp>},
    {"log", logarithm},
    {"sqr", square},
    {"sqrt", root},
    {"conj", conjugate},
    {"flip", after<timesI, conjugate>},
    {"real", single<Op::Re>},
    {"imag", single<Op::Im>},
    {"cabs", single<Op::Abs>},
    {"abs", onEachPart<Op::Abs>},
    {"floor", onEachPart<Op::Floor>},
    {"ceil", ceiling},
    {"trunc", truncated},
    {"round", rounded},
    {"ident", same, false},
    {"recip", reciprocalOf, false},
    {"zero", always<0>, false},
    {"one", always<1>, false},
});

}  // namespace

const Function* findFunction(std::string_view name) {
    const auto* found = std::ranges::find(languageFunctions, name, &Function::name);
    return found != languageFunctions.end() ? found : nullptr;
}

std::vector<std::string_view> functionNames() {
    std::vector<std::string_view> names(languageFunctions.size());
    std::ranges::transform(languageFunctions, names.begin(), &Function::name);
    return names;
}

std::optional<std::size_t> chosenFunction(std::string_view name) {
    const bool isOne =
        name.size() == 3 && name.starts_with("fn") && name[2] >= '1' && name[2] <= '4';
    return isOne ? std::optional<std::size_t>(name[2] - '1') : std::nullopt;
}

}  // namespace juliascope::fractint
