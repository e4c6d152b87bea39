// What every kind of iteration shares. Each iterate_*.cl defines, in its own way:
//
//   Orbit      the state of one pack of points, with at least the mask `running`
//   start      the orbits of the points so many pixels right of and above the frame's middle
//   advance    at most so many more steps for all of a work item's packs
//   outcome    what became of a pack, once it has stopped running

#include "lanes.cl"
#include "params.h"
#include "quick_math.cl"
#include "trace.cl"

#define ESCAPE_NORM 65536.0f
#define FIRST_BAILOUT_STEP 2  // Fractint tests neither the starting point nor the next.

typedef struct {
    global const TrapDisc* discs;
    global const OrbitPoint* points;
    global const Skip* skips;
    global Status* status;
} Tables;

typedef struct {
    whole count;     // Or NO_ESCAPE, or UNFINISHED.
    real x, y;       // The last point. See measure.cl for one that stays in the parameter plane.
    real log2_norm;  // Of the point at which z^2 + c would have overshot as far.
    Trace trace;
} Outcome;

INLINE Outcome quadratic_outcome(whole count, real x, real y, Trace trace) {
    return (Outcome){count, x, y, log2_of(x * x + y * y), trace};
}

// The tuned kernels move the count of a trapped orbit here, beyond any limit.
#define TRAPPED_COUNT (1 << 30)

INLINE whole count_within_limit(const FrameParams* frame, whole count) {
    const whole stayed = count >= TRAPPED_COUNT ? (whole)NO_ESCAPE : (whole)UNFINISHED;
    return count > frame->limit ? stayed : count;
}

// For an orbit that has stopped without escaping.
INLINE whole count_of_stay(const Trace* trace) {
    return trace->settled >= 0 ? (whole)NO_ESCAPE : (whole)UNFINISHED;
}

// False for NaN too, which an orbit reaches soon after it overflows.
INLINE mask bounded(const FrameParams* frame, real x, real y) {
#if ENTRIES
    return x * x + y * y < frame->bailout;
#else
    return x * x + y * y <= ESCAPE_NORM;
#endif
}

// Whether an orbit that is at (x, y) after `count` steps goes on. This differs from `bounded` only
// if orbits can come back from beyond the bailout, and the tuned kernels are then not used.
INLINE mask survives(const FrameParams* frame, real x, real y, whole count) {
#if ENTRIES
    return bounded(frame, x, y) | (count < FIRST_BAILOUT_STEP);
#else
    return bounded(frame, x, y);
#endif
}

// Written as a * b + c, not fma(), which some drivers emulate.
INLINE void square_and_add_each(real* x, real* y, real cx, real cy) {
    const real twice_x = *x + *x;
    *x = *x * *x + (cx - *y * *y);
    *y = twice_x * *y + cy;
}

INLINE void square_and_add(real* x, real* y, Pair c) {
    square_and_add_each(x, y, (real)c.x, (real)c.y);
}

INLINE void plane_position(const FrameParams* frame, real right, real up, real* x, real* y) {
    *x = frame->center.x + (frame->step.x * right - frame->step.y * up);
    *y = frame->center.y + (frame->step.y * right + frame->step.x * up);
}

// From a position in the tile, in pixels from its top left corner, to what `start` takes.
INLINE real right_of_middle(const Layout* layout, real x) {
    return x + (layout->tile_x - 0.5f * layout->frame_width);
}

INLINE real above_middle(const Layout* layout, real y) {
    return (0.5f * layout->frame_height - layout->tile_y) - y;
}

// The squared distance from a disc's centre, over its squared radius.
INLINE real disc_depth(TrapDisc disc, real x, real y) {
    x -= disc.center.x;
    y -= disc.center.y;
    return (x * x + y * y) / disc.radius_squared;
}

INLINE mask in_disc(TrapDisc disc, real x, real y) {
    x -= disc.center.x;
    y -= disc.center.y;
    return x * x + y * y < disc.radius_squared;
}

// The tuned kernels look only once a block, when an orbit may be at any point of the cycle.
INLINE mask in_any_disc(const FrameParams* frame, const Tables* tables, real x, real y) {
    mask inside = 0;
#pragma unroll 1
    for (int disc = 0; disc < frame->disc_count; ++disc) {
        inside |= in_disc(tables->discs[disc], x, y);
    }
    return inside;
}
