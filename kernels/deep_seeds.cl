// What the parameter plane adds to a deep orbit: each point has a seed of its own, so there is no
// trap disc that all of them share. In the Julia plane these functions do nothing.

// Multiplies the squared derivative by z by norm 2^exponent.
INLINE void note_slope(Orbit* orbit, mask active, real norm, whole exponent) {
#if PARAMETER_PLANE
    const whole bits = AS_WHOLE(orbit->slope * norm);
    const whole total = orbit->slope_exponent + ((bits >> 23) - 127) + exponent;
    orbit->slope = active ? AS_REAL((bits & 0x7fffff) | 0x3f800000) : orbit->slope;
    orbit->slope_exponent = active ? min(total, (whole)(-ZERO_EXPONENT)) : orbit->slope_exponent;
#endif
}

#if PARAMETER_PLANE
// The derivative of an orbit that a cycle attracts shrinks for ever. So does that of one in a gate,
// but only with the square of the count, and it then escapes.
INLINE mask is_attracted(const Orbit* orbit) {
    return orbit->slope_exponent < -16 - 4 * exponent_of(TO_REAL(orbit->count), 0);
}

// The steps in which such an orbit halves its distance from the cycle.
INLINE real halving_steps(const Orbit* orbit) {
    return -2 * TO_REAL(orbit->count) / (TO_REAL(orbit->slope_exponent) + (orbit->slope - 1));
}

// The main cardioid and the disc beside it.
INLINE mask in_largest_components(real x, real y) {
    const real from_cusp = (x - 0.25f) * (x - 0.25f) + y * y;
    return (from_cusp * (from_cusp + (x - 0.25f)) < 0.25f * y * y) |
           ((x + 1) * (x + 1) + y * y < 0.0625f);
}
#endif

// An offset that has been multiplied, plus `drift` times that of the seed.
INLINE Scaled with_seed(const Orbit* orbit, Scaled d, Scaled drift) {
#if PARAMETER_PLANE
    return sum(d, product(drift, orbit->seed));
#else
    return d;
#endif
}

// The seed's offset in bare floats, where it may be 0.
INLINE Scaled bare_seed_offset(const Orbit* orbit) {
#if PARAMETER_PLANE
    return in_unit(orbit->seed, 0);
#else
    return (Scaled){0, 0, 0};
#endif
}

// The seed itself, for plain steps.
INLINE Scaled plain_seed(const Orbit* orbit, const FrameParams* frame) {
#if PARAMETER_PLANE
    const Scaled offset = bare_seed_offset(orbit);
    return (Scaled){frame->seed.x + (frame->deep.seed_low.x + offset.x),
                    frame->seed.y + (frame->deep.seed_low.y + offset.y), 0};
#else
    return (Scaled){(real)frame->seed.x, (real)frame->seed.y, 0};
#endif
}

// Adds `drift` times a pixel to the derivative that a colouring traces.
INLINE void trace_drift(Trace* trace, const FrameParams* frame, mask active, Scaled drift) {
#if PARAMETER_PLANE && TRACES_DERIVATIVE
    const Pair pixel = nominal_pixel(frame);
    const Scaled total =
        sum(normalised(trace->x, trace->y, trace->exponent),
            product(drift, (Scaled){(real)pixel.x, (real)pixel.y, (whole)frame->exponent}));
    trace->x = active ? total.x : trace->x;
    trace->y = active ? total.y : trace->y;
    trace->exponent = active ? total.exponent : trace->exponent;
#endif
}
