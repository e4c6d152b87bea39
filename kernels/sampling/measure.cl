// From the outcome of an orbit to its sample. The host puts orbit.cl in front of this file.

#include "entries/index.cl"
#include "sampling/retrace.cl"
#include "sampling/sample.cl"

typedef struct {
    whole count;
    real fraction;
    real values[VALUES + 1];  // The last is unused, since an array cannot be empty.
} Measured;

// In the order of render/measures.hpp.
INLINE void measure_values(const FrameParams* frame, const Outcome* end, real fraction,
                           real* values) {
    const Trace* trace = &end->trace;
    const Plain far = {end->far_x, end->far_y}, slope = analytic_slope(trace, frame, far);
    const real slope_norm = slope.x * slope.x + slope.y * slope.y + 1e-30f;
#if KEEPS_DISTANCE
    // log2 of the distance to the set, which is |z| ln|z| / |z'|.
    *values++ = 0.5f * (end->log2_norm - log2_of(slope_norm)) +
                log2_of(0.5f * M_LN2_F * end->log2_norm) - TO_REAL(trace->exponent);
#endif
#if KEEPS_SLOPE
    // z / z' points away from the set.
    const real to_unit = rsqrt(far.x * far.x + far.y * far.y) * rsqrt(slope_norm);
    *values++ = (far.x * slope.x + far.y * slope.y) * to_unit;
    *values++ = (far.y * slope.x - far.x * slope.y) * to_unit;
#endif
#if KEEPS_END
    *values++ = end->x;
    *values++ = end->y;
#endif
#if ACCUMULATORS
    UNROLLED for (int accumulator = 0; accumulator < ACCUMULATORS; ++accumulator) {
        const real before = trace->before[accumulator];
        *values++ = before + (trace->now[accumulator] - before) * within(fraction, 0, 1);
    }
#endif
}

#if SHADE_INTERIOR && (!IS_POWER || PARAMETER_PLANE)
INLINE Sample interior_sample(const FrameParams* frame, const Tables* tables, const Outcome* end) {
    return (Sample){end->count, end->cycle_hue, end->lateness};
}
#elif SHADE_INTERIOR
// How many rounds an orbit is behind that of 0 comes in place of the halvings.
INLINE real petal_value(const FrameParams* frame, TrappingDisc disc, const Outcome* end) {
    const Neutral* neutral = &frame->neutral;
    const Plain turned = times((Plain){end->x - disc.center.x, end->y - disc.center.y},
                               (Plain){(real)neutral->direction.x, (real)-neutral->direction.y});
    const real closing = exp2_of(fmin(
        -0.5f * neutral->petals * log2_of(fmax(disc_depth(disc, end->x, end->y), 1e-30f)), 30.0f));
    const real rounds_ahead =
        neutral->rim_rounds *
        (closing * cos((float)neutral->petals * atan2(turned.y, turned.x)) - 1);
    const real behind =
        TO_REAL(end->trace.settled) / frame->period - neutral->critical_rounds - rounds_ahead;
    return fmax(14 + 5 * asinh(behind), 0.0f);
}

// Which point of the cycle the orbit follows, in turns, and how often its distance has halved on
// the way there.
INLINE Sample interior_sample(const FrameParams* frame, const Tables* tables, const Outcome* end) {
    if (frame->neutral.kind == PETAL) {
        return (Sample){end->count, TO_REAL(end->trace.settled % frame->period) / frame->period,
                        petal_value(frame, tables->discs[0], end)};
    }
    if (frame->neutral.kind == RINGS) {
        const real ring = sqrt(end->trace.nearest_norm / tables->discs[0].radius_squared);
        const real phase = TO_REAL(end->trace.nearest_step % frame->period) / frame->period;
        return (Sample){end->count, phase + 0.5f * ring, 8 + 10 * ring - 6 * cospi(16 * ring)};
    }
    const real depth = fmax(disc_depth(tables->discs[0], end->x, end->y), 1e-30f);
    const real early = fmin(-0.5f * log2_of(depth) * frame->settle_rate, 1.0f);
    const real periods = TO_REAL(end->trace.settled) / frame->period - early;
    return (Sample){end->count, TO_REAL(end->trace.settled % frame->period) / frame->period,
                    fmax(periods, 0.0f) / frame->settle_rate};
}
#endif

#if RICH_INSIDE
INLINE void measure_inside(Measured* found, const Orbit* orbit, const FrameParams* frame,
                           const Tables* tables, real right, real up) {
    // An orbit that is only paused will be measured again.
    const mask stays = (found->count < 0) & !orbit->running;
    if (!ANY(stays)) {
        return;
    }
    const Inside inside = inside_of(orbit, frame, tables, stays, right, up);
    real values[VALUES + 1];
    inside_values(&inside, values);
    found->fraction = stays ? lateness_of(&inside) : found->fraction;
    UNROLLED for (int value = 0; value < VALUES - KEEPS_BASIN; ++value) {
        found->values[value] = stays ? values[value] : found->values[value];
    }
}
#endif

// `right` and `up` are what the orbit was started with.
INLINE Measured measure(const Orbit* orbit, const FrameParams* frame, const Tables* tables,
                        real right, real up) {
    const Outcome end = outcome(*orbit, frame, tables);
    Measured found = {end.count, end.fraction};
    measure_values(frame, &end, found.fraction, found.values);
#if RICH_INSIDE
    measure_inside(&found, orbit, frame, tables, right, up);
#endif
#if KEEPS_INDEX
    found.values[0] = index_of(&frame->entries, &end);
#endif
#if SHADE_INTERIOR
    // Every layer finds the interior's value in place of its own.
    const Sample interior = interior_sample(frame, tables, &end);
    const mask stays = KEEPS_INDEX ? end.count == NO_ESCAPE : end.count < 0;
    found.fraction = stays ? interior.fraction : found.fraction;
    UNROLLED for (int value = 0; value < VALUES; ++value) {
        found.values[value] = stays ? interior.value : found.values[value];
    }
#endif
#if KEEPS_BASIN
    found.values[VALUES - 1] = end.basin;
#endif
    return found;
}
