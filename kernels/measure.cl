// From the outcome of an orbit to its sample. The host puts orbit.cl in front of this file.

#include "sample.cl"

typedef struct {
    whole count;
    real fraction;
    real values[VALUES + 1];  // The last is unused, since an array cannot be empty.
} Measured;

// In the order of render/measures.hpp.
INLINE void measure_values(const Outcome* end, real fraction, real* values) {
    const Trace* trace = &end->trace;
    const real slope_norm = trace->x * trace->x + trace->y * trace->y + 1e-30f;
#if KEEPS_DISTANCE
    // log2 of the distance to the set, which is |z| ln|z| / |z'|.
    *values++ = 0.5f * (end->log2_norm - log2_of(slope_norm)) +
                log2_of(0.5f * M_LN2_F * end->log2_norm) - TO_REAL(trace->exponent);
#endif
#if KEEPS_SLOPE
    // z / z' points away from the set.
    const real to_unit = rsqrt(end->x * end->x + end->y * end->y) * rsqrt(slope_norm);
    *values++ = (end->x * trace->x + end->y * trace->y) * to_unit;
    *values++ = (end->y * trace->x - end->x * trace->y) * to_unit;
#endif
#if KEEPS_END
    *values++ = end->x;
    *values++ = end->y;
#endif
#if VISITORS
    UNROLLED for (int visitor = 0; visitor < VISITORS; ++visitor) {
        const real before = trace->before[visitor];
        *values++ = before + (trace->now[visitor] - before) * within(fraction, 0, 1);
    }
#endif
}

#if SHADE_INTERIOR && PARAMETER_PLANE
// Each pixel has a cycle of its own. The hue tells how many steps halve the orbit's distance from
// it, which come in place of the last point.
INLINE Sample interior_sample(const FrameParams* frame, const Tables* tables, const Outcome* end) {
    return (Sample){end->count, 0.15f * log2_of(1 + fabs(end->x)), 12};
}
#elif SHADE_INTERIOR
// Which point of the cycle the orbit follows, in turns, and how often its distance has halved on
// the way there.
INLINE Sample interior_sample(const FrameParams* frame, const Tables* tables, const Outcome* end) {
    const real depth = fmax(disc_depth(tables->discs[0], end->x, end->y), 1e-30f);
    const real early = fmin(-0.5f * log2_of(depth) * frame->settle_rate, 1.0f);
    const real periods = TO_REAL(end->trace.settled) / frame->period - early;
    return (Sample){end->count, TO_REAL(end->trace.settled % frame->period) / frame->period,
                    fmax(periods, 0.0f) / frame->settle_rate};
}
#elif TRACES_NEAREST
// How near the orbit came to 0, and at which step.
INLINE Sample interior_sample(const FrameParams* frame, const Tables* tables, const Outcome* end) {
    return (Sample){end->count, sqrt(end->trace.nearest_norm), TO_REAL(end->trace.nearest_step)};
}
#endif

INLINE Measured measure(const FrameParams* frame, const Tables* tables, const Outcome* end) {
    Measured found = {end->count, 5 - log2_of(end->log2_norm)};  // 1 - log2(ln|z| / ln 256)
    measure_values(end, found.fraction, found.values);
#if SHADE_INTERIOR || TRACES_NEAREST
    // Every layer finds the interior's value in place of its own.
    const Sample interior = interior_sample(frame, tables, end);
    found.fraction = end->count < 0 ? interior.fraction : found.fraction;
    UNROLLED for (int value = 0; value < VALUES; ++value) {
        found.values[value] = end->count < 0 ? interior.value : found.values[value];
    }
#endif
    return found;
}
