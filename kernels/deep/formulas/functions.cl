// The rest of floatexp's arithmetic, and its exponential and logarithm.

#include "deep/floatexp.cl"
#include "formulas/elementary.cl"

#define NOTHING ((FloatExp){0, 0, ZERO_EXPONENT})
// As in formula/exact_evaluator.hpp.
#define OVERFLOW_EXPONENT (1 << 19)

INLINE FloatExp negated(FloatExp a) {
    return (FloatExp){-a.x, -a.y, a.exponent};
}

INLINE FloatExp turned(FloatExp a) {
    return (FloatExp){-a.y, a.x, a.exponent};
}

INLINE FloatExp real_part(FloatExp a) {
    return normalised(a.x, 0, a.exponent);
}

INLINE FloatExp imaginary_part(FloatExp a) {
    return normalised(a.y, 0, a.exponent);
}

INLINE FloatExp difference(FloatExp a, FloatExp b) {
    return sum(a, negated(b));
}

// Of its mantissa.
INLINE real norm_in_unit(FloatExp a) {
    return a.x * a.x + a.y * a.y;
}

// That of 0 overflows. Its mantissa is not normalised.
INLINE FloatExp reciprocal(FloatExp a) {
    const mask is_zero = a.exponent == ZERO_EXPONENT;
    const real scale = 1 / (is_zero ? (real)1 : norm_in_unit(a));
    return (FloatExp){is_zero ? (real)1 : a.x * scale, -a.y * scale,
                      is_zero ? (whole)(2 * OVERFLOW_EXPONENT) : -a.exponent};
}

// In bare floats. One with a larger exponent than `most` gets that.
INLINE Plain bare(FloatExp a, int most) {
    const real scale = power_of_two(min(a.exponent, (whole)most));
    return (Plain){a.x * scale, a.y * scale};
}

INLINE FloatExp times_plain(FloatExp a, Plain b) {
    return product(a, (FloatExp){b.x, b.y, 0});
}

INLINE FloatExp exponential(FloatExp a) {
    const Plain power = bare(a, 21);
    const real size = within(power.x, -OVERFLOW_EXPONENT, OVERFLOW_EXPONENT);
    const whole twos = TO_WHOLE(size * M_LOG2E_F);
    // ln 2 is in two pieces, the first of which multiplies exactly unless the power is huge.
    const real rest = (size - TO_REAL(twos) * 0.693359375f) + TO_REAL(twos) * 2.12194440e-4f;
    const Circular turn = cosine_and_sine(power.y);
    const real scale = exp_of(rest);
    return normalised(scale * (real)turn.even, scale * (real)turn.odd, twos);
}

INLINE FloatExp logarithm(FloatExp a) {
    const real size = 0.5f * log_of(fmax(norm_in_unit(a), 0.25f));
    const real twos = TO_REAL(larger_of(a.exponent, -2 * OVERFLOW_EXPONENT));
    return normalised(size + M_LN2_F * twos, angle_of(a.y == 0 ? (real)0 : a.y, a.x), 0);
}

// exp(a) - 1 by its Taylor series, for an exponent below 0.
INLINE FloatExp exponential_less_one(FloatExp a) {
    const Plain small = bare(a, 0);
    Plain rest = {1, 0};
    UNROLLED for (int order = 9; order > 1; --order) {
        const Plain next = times(rest, small);
        rest = (Plain){1 + next.x * (1.0f / order), next.y * (1.0f / order)};
    }
    return times_plain(a, rest);
}

// log(1 + a), which is 2 atanh(a / (2 + a)), for an exponent below -1.
INLINE FloatExp logarithm_of_one_plus(FloatExp a) {
    const Plain small = bare(a, 0);
    const real scale = 1 / ((2 + small.x) * (2 + small.x) + small.y * small.y);
    const Plain share = {(2 + small.x) * scale, -small.y * scale};
    const Plain square = squared(times(small, share));
    Plain rest = {0, 0};
    UNROLLED for (int order = 11; order > 0; order -= 2) {
        rest = times(rest, square);
        rest.x += 2.0f / order;
    }
    return times_plain(a, times(rest, share));
}
