// What colourings gather along an orbit: its derivative, and one orbit accumulator for each
// frequency of stripes and each orbit trap. Averages and minima forget old steps, so that the
// thousands which all pixels of a deep view share do not drown the few that differ.

#include "entries/visits.cl"

#define TRACES_DERIVATIVE (KEEPS_DISTANCE || KEEPS_SLOPE)
#define ACCUMULATORS (STRIPES + TRAPS)
// A step that is not analytic has another derivative for each direction.
#define TWO_SLOPES (TRACES_DERIVATIVE && (FOLDS || !IS_POWER))
#define NEVER_NEAR 1e10f

typedef struct {
    real x, y;  // The derivative, for a pixel to the right.
#if TWO_SLOPES
    real up_x, up_y;
#endif
    whole exponent;
    whole settled;  // The step at which the orbit entered the trap; or -1, or UNKNOWN.
#if SHADE_INTERIOR
    real nearest_norm;  // Of the point nearest the middle of a Siegel disc. See `is_trapped`.
    whole nearest_step;
#endif
#if VISITS_POINTS
    Visits visits;
#endif
#if ACCUMULATORS
    real now[ACCUMULATORS],
        before[ACCUMULATORS];  // Each accumulator's value, and that of one step ago.
#endif
} Trace;

// A step of the frame, as it would be in a picture of NOMINAL_HEIGHT. In units of
// 2^frame->exponent.
INLINE Pair nominal(const FrameParams* frame, Pair step) {
    return (Pair){step.x * frame->nominal_pixel, step.y * frame->nominal_pixel};
}

INLINE Trace start_trace(const FrameParams* frame) {
    Trace trace;
    trace.exponent = frame->exponent;
    trace.settled = -1;
    trace.x = nominal(frame, frame->right).x;
    trace.y = nominal(frame, frame->right).y;
#if TWO_SLOPES
    trace.up_x = nominal(frame, frame->up).x;
    trace.up_y = nominal(frame, frame->up).y;
#endif
#if ACCUMULATORS
    UNROLLED for (int accumulator = 0; accumulator < ACCUMULATORS; ++accumulator) {
        trace.now[accumulator] = trace.before[accumulator] = 0.5f;
    }
#endif
#if SHADE_INTERIOR
    trace.nearest_norm = NEVER_NEAR;
    trace.nearest_step = 0;
#endif
#if VISITS_POINTS
    trace.visits = start_visits();
#endif
    return trace;
}

// Multiplies the derivative by (x + iy) 2^exponent in the lanes of `active`.
INLINE void trace_factor(Trace* trace, mask active, real x, real y, whole exponent) {
#if TRACES_DERIVATIVE
    const real new_x = trace->x * x - trace->y * y;
    const real new_y = trace->x * y + trace->y * x;
    real size = fabs(new_x) + fabs(new_y);
#if TWO_SLOPES
    const Plain up = times((Plain){trace->up_x, trace->up_y}, (Plain){x, y});
    size += fabs(up.x) + fabs(up.y);
#endif
    const mask large = size > 0x1p20f;
    const mask small = size < 0x1p-20f;
    const real scale = large ? (real)0x1p-20f : small ? (real)0x1p20f : (real)1;
    const whole shift = large ? (whole)20 : small ? (whole)-20 : (whole)0;
    trace->x = active ? new_x * scale : trace->x;
    trace->y = active ? new_y * scale : trace->y;
#if TWO_SLOPES
    trace->up_x = active ? up.x * scale : trace->up_x;
    trace->up_y = active ? up.y * scale : trace->up_y;
#endif
    trace->exponent =
        active ? max(trace->exponent + shift + exponent, (whole)(NO_RADIUS / 2)) : trace->exponent;
#endif
}

// Multiplies each part of the derivative by its sign.
INLINE void trace_fold(Trace* trace, mask active, Plain signs) {
#if TWO_SLOPES
    trace->x = active ? trace->x * signs.x : trace->x;
    trace->y = active ? trace->y * signs.y : trace->y;
    trace->up_x = active ? trace->up_x * signs.x : trace->up_x;
    trace->up_y = active ? trace->up_y * signs.y : trace->up_y;
#endif
}

