#include "numbers/float_exp.hpp"

namespace juliascope {

long FloatExp::extremeExponentOf(double positive) {
    int exponent = 0;
    std::frexp(positive, &exponent);
    return exponent;
}

FloatExp::Mantissa FloatExp::timesExtreme(Mantissa value, long power) {
    const auto bounded = static_cast<int>(std::min(power, 4096L));
    return {std::ldexp(value.real(), bounded), std::ldexp(value.imag(), bounded)};
}

}  // namespace juliascope
