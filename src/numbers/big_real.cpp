#include "numbers/big_real.hpp"

#include <algorithm>
#include <memory>

namespace juliascope {
namespace {

/// MPFR keeps a pool for each thread, which would outlive every background task.
struct ThreadCaches {
    ~ThreadCaches() { mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE); }
};

BigReal combined(decltype(&mpfr_add) operation, const BigReal& a, const BigReal& b) {
    BigReal result(0, std::max(a.precision(), b.precision()));
    operation(result.get(), a.get(), b.get(), MPFR_RNDN);
    return result;
}

}  // namespace

BigReal::BigReal(double value, long bits) {
    thread_local const ThreadCaches freedWithThread;
    mpfr_init2(get(), bits);
    mpfr_set_d(get(), value, MPFR_RNDN);
}

BigReal::BigReal(const std::string& decimal, long bits) : BigReal(0, bits) {
    mpfr_set_str(get(), decimal.c_str(), 10, MPFR_RNDN);
}

BigReal::BigReal(const BigReal& other) : BigReal(0, other.precision()) {
    mpfr_set(get(), other.get(), MPFR_RNDN);
}

BigReal::BigReal(BigReal&& other) noexcept : BigReal() {
    mpfr_swap(get(), other.get());
}

BigReal& BigReal::operator=(BigReal other) noexcept {
    mpfr_swap(get(), other.get());
    return *this;
}

std::string BigReal::toString(const std::string& format) const {
    char* text = nullptr;
    if (mpfr_asprintf(&text, format.c_str(), get()) < 0) {
        throw std::bad_alloc();
    }
    return std::unique_ptr<char, decltype(&mpfr_free_str)>(text, mpfr_free_str).get();
}

BigReal operator+(const BigReal& a, const BigReal& b) {
    return combined(mpfr_add, a, b);
}

BigReal operator-(const BigReal& a, const BigReal& b) {
    return combined(mpfr_sub, a, b);
}

BigReal operator*(const BigReal& a, const BigReal& b) {
    return combined(mpfr_mul, a, b);
}

BigReal operator/(const BigReal& a, const BigReal& b) {
    return combined(mpfr_div, a, b);
}

BigReal operator-(BigReal a) {
    mpfr_neg(a.get(), a.get(), MPFR_RNDN);
    return a;
}

BigReal sqrt(BigReal a) {
    mpfr_sqrt(a.get(), a.get(), MPFR_RNDN);
    return a;
}

BigReal ldexp(BigReal a, long exponent) {
    mpfr_mul_2si(a.get(), a.get(), exponent, MPFR_RNDN);
    return a;
}

}  // namespace juliascope
