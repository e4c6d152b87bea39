// Floatexp: complex numbers with a float's precision and an exponent that does not run out.

#include "common/lanes.cl"

#define ZERO_EXPONENT (-(1 << 28))

// (x + iy) 2^exponent
typedef struct {
    real x, y;
    whole exponent;
} FloatExp;

INLINE whole larger_of(whole a, whole b) {
    return a > b ? a : b;
}

// 2^power, or 0 where that is too small for a float.
INLINE real power_of_two(whole power) {
    return AS_REAL(larger_of(power + 127, 0) << 23);
}

// The e for which the larger part is in [0.5, 1) 2^e; -126 for zero.
INLINE whole shared_exponent(real x, real y) {
    return (larger_of(AS_WHOLE(x) & 0x7f800000, AS_WHOLE(y) & 0x7f800000) >> 23) - 126;
}

// Brings the larger part into [0.5, 1).
INLINE FloatExp normalised(real x, real y, whole exponent) {
    const whole shift = shared_exponent(x, y);
    const real scale = power_of_two(-shift);
    const whole total = larger_of(exponent + shift, ZERO_EXPONENT);
    return (FloatExp){x * scale, y * scale, shift == -126 ? (whole)ZERO_EXPONENT : total};
}

INLINE FloatExp either(mask first, FloatExp a, FloatExp b) {
    return (FloatExp){first ? a.x : b.x, first ? a.y : b.y, first ? a.exponent : b.exponent};
}

INLINE FloatExp conjugated(FloatExp a) {
    return (FloatExp){a.x, -a.y, a.exponent};
}

// It is not normalised, which a term of a sum need not be.
INLINE FloatExp loose_product(FloatExp a, FloatExp b) {
    return (FloatExp){a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x, a.exponent + b.exponent};
}

INLINE FloatExp product(FloatExp a, FloatExp b) {
    const FloatExp loose = loose_product(a, b);
    return normalised(loose.x, loose.y, loose.exponent);
}

// The same number with the exponent `unit`.
INLINE FloatExp in_unit(FloatExp a, whole unit) {
    const real scale = power_of_two(a.exponent - unit);
    return (FloatExp){a.x * scale, a.y * scale, unit};
}

INLINE FloatExp sum(FloatExp a, FloatExp b) {
    const whole unit = larger_of(a.exponent, b.exponent);
    a = in_unit(a, unit);
    b = in_unit(b, unit);
    return normalised(a.x + b.x, a.y + b.y, unit);
}
