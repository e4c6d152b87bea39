// The state of a point of a deep view, and what all its kinds of step share.

#include "scaled.cl"

// An offset is kept as mantissa and exponent while its exponent is at most TINY_EXPONENT, and goes
// back to that form when its square falls below TINY_AGAIN_NORM. In between the exponent is 0.
#define TINY_EXPONENT (-24)
#define TINY_AGAIN_NORM 0x1p-80f

// In place of an index: the orbit has ended, or goes on in plain floats.
#define NO_REFERENCE (-1)

// Blocks of plain steps leave no trace.
#define FINISHES_PLAIN                                                                 \
    ((COLORING == COLORING_smooth || COLORING == COLORING_bands) && !SHADE_INTERIOR && \
     !TRACES_NEAREST)

typedef struct {
    Scaled d;           // The offset from the reference; with none, the point itself.
    real low_x, low_y;  // The rest of a wide offset.
    whole index;        // Into the buffer of points, which holds both reference orbits.
    whole count;
    mask running;
    Trace trace;
} Orbit;

// For each lane, the four words of one entry of a table.
typedef struct {
    whole a, b, c, d;
} Words;

INLINE Words words_at(global const int4* table, whole index) {
#if LANES == 1
    const int4 entry = table[index];
    return (Words){entry.x, entry.y, entry.z, entry.w};
#else
    const int16 p = (int16)(table[index.s0], table[index.s1], table[index.s2], table[index.s3]);
    const int16 q = (int16)(table[index.s4], table[index.s5], table[index.s6], table[index.s7]);
    const int16 r = (int16)(table[index.s8], table[index.s9], table[index.sa], table[index.sb]);
    const int16 s = (int16)(table[index.sc], table[index.sd], table[index.se], table[index.sf]);
    return (Words){
        (int16)(p.s048c, q.s048c, r.s048c, s.s048c), (int16)(p.s159d, q.s159d, r.s159d, s.s159d),
        (int16)(p.s26ae, q.s26ae, r.s26ae, s.s26ae), (int16)(p.s37bf, q.s37bf, r.s37bf, s.s37bf)};
#endif
}

typedef struct {
    real high_x, high_y, low_x, low_y;
} PointLanes;

typedef struct {
    Scaled factor;
    whole radius;
} SkipLanes;

INLINE PointLanes points_at(const Tables* tables, mask active, whole index) {
    const Words words = words_at((global const int4*)tables->points, active ? index : (whole)0);
    return (PointLanes){AS_REAL(words.a), AS_REAL(words.b), AS_REAL(words.c), AS_REAL(words.d)};
}

// The skips form a binary tree in order. The factor of a single step is 2Z.
INLINE SkipLanes skips_at(const Tables* tables, mask active, whole index, int length) {
    const whole entry = active ? 2 * index + (length - 1) : (whole)0;
    const Words words = words_at((global const int4*)tables->skips, entry);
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

// The lanes of `active` have come to (x, y). Returns those that go on. One that only waits at the
// limit is left as it was, and comes here again if the limit is raised.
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
