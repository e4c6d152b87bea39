// The real functions that a formula's operations are made from. PoCL works out its own one lane at
// a time, so vectors get Taylor series, which are right to a few units in the last place.

#include "common/quick_math.cl"
#include "formulas/number.cl"

typedef struct {
    part even, odd;  // A cosine and a sine, or their hyperbolic kin.
} Circular;

#if LANES == 1

#define exp_of exp
#define log_of log
#define angle_of atan2
#define modulus_of hypot
#define exponent_of ilogb
#define times_two_to ldexp

INLINE Circular cosine_and_sine(part angle) {
    Circular both;
    both.odd = sincos(angle, &both.even);
    return both;
}

INLINE Circular cosh_and_sinh(part value) {
    return (Circular){cosh(value), sinh(value)};
}

#else

INLINE whole exponent_of(real value) {
    return (AS_WHOLE(value) >> 23 & 255) - 127;
}

// In two halves, since the factor itself may be beyond a float.
INLINE real times_two_to(real value, whole power) {
    const whole held = clamp(power, -250, 250), half_way = held >> 1;
    return value * AS_REAL((half_way + 127) << 23) * AS_REAL((held - half_way + 127) << 23);
}

INLINE real modulus_of(real x, real y) {
    return sqrt(x * x + y * y);
}

INLINE real exp_of(real power) {
    power = within(power, -104, 89);
    const real rounded = power * M_LOG2E_F + ROUNDER, twos = rounded - ROUNDER;
    // ln 2 is in two pieces, the first of which multiplies exactly.
    const real t = (power - twos * 0.693359375f) + twos * 2.12194440e-4f;
    const real high = 1 / 24.0f + t * (1 / 120.0f + t * (1 / 720.0f + t * (1 / 5040.0f)));
    return times_two_to(1 + t * (1 + t * (0.5f + t * (1 / 6.0f + t * high))),
                        AS_WHOLE(rounded) - as_int(ROUNDER));
}

// With m in [sqrt(1/2), sqrt(2)), ln m = 2 atanh((m - 1) / (m + 1)).
INLINE real log_of(real value) {
    const whole exponent = (AS_WHOLE(value) - as_int(M_SQRT1_2_F)) >> 23;
    const real m = AS_REAL(AS_WHOLE(value) - (exponent << 23));
    const real t = (m - 1) / (m + 1), u = t * t;
    const real series = 2 + u * (2 / 3.0f + u * (2 / 5.0f + u * (2 / 7.0f + u * (2 / 9.0f))));
    const real result = TO_REAL(exponent) * M_LN2_F + t * series;
    return value == 0 ? (real)-INFINITY : value < INFINITY ? result : value;
}

// It folds the plane into an eighth, and turns the upper half of that back by 45 degrees.
INLINE real angle_of(real y, real x) {
    const mask steep = fabs(y) > fabs(x);
    const real rise = steep ? fabs(x) : fabs(y), run = steep ? fabs(y) : fabs(x);
    const mask turned = rise > 0.41421356f * run;
    const real t = run == 0 ? (real)0 : (turned ? rise - run : rise) / (turned ? rise + run : run);
    const real u = -t * t;
    const real high = 1 / 9.0f + u * (1 / 11.0f + u * (1 / 13.0f + u * (1 / 15.0f)));
    real angle = t * (1 + u * (1 / 3.0f + u * (1 / 5.0f + u * (1 / 7.0f + u * high))));
    angle = turned ? angle + M_PI_4_F : angle;
    angle = steep ? M_PI_2_F - angle : angle;
    angle = x < 0 ? M_PI_F - angle : angle;
    return y < 0 ? -angle : angle;
}

INLINE Circular cosine_and_sine(real angle) {
    const real rounded = angle * M_2_PI_F + ROUNDER, quarters = rounded - ROUNDER;
    // pi/2 is in three pieces. Of a huge angle nothing is left, but the result must stay finite.
    const real t = within(
        ((angle - quarters * 1.5703125f) - quarters * 4.83751297e-4f) - quarters * 7.54978995e-8f,
        -1, 1);
    const real u = -t * t;
    const real sine =
        t + t * u * (1 / 6.0f + u * (1 / 120.0f + u * (1 / 5040.0f + u * (1 / 362880.0f))));
    const real cosine = 1 + u * (0.5f + u * (1 / 24.0f + u * (1 / 720.0f + u * (1 / 40320.0f))));
    const whole quarter = AS_WHOLE(rounded);
    const mask swapped = (quarter & 1) != 0;
    const real even = swapped ? -sine : cosine, odd = swapped ? cosine : sine;
    const mask opposite = (quarter & 2) != 0;
    return (Circular){opposite ? -even : even, opposite ? -odd : odd};
}

INLINE Circular cosh_and_sinh(real value) {
    const real up = 0.5f * exp_of(fabs(value)), down = 0.25f / up;
    // Near 0 the difference would lose its digits.
    const real u = value * value;
    const real series = value + value * u * (1 / 6.0f + u * (1 / 120.0f + u * (1 / 5040.0f)));
    return (Circular){up + down, u < 0.2f ? series : value < 0 ? down - up : up - down};
}

#endif
