// What a colouring gathers along an orbit. Averages and minima forget old steps, so that the
// thousands which all pixels of a deep view share do not drown the few that differ.

#define TRACES_DERIVATIVE (COLORING == COLORING_distance || COLORING == COLORING_relief)

// A distance of 1 is a pixel of a frame this tall, so that lines scale with the picture.
#define NOMINAL_HEIGHT 1080.0f

typedef struct {
    real x, y;  // The derivative; or for stripes and traps, the value now and one step ago.
    whole exponent;
    whole settled;  // The step at which the orbit entered the trap, or NO_ESCAPE.
#if TRACES_NEAREST
    real nearest_norm;  // Of the point nearest 0, from the first step on.
    whole nearest_step;
#endif
} Trace;

// In units of 2^frame->exponent.
INLINE Pair nominal_pixel(const FrameParams* frame) {
    const float pixels = frame->layout.frame_height / NOMINAL_HEIGHT;
    return (Pair){frame->step.x * pixels, frame->step.y * pixels};
}

INLINE Trace start_trace(const FrameParams* frame) {
    Trace trace;
    trace.exponent = frame->exponent;
    trace.settled = -1;
#if TRACES_DERIVATIVE
    trace.x = nominal_pixel(frame).x;
    trace.y = nominal_pixel(frame).y;
#else
    trace.x = trace.y = 0.5f;
#endif
#if TRACES_NEAREST
    trace.nearest_norm = 1e10f;
    trace.nearest_step = 0;
#endif
    return trace;
}

// Multiplies the derivative by (x + iy) 2^exponent in the lanes of `active`.
INLINE void trace_factor(Trace* trace, mask active, real x, real y, whole exponent) {
#if TRACES_DERIVATIVE
    const real new_x = trace->x * x - trace->y * y;
    const real new_y = trace->x * y + trace->y * x;
    const real size = fabs(new_x) + fabs(new_y);
    const mask large = size > 0x1p20f;
    const mask small = size < 0x1p-20f;
    const real scale = large ? (real)0x1p-20f : small ? (real)0x1p20f : (real)1;
    const whole shift = large ? (whole)20 : small ? (whole)-20 : (whole)0;
    trace->x = active ? new_x * scale : trace->x;
    trace->y = active ? new_y * scale : trace->y;
    trace->exponent =
        active ? max(trace->exponent + shift + exponent, (whole)(NO_RADIUS / 2)) : trace->exponent;
#endif
}

INLINE void trace_nearest(Trace* trace, mask active, real x, real y, whole step) {
#if TRACES_NEAREST
    const real norm = x * x + y * y;
    const mask nearer = active & (norm < trace->nearest_norm);
    trace->nearest_norm = nearer ? norm : trace->nearest_norm;
    trace->nearest_step = nearer ? step : trace->nearest_step;
#endif
}

// Notes that an orbit has come to (x, y). Every measure is the same for -z.
INLINE void trace_visit(Trace* trace, mask active, real x, real y) {
#if COLORING == COLORING_stripes || COLORING == COLORING_trap
    const real norm = x * x + y * y + 1e-30f;
#if COLORING == COLORING_stripes
    const real sin_4_angle = 4 * (x * y / norm) * ((x * x - y * y) / norm);
    const real value = trace->x + 0.12f * (0.5f + 0.5f * sin_4_angle - trace->x);
#else
    const real to_axes = fmin(fabs(x), fabs(y)) + 0.02f * norm;
    const real value = fmin(fmin(trace->x * 1.1f + 0.002f, to_axes), 0.5f);
#endif
    trace->y = active ? trace->x : trace->y;
    trace->x = active ? value : trace->x;
#endif
}
