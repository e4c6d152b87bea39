#include "numbers/big.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory>

namespace juliascope {
namespace {

template <typename Operation, typename... Operands>
BigComplex resultOf(Operation operation, const Operands&... operands) {
    BigComplex result(0, 0, std::max({operands.precision()...}));
    operation(result.get(), operands.get()..., MPC_RNDNN);
    return result;
}

FloatExp roundedPart(mpfr_srcptr part, Complex unit) {
    long exponent = 0;
    const double mantissa = mpfr_get_d_2exp(&exponent, part, MPFR_RNDN);
    return FloatExp(mantissa * unit, exponent);
}

Point printedPoint(const BigComplex& z, const std::string& format) {
    const auto [re, im] = z.texts(format);
    return {Decimal::parse(re).value(), Decimal::parse(im).value()};
}

Decimal shiftedPart(const Decimal& part, const Decimal& step, int places) {
    const long bits = bitsForPlaces(places);
    return step.isZero() ? part : roundToPlaces(toBig(part, bits) + toBig(step, bits), places).re;
}

}  // namespace

BigComplex::BigComplex(double re, double im, long bits) {
    mpc_init2(get(), bits);
    mpc_set_d_d(get(), re, im, MPC_RNDNN);
}

BigComplex::BigComplex(const BigComplex& other) : BigComplex(0, 0, other.precision()) {
    mpc_set(get(), other.get(), MPC_RNDNN);
}

BigComplex& BigComplex::operator=(BigComplex other) noexcept {
    mpc_swap(get(), other.get());
    return *this;
}

void BigComplex::setPrecision(long bits) {
    mpfr_prec_round(mpc_realref(get()), bits, MPFR_RNDN);
    mpfr_prec_round(mpc_imagref(get()), bits, MPFR_RNDN);
}

Complex BigComplex::value() const {
    return {mpfr_get_d(mpc_realref(get()), MPFR_RNDN), mpfr_get_d(mpc_imagref(get()), MPFR_RNDN)};
}

FloatExp BigComplex::toFloatExp() const {
    return roundedPart(mpc_realref(get()), {1, 0}) + roundedPart(mpc_imagref(get()), {0, 1});
}

std::pair<FloatExp, FloatExp> BigComplex::parts() const {
    return {roundedPart(mpc_realref(get()), 1), roundedPart(mpc_imagref(get()), 1)};
}

std::pair<std::string, std::string> BigComplex::texts(const std::string& format) const {
    const auto textOf = [&](mpfr_srcptr part) -> std::string {
        char* text = nullptr;
        if (mpfr_asprintf(&text, format.c_str(), part) < 0) {
            throw std::bad_alloc();
        }
        return std::unique_ptr<char, decltype(&mpfr_free_str)>(text, mpfr_free_str).get();
    };
    return {textOf(mpc_realref(get())), textOf(mpc_imagref(get()))};
}

BigComplex operator+(const BigComplex& a, const BigComplex& b) {
    return resultOf(mpc_add, a, b);
}

BigComplex operator-(const BigComplex& a, const BigComplex& b) {
    return resultOf(mpc_sub, a, b);
}

BigComplex operator*(const BigComplex& a, const BigComplex& b) {
    return resultOf(mpc_mul, a, b);
}

BigComplex operator/(const BigComplex& a, const BigComplex& b) {
    return resultOf(mpc_div, a, b);
}

BigComplex conj(const BigComplex& z) {
    return resultOf(mpc_conj, z);
}

BigComplex magnitude(const BigComplex& z) {
    BigComplex result(0, 0, z.precision());
    mpc_abs(mpc_realref(result.get()), z.get(), MPFR_RNDN);
    return result;
}

BigComplex square(const BigComplex& z) {
    return resultOf(mpc_sqr, z);
}

BigComplex squareRoot(const BigComplex& z) {
    return resultOf(mpc_sqrt, z);
}

BigComplex rootNear(const BigComplex& z, int degree, const FloatExp& guess) {
    const long mostBits = z.precision();
    BigComplex root = toBig(guess, 64);
    // Newton's method, in which each round doubles the bits that are right.
    for (long right = 40; right < mostBits && !guess.isZero();) {
        right = std::min(2 * right - 8, mostBits);
        root.setPrecision(right + 16);
        BigComplex wanted = z;
        wanted.setPrecision(right + 16);
        BigComplex power = root;
        for (int factors = 1; factors < degree - 1; ++factors) {
            power = power * root;
        }
        root = root + (wanted / power - root) / degree;
    }
    return root;
}

long bitsForPlaces(int places) {
    return 64 + places * 10L / 3;
}

BigComplex toBig(const Decimal& number, long bits) {
    const auto read = [bits](const std::string& digits) {
        BigComplex real(0, 0, bits);
        mpfr_set_str(mpc_realref(real.get()), digits.c_str(), 10, MPFR_RNDN);
        return real;
    };
    const std::string text = number.text();
    const std::size_t slash = text.find('/');
    return number.isFraction() ? read(text.substr(0, slash)) / read(text.substr(slash + 1))
                               : read(text);
}

BigComplex toBig(const Point& point, long bits) {
    BigComplex z = toBig(point.re, bits);
    mpfr_swap(mpc_imagref(z.get()), mpc_realref(toBig(point.im, bits).get()));
    return z;
}

BigComplex toBig(const FloatExp& number, long bits) {
    BigComplex z(number.mantissa().real(), number.mantissa().imag(), bits);
    mpc_mul_2si(z.get(), z.get(), number.exponent(), MPC_RNDNN);
    return z;
}

Point roundToDigits(const BigComplex& z, int digits) {
    return printedPoint(z, fmt::format("%.{}RNe", digits - 1));
}

Point roundToDigits(const FloatExp& z, int digits) {
    // What is small beside the larger part is only rounding.
    const auto part = [&](double value) {
        return std::abs(value) < std::pow(10.0, -digits) ? 0 : value;
    };
    const Complex kept(part(z.mantissa().real()), part(z.mantissa().imag()));
    return roundToDigits(toBig(FloatExp(kept, z.exponent()), 53), digits);
}

Point roundToPlaces(const BigComplex& z, int places) {
    return printedPoint(z, fmt::format("%.{}RNf", places));
}

Point shifted(const Point& point, const FloatExp& offset, int places) {
    const int kept = std::min(std::max(places, point.places()), Decimal::maxDigits - 20);
    const Point step = roundToPlaces(toBig(offset, 64), places);
    return {shiftedPart(point.re, step.re, kept), shiftedPart(point.im, step.im, kept)};
}

FloatExp difference(const Point& a, const Point& b) {
    // Two fractions can be as close as one over the product of their denominators.
    const int places = a.hasFraction() || b.hasFraction() ? a.places() + b.places()
                                                          : std::max(a.places(), b.places());
    const long bits = bitsForPlaces(places) + 64;
    return (toBig(a, bits) - toBig(b, bits)).toFloatExp();
}

}  // namespace juliascope
