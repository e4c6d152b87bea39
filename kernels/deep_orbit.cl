// The state of a point of a deep view, and what all its kinds of step share.

#include "look_up.cl"
#include "scaled.cl"

// An offset is kept as mantissa and exponent while its exponent is at most TINY_EXPONENT, and goes
// back to that form when its square falls below TINY_AGAIN_NORM. In between the exponent is 0.
#define TINY_EXPONENT (-24)
#define TINY_AGAIN_NORM 0x1p-80f

// In place of an index: the orbit has ended, or goes on alone.
#define NO_REFERENCE (-1)

// Blocks of plain steps leave no trace.
#define FINISHES_PLAIN                                                                 \
    ((COLORING == COLORING_smooth || COLORING == COLORING_bands) && !SHADE_INTERIOR && \
     !TRACES_NEAREST)

typedef struct {
    Scaled d;           // The offset from the reference; with none, the point itself.
    real low_x, low_y;  // The rest of d, for a slow seed.
    whole index;        // Into the buffer of points, which holds both reference orbits.
    whole count;
    mask running;
    Trace trace;
} Orbit;

typedef struct {
    real high_x, high_y, low_x, low_y;
} PointLanes;

typedef struct {
    Scaled factor;
    whole radius;
} SkipLanes;

INLINE PointLanes points_at(const Tables* tables, mask active, whole index) {
    const Words words = words_at((global const int4*)tables->points, active, index);
    return (PointLanes){AS_REAL(words.a), AS_REAL(words.b), AS_REAL(words.c), AS_REAL(words.d)};
}

// The skips form a binary tree in order. The factor of a single step is 2Z.
INLINE SkipLanes skips_at(const Tables* tables, mask active, whole index, int length) {
    const whole entry = 2 * index + (length - 1);
    const Words words = words_at((global const int4*)tables->skips, active, entry);
    return (SkipLanes){{AS_REAL(words.a), AS_REAL(words.b), words.c}, words.d};
}

INLINE mask at_last_point(const FrameParams* frame, whole index) {
    return (index == frame->deep.view_orbit.last) | (index == frame->deep.critical_orbit.last);
}

// Reports a tiny offset that outlives its reference.
INLINE void check_precision(const FrameParams* frame, const Tables* tables, mask tiny,
                            whole index) {
    const OrbitRange view = frame->deep.view_orbit, critical = frame->deep.critical_orbit;
    const mask lost = (index == (view.cut_short ? view.last : -2)) |
                      (index == (critical.cut_short ? critical.last : -2));
    if (ANY(tiny & lost)) {
        tables->status->lost_precision = 1;
    }
}

INLINE void leave_reference(Orbit* orbit, mask leaving, real x, real y) {
    orbit->d = either(leaving, (Scaled){x, y, 0}, orbit->d);
    orbit->index = leaving ? (whole)NO_REFERENCE : orbit->index;
}

// The lanes of `active` have come to (x, y). Returns those that go on.
INLINE mask arrive(Orbit* orbit, const FrameParams* frame, TrapDisc disc, mask active, mask tiny,
                   real x, real y) {
    const mask in_time = active & (orbit->count <= frame->limit);
    const mask trapped = in_time & in_disc(disc, x, y);
    const mask ended = trapped | (in_time & !survives(frame, x, y, orbit->count));
    const mask going = active & !ended & (orbit->count < frame->limit);
    trace_nearest(&orbit->trace, in_time & (orbit->count > 0), x, y, orbit->count);
    trace_visit(&orbit->trace, (ended | going) & !tiny & (orbit->count > 0), x, y);
    const mask stopping = active & !going;
    if (ANY(stopping)) {
        leave_reference(orbit, ended, x, y);
        orbit->trace.settled = trapped ? orbit->count : orbit->trace.settled;
        orbit->running = orbit->running & !stopping;
    }
    return going;
}
