// What the parameter plane adds to a deep orbit: each point has a seed of its own, so there is no
// trapping disc that all of them share. In the Julia plane these functions do nothing.

// Multiplies the squared derivative by z by norm 2^exponent.
INLINE void note_slope(Orbit* orbit, mask active, real norm, whole exponent) {
#if PARAMETER_PLANE
    const whole bits = AS_WHOLE(orbit->slope * norm);
    const whole total = orbit->slope_exponent + ((bits >> 23) - 127) + exponent;
    orbit->slope = active ? AS_REAL((bits & 0x7fffff) | 0x3f800000) : orbit->slope;
    orbit->slope_exponent = active ? min(total, (whole)(-ZERO_EXPONENT)) : orbit->slope_exponent;
#endif
}

// The derivative of an orbit that a cycle attracts shrinks for ever. So does that of one in a gate,
// but only with the square of the count, and it then escapes.
INLINE mask is_attracted(const Orbit* orbit) {
#if PARAMETER_PLANE
    return orbit->slope_exponent < -16 - 4 * shared_exponent(TO_REAL(orbit->count), 0);
#else
    return 0;
#endif
}

#if PARAMETER_PLANE
// The steps in which such an orbit halves its distance from the cycle.
INLINE real halving_steps(const Orbit* orbit) {
    return -2 * TO_REAL(orbit->count) / (TO_REAL(orbit->slope_exponent) + (orbit->slope - 1));
}

// The main cardioid of z^2 + c, and the disc beside it.
INLINE mask in_largest_components(real x, real y) {
    if (POWER > 2 || FOLDS) {
        return 0;
    }
    const real from_cusp = (x - 0.25f) * (x - 0.25f) + y * y;
    return (from_cusp * (from_cusp + (x - 0.25f)) < 0.25f * y * y) |
           ((x + 1) * (x + 1) + y * y < 0.0625f);
}
#endif

// a d + B e
INLINE FloatExp with_seed(const Orbit* orbit, FloatExp a, FloatExp d, LinearMap b) {
#if PARAMETER_PLANE
    const FloatExp e = orbit->seed;
    return sum(loose_product(a, d), MIRRORS ? mapped(b, e) : loose_product(b.straight, e));
#else
    return product(a, d);
#endif
}

// The seed's offset in bare floats, where it may be 0.
INLINE FloatExp bare_seed_offset(const Orbit* orbit) {
#if PARAMETER_PLANE
    return in_unit(orbit->seed, 0);
#else
    return (FloatExp){0, 0, 0};
#endif
}

// The seed itself, for plain steps.
INLINE FloatExp plain_seed(const Orbit* orbit, const FrameParams* frame) {
#if PARAMETER_PLANE
    const FloatExp offset = bare_seed_offset(orbit);
    return (FloatExp){frame->seed.x + (frame->deep.seed_low.x + offset.x),
                      frame->seed.y + (frame->deep.seed_low.y + offset.y), 0};
#else
    return (FloatExp){(real)frame->seed.x, (real)frame->seed.y, 0};
#endif
}

// Adds B times the step of a pixel to the derivative that a colouring traces.
INLINE void trace_b(Trace* trace, const FrameParams* frame, mask active, LinearMap b) {
#if PARAMETER_PLANE && TRACES_DERIVATIVE
    const Pair pixel = nominal(frame, frame->right);
    const FloatExp right = {(real)pixel.x, (real)pixel.y, (whole)frame->exponent};
    FloatExp total = sum(normalised(trace->x, trace->y, trace->exponent), mapped(b, right));
#if TWO_SLOPES
    const Pair above = nominal(frame, frame->up);
    FloatExp up = sum(normalised(trace->up_x, trace->up_y, trace->exponent),
                      mapped(b, (FloatExp){(real)above.x, (real)above.y, right.exponent}));
    total = in_unit(total, larger_of(total.exponent, up.exponent));
    up = in_unit(up, total.exponent);
    trace->up_x = active ? up.x : trace->up_x;
    trace->up_y = active ? up.y : trace->up_y;
#endif
    trace->x = active ? total.x : trace->x;
    trace->y = active ? total.y : trace->y;
    trace->exponent = active ? total.exponent : trace->exponent;
#endif
}
