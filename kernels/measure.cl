// From the outcome of an orbit to its sample. The host puts orbit.cl in front of this file.

#include "quick_math.cl"
#include "sample.cl"

INLINE real coloring_value(const Outcome* end, real norm, real log2_norm, real fraction) {
    const Trace* trace = &end->trace;
#if TRACES_DERIVATIVE
    // The distance to the set is |z| ln|z| / |z'|, and z / z' points away from it.
    const real slope_norm = trace->x * trace->x + trace->y * trace->y + 1e-30f;
#endif
#if COLORING == COLORING_distance
    // 1 on the set, and falling to 0 far from it.
    const real log2_distance = 0.5f * (log2_norm - log2_of(slope_norm)) +
                               log2_of(0.5f * M_LN2_F * log2_norm) - TO_REAL(trace->exponent);
    return rsqrt(1 + 1.5f * exp2_of(clamp(log2_distance, -30.0f, 30.0f)));
#elif COLORING == COLORING_relief
    // The cosine between the slope and the light.
    const real away_x = end->x * trace->x + end->y * trace->y;
    const real away_y = end->y * trace->x - end->x * trace->y;
    return (away_y - away_x) * rsqrt(2 * norm) * rsqrt(slope_norm);
#else
    return trace->y + (trace->x - trace->y) * within(fraction, 0, 1);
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

INLINE Sample measure(const FrameParams* frame, const Tables* tables, const Outcome* end) {
    const real norm = end->x * end->x + end->y * end->y;
    const real log2_norm = log2_of(norm);
    const real fraction = 5 - log2_of(log2_norm);  // 1 - log2(ln|z| / ln 256)
    Sample sample = {end->count, fraction, coloring_value(end, norm, log2_norm, fraction)};
#if SHADE_INTERIOR || TRACES_NEAREST
    const Sample interior = interior_sample(frame, tables, end);
    sample.fraction = end->count < 0 ? interior.fraction : sample.fraction;
    sample.value = end->count < 0 ? interior.value : sample.value;
#endif
    return sample;
}