// Takes the derivative through a power's step from z.
INLINE void trace_step(Trace* trace, mask active, Plain z) {
    const Plain slope = half_slope(z);
    trace_fold(trace, active, fold_signs(z));
    trace_factor(trace, active, slope.x, slope.y, 1);
}

// The derivative that an analytic step in an undistorted view would need, for |z| to grow as it
// does in each direction of the frame.
INLINE Plain analytic_slope(const Trace* trace, const FrameParams* frame, Plain z) {
    const Plain right = {trace->x, trace->y};
#if TWO_SLOPES
    const Plain up = {trace->up_x, trace->up_y};
#else
    const Pair ratio = frame->up_over_right;
    if (ratio.x == 0 && ratio.y == 1) {
        return right;
    }
    const Plain up = times(right, (Plain){(real)ratio.x, (real)ratio.y});
#endif
    const real to_unit = rsqrt(z.x * z.x + z.y * z.y);
    const Plain unit = {z.x * to_unit, z.y * to_unit};
    return times(unit,
                 (Plain){unit.x * right.x + unit.y * right.y, -(unit.x * up.x + unit.y * up.y)});
}

// Only a formula's kernels tell where an orbit starts.
INLINE void trace_first_point(Trace* trace, mask lanes, Plain z) {
#if VISITS_POINTS
    trace->visits.last.x = lanes ? z.x : trace->visits.last.x;
    trace->visits.last.y = lanes ? z.y : trace->visits.last.y;
#endif
}

INLINE void trace_point(Trace* trace, const FrameParams* frame, mask active, real x, real y,
                        whole step) {
#if VISITS_POINTS
    visit(&trace->visits, &frame->entries, active, (Plain){x, y}, step);
#endif
}

// The sine of `frequency` times the angle of the unit vector (x, y), for a frequency below 16.
INLINE real sine_of_multiple(int frequency, real x, real y) {
    real cosine = 1, sine = 0;
    UNROLLED for (int bit = 1; bit < 16; bit *= 2) {
        if (frequency & bit) {
            const real turned = cosine * x - sine * y;
            sine = cosine * y + sine * x;
            cosine = turned;
        }
        const real twice_x = x + x;
        x = x * x - y * y;
        y = twice_x * y;
    }
    return sine;
}

INLINE real distance_from_trap(OrbitTrap trap, real x, real y) {
    x = fabs(x - trap.place.x);
    y = fabs(y - trap.place.y);
    switch (trap.shape) {
        case TRAP_cross: return fmin(x, y);
        case TRAP_line: return y;
        case TRAP_square: return fabs(fmax(x, y) - trap.size);
        default: return fabs(sqrt(x * x + y * y) - trap.size);  // A point is a ring of no size.
    }
}

// Notes that an orbit has come to (x, y). Its start is left out, so z and -z get the same values.
INLINE void accumulate(Trace* trace, const FrameParams* frame, mask active, real x, real y) {
#if ACCUMULATORS
    const real norm = x * x + y * y + 1e-30f;
    const real to_unit = rsqrt(norm);
    UNROLLED for (int index = 0; index < ACCUMULATORS; ++index) {
        const real last = trace->now[index];
        real value;
        if (index < STRIPES) {
            const real sine =
                sine_of_multiple(frame->stripe_frequencies[index], x * to_unit, y * to_unit);
            value = last + 0.12f * (0.5f + 0.5f * sine - last);
        } else {
            const real distance =
                distance_from_trap(frame->traps[index - STRIPES], x, y) + 0.02f * norm;
            value = fmin(fmin(last * 1.1f + 0.002f, distance), 0.5f);
        }
        trace->before[index] = active ? last : trace->before[index];
        trace->now[index] = active ? value : last;
    }
#endif
}
