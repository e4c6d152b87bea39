#pragma once

#include <string>

#include <mpfr.h>

namespace juliascope {

/// Owns one MPFR float. A result has the precision of its more precise operand.
///
/// The usual wrappers do not fit: mpreal would put the program under the GPL, and Boost's keeps
/// its precision in a global, which threads at different depths would fight over.
class BigReal {
public:
    BigReal(double value = 0, long bits = 53);
    BigReal(const std::string& decimal, long bits);
    BigReal(const BigReal& other);
    BigReal(BigReal&& other) noexcept;
    BigReal& operator=(BigReal other) noexcept;
    ~BigReal() { mpfr_clear(get()); }

    [[nodiscard]] mpfr_ptr get() { return number_; }
    [[nodiscard]] mpfr_srcptr get() const { return number_; }
    [[nodiscard]] long precision() const { return mpfr_get_prec(get()); }
    void setPrecision(long bits) { mpfr_prec_round(get(), bits, MPFR_RNDN); }

    [[nodiscard]] int sign() const { return mpfr_sgn(get()); }
    [[nodiscard]] double toDouble() const { return mpfr_get_d(get(), MPFR_RNDN); }
    /// By a format of mpfr_printf, such as "%.5RNf".
    [[nodiscard]] std::string toString(const std::string& format) const;

private:
    mpfr_t number_;
};

BigReal operator+(const BigReal& a, const BigReal& b);
BigReal operator-(const BigReal& a, const BigReal& b);
BigReal operator*(const BigReal& a, const BigReal& b);
BigReal operator/(const BigReal& a, const BigReal& b);
BigReal operator-(BigReal a);
BigReal sqrt(BigReal a);
BigReal ldexp(BigReal a, long exponent);

}  // namespace juliascope
