#include "support/exact_formula.hpp"

#include <fmt/format.h>

#include "support/property.hpp"

namespace juliascope {
namespace {

constexpr long exactBits = 200;

using MpcUnary = int (*)(mpc_ptr, mpc_srcptr, mpc_rnd_t);
using MpcBinary = int (*)(mpc_ptr, mpc_srcptr, mpc_srcptr, mpc_rnd_t);
using BigInputs = std::array<BigComplex, 3>;

BigComplex exactly(Complex value) {
    return {value.real(), value.imag(), exactBits};
}

std::optional<BigComplex> ifModerate(BigComplex value) {
    const double size = std::abs(value.value());
    return size > 0.03 && size < 30 ? std::optional(std::move(value)) : std::nullopt;
}

template <int (*part)(mpfr_ptr, mpc_srcptr, mpfr_rnd_t)>
int realValued(mpc_ptr result, mpc_srcptr z, mpc_rnd_t /*rounding*/) {
    return part(mpc_realref(result), z, MPFR_RNDN);
}

template <MpcUnary function>
int reciprocalOf(mpc_ptr result, mpc_srcptr z, mpc_rnd_t rounding) {
    function(result, z, rounding);
    return mpc_ui_div(result, 1, result, rounding);
}

template <MpcUnary function>
int ofReciprocal(mpc_ptr result, mpc_srcptr z, mpc_rnd_t rounding) {
    mpc_ui_div(result, 1, z, rounding);
    return function(result, result, rounding);
}

template <long exponent>
int toThePower(mpc_ptr result, mpc_srcptr z, mpc_rnd_t rounding) {
    return mpc_pow_si(result, z, exponent, rounding);
}

struct UnaryForm {
    std::string_view pattern;
    MpcUnary function;
    bool hasCut = false;
};

struct BinaryForm {
    std::string_view pattern;
    MpcBinary function;
    bool hasCut = false;
};

constexpr auto unaryForms = std::to_array<UnaryForm>({
    {"-({})", mpc_neg},
    {"({})^2", toThePower<2>},
    {"({})^5", toThePower<5>},
    {"({})^-3", toThePower<-3>},
    {"re({})", realValued<mpc_real>},
    {"im({})", realValued<mpc_imag>},
    {"|({})|", realValued<mpc_abs>},
    {"arg({})", realValued<mpc_arg>, true},
    {"conj({})", mpc_conj},
    {"sqrt({})", mpc_sqrt, true},
    {"exp({})", mpc_exp},
    {"log({})", mpc_log, true},
    {"sin({})", mpc_sin},
    {"cos({})", mpc_cos},
    {"tan({})", mpc_tan},
    {"csc({})", reciprocalOf<mpc_sin>},
    {"sec({})", reciprocalOf<mpc_cos>},
    {"cot({})", reciprocalOf<mpc_tan>},
    {"sinh({})", mpc_sinh},
    {"cosh({})", mpc_cosh},
    {"tanh({})", mpc_tanh},
    {"csch({})", reciprocalOf<mpc_sinh>},
    {"sech({})", reciprocalOf<mpc_cosh>},
    {"coth({})", reciprocalOf<mpc_tanh>},
    {"asin({})", mpc_asin, true},
    {"acos({})", mpc_acos, true},
    {"atan({})", mpc_atan, true},
    {"acsc({})", ofReciprocal<mpc_asin>, true},
    {"asec({})", ofReciprocal<mpc_acos>, true},
    {"acot({})", ofReciprocal<mpc_atan>, true},
    {"asinh({})", mpc_asinh, true},
    {"acosh({})", mpc_acosh, true},
    {"atanh({})", mpc_atanh, true},
    {"acsch({})", ofReciprocal<mpc_asinh>, true},
    {"asech({})", ofReciprocal<mpc_acosh>, true},
    {"acoth({})", ofReciprocal<mpc_atanh>, true},
});

constexpr auto binaryForms = std::to_array<BinaryForm>({
    {"({}) + ({})", mpc_add},
    {"({}) - ({})", mpc_sub},
    {"({}) ({})", mpc_mul},
    {"({})/({})", mpc_div},
    {"({})^({})", mpc_pow, true},
});

/// Every cut lies on an axis.
bool isNearAnAxis(const BigComplex& z) {
    return std::min(std::abs(z.value().real()), std::abs(z.value().imag())) < 0.02;
}

ExactFormula applied(const UnaryForm& form, const ExactFormula& operand) {
    return {fmt::format(fmt::runtime(form.pattern), operand.text),
            [form, operand](const BigInputs& inputs) -> std::optional<BigComplex> {
                const auto z = operand.meaning(inputs);
                if (!z || (form.hasCut && isNearAnAxis(*z))) {
                    return std::nullopt;
                }
                BigComplex result = exactly(0);
                form.function(result.get(), z->get(), MPC_RNDNN);
                return ifModerate(result);
            }};
}

ExactFormula applied(const BinaryForm& form, const ExactFormula& left, const ExactFormula& right) {
    return {fmt::format(fmt::runtime(form.pattern), left.text, right.text),
            [form, left, right](const BigInputs& inputs) -> std::optional<BigComplex> {
                const auto a = left.meaning(inputs);
                const auto b = right.meaning(inputs);
                if (!a || !b || (form.hasCut && isNearAnAxis(*a))) {
                    return std::nullopt;
                }
                BigComplex result = exactly(0);
                form.function(result.get(), a->get(), b->get(), MPC_RNDNN);
                return ifModerate(result);
            }};
}

ExactFormula inputFormula(std::size_t index) {
    return {std::array{"z", "prev", "c"}.at(index),
            [index](const BigInputs& inputs) { return ifModerate(inputs.at(index)); }};
}

ExactFormula constantFormula(const char* text, Complex value) {
    return {text, [value](const BigInputs& /*inputs*/) { return exactly(value); }};
}

ExactFormula anyLeaf() {
    const std::array leaves{inputFormula(0),
                            inputFormula(1),
                            inputFormula(2),
                            constantFormula("p", ExactFormula::parameter),
                            constantFormula("1.25", 1.25),
                            constantFormula("2", 2),
                            constantFormula("i", {0, 1}),
                            constantFormula("0.5 - 0.75i", {0.5, -0.75})};
    return leaves.at(anyInt(0, leaves.size()));
}

}  // namespace

std::vector<ExactFormula> ExactFormula::everyOperation() {
    std::vector<ExactFormula> all;
    all.reserve(unaryForms.size() + binaryForms.size());
    for (const UnaryForm& form : unaryForms) {
        all.push_back(applied(form, inputFormula(0)));
    }
    for (const BinaryForm& form : binaryForms) {
        all.push_back(applied(form, inputFormula(0), inputFormula(2)));
    }
    return all;
}

ExactFormula ExactFormula::random(int depth) {
    if (depth == 0) {
        return inputFormula(0);
    }
    const ExactFormula first = random(depth - 1);
    if (anyInt(0, 5) < 2) {
        return applied(unaryForms.at(anyInt(0, unaryForms.size())), first);
    }
    const ExactFormula second = anyInt(0, 3) == 0 ? random(depth / 2) : anyLeaf();
    const BinaryForm& form = binaryForms.at(anyInt(0, binaryForms.size()));
    return anyInt(0, 2) == 0 ? applied(form, first, second) : applied(form, second, first);
}

std::optional<ExactFormula::Answer> ExactFormula::at(const Inputs& inputs,
                                                     const Inputs& offsets) const {
    const BigComplex nudge = exactly(0x1p-80);
    BigInputs here;
    BigInputs beside;
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        here.at(index) = exactly(inputs.at(index));
        beside.at(index) = here.at(index) + nudge * exactly(offsets.at(index));
    }
    const auto value = meaning(here);
    const auto other = meaning(beside);
    if (!value || !other) {
        return std::nullopt;
    }
    return Answer{value->value(), ((*other - *value) / nudge).value()};
}

}  // namespace juliascope
