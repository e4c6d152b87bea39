#pragma once

#include <mpc.h>

#include <string>
#include <utility>

#include "numbers/float_exp.hpp"
#include "numbers/point.hpp"

namespace juliascope {

/// Owns one number of GNU MPC, for computing with a scene's decimals. A result has the precision
/// of its more precise operand. Boost's wrapper keeps the precision in a global instead, which
/// threads at different depths would fight over.
class BigComplex {
public:
    BigComplex(double re = 0, double im = 0, long bits = 53);
    BigComplex(const BigComplex& other);
    BigComplex(BigComplex&& other) noexcept : BigComplex() { mpc_swap(get(), other.get()); }
    BigComplex& operator=(BigComplex other) noexcept;
    ~BigComplex() { mpc_clear(get()); }

    [[nodiscard]] mpc_ptr get() { return number_; }
    [[nodiscard]] mpc_srcptr get() const { return number_; }

    [[nodiscard]] long precision() const { return mpc_get_prec(get()); }
    void setPrecision(long bits);

    [[nodiscard]] Complex value() const;
    [[nodiscard]] FloatExp toFloatExp() const;
    /// The real and the imaginary part, each as a real number with an exponent of its own.
    [[nodiscard]] std::pair<FloatExp, FloatExp> parts() const;
    /// Both parts, by a format of mpfr_printf such as "%.5RNf".
    [[nodiscard]] std::pair<std::string, std::string> texts(const std::string& format) const;

private:
    mpc_t number_;
};

BigComplex operator+(const BigComplex& a, const BigComplex& b);
BigComplex operator-(const BigComplex& a, const BigComplex& b);
BigComplex operator*(const BigComplex& a, const BigComplex& b);
BigComplex operator/(const BigComplex& a, const BigComplex& b);
BigComplex conj(const BigComplex& z);
BigComplex magnitude(const BigComplex& z);
BigComplex square(const BigComplex& z);

/// The root whose real part is not negative.
BigComplex squareRoot(const BigComplex& z);
/// The root of that degree which is near `guess`. That must be right to about a double's digits.
BigComplex rootNear(const BigComplex& z, int degree, const FloatExp& guess);

/// The bits that hold `places` decimal places of any number that a scene allows.
long bitsForPlaces(int places);

BigComplex toBig(const Decimal& number, long bits);
BigComplex toBig(const Point& point, long bits);
BigComplex toBig(const FloatExp& number, long bits);

Point roundToDigits(const BigComplex& z, int digits);
Point roundToDigits(const FloatExp& z, int digits);
Point roundToPlaces(const BigComplex& z, int places);

/// `point` plus `offset`, where only the offset is rounded: the point keeps all its digits.
/// A fraction stays one unless it moves.
Point shifted(const Point& point, const FloatExp& offset, int places);

/// a - b, however close they are.
FloatExp difference(const Point& a, const Point& b);

}  // namespace juliascope
