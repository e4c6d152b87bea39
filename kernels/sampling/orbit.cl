// What every kind of iteration shares. Each iterate_*.cl defines, in its own way:
//
//   Orbit      the state of one pack of points, with at least the mask `running`
//   start      the orbits of the points so many pixels right of and above the frame's middle
//   advance    at most so many more steps for all of a work item's packs
//   outcome    what became of a pack, once it has stopped running

#include "common/lanes.cl"
#include "common/quick_math.cl"
#include "formulas/formula_table.h"
#include "sampling/inside.cl"

#define ESCAPE_NORM 65536.0f
#define RING_ROUNDS 400
// Fractint does not test the starting point, nor the next where it does not count that.
#define FIRST_BAILOUT_STEP (1 + UNCOUNTED_STEPS)

typedef struct {
    global const TrappingDisc* discs;
    global const FormulaTable* formula;
    global const OrbitPoint* points;
    global const int4* bla_entries;  // See BlaLayout.
    global Status* status;
} Tables;

typedef struct {
    whole count;    // Or NO_ESCAPE, UNFINISHED or UNKNOWN.
    real x, y;      // The last point.
    real fraction;  // What the smooth count adds.
    // The point whose derivative the trace has, and which grows without bound; as a rule the last.
    real far_x, far_y, log2_norm;
    real basin;  // See sample.cl.
    Trace trace;
    // For the interior's colour, where each orbit finds a cycle of its own: a hue that tells which
    // cycle that is, and how late the orbit got there.
    real cycle_hue, lateness;
    real log2_shrinking;  // By which the far point's norm was brought within a float's range.
} Outcome;

INLINE Outcome power_outcome(whole count, real x, real y, Trace trace) {
    const real log2_norm = log2_of(x * x + y * y);
    // 1 - log_n(ln|z| / ln 256)
    const float rate = POWER == 2 ? 1 : 1 / log2((float)POWER);
    const real fraction = (1 + 4 * rate) - rate * log2_of(log2_norm);
    return (Outcome){count, x, y, fraction, x, y, log2_norm, 0, trace};
}

// The tuned kernels move the count of a trapped orbit here, beyond any limit.
#define TRAPPED_COUNT (1 << 30)

INLINE whole count_within_limit(const FrameParams* frame, whole count) {
    const whole stayed = count >= TRAPPED_COUNT ? (whole)NO_ESCAPE : (whole)UNFINISHED;
    return count > frame->limit ? stayed : count;
}

// For an orbit that has stopped without escaping.
INLINE whole count_of_stay(const Trace* trace) {
    mask stays = trace->settled >= 0;
#if SHADE_INTERIOR
    stays = stays | (trace->nearest_norm < NEVER_NEAR);
#endif
    return stays ? (whole)NO_ESCAPE : (whole)UNFINISHED;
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

INLINE void take_step_each(real* x, real* y, real cx, real cy) {
    const Plain next = stepped((Plain){*x, *y}, (Plain){cx, cy});
    *x = next.x;
    *y = next.y;
}

INLINE void take_step(real* x, real* y, Pair c) {
    take_step_each(x, y, (real)c.x, (real)c.y);
}

INLINE void plane_position(const FrameParams* frame, real right, real up, real* x, real* y) {
    *x = frame->center.x + (frame->right.x * right + frame->up.x * up);
    *y = frame->center.y + (frame->right.y * right + frame->up.y * up);
}

// From a position in the tile, in pixels from its top left corner, to what `start` takes.
INLINE real right_of_middle(const Layout* layout, real x) {
    return x + (layout->tile_x - 0.5f * layout->frame_width);
}

INLINE real above_middle(const Layout* layout, real y) {
    return (0.5f * layout->frame_height - layout->tile_y) - y;
}

// The squared distance from a disc's centre, over its squared radius.
INLINE real disc_depth(TrappingDisc disc, real x, real y) {
    x -= disc.center.x;
    y -= disc.center.y;
    return (x * x + y * y) / disc.radius_squared;
}

INLINE mask in_disc(TrappingDisc disc, real x, real y) {
    x -= disc.center.x;
    y -= disc.center.y;
    return x * x + y * y < disc.radius_squared;
}

// The lanes of `active` that have come to (x, y) at step `count`, and need not be followed further.
// See dynamics/neutral_trap.hpp.
INLINE mask is_trapped(const FrameParams* frame, TrappingDisc disc, Trace* trace, mask active,
                       real x, real y, whole count) {
    const mask inside = active & in_disc(disc, x, y);
#if SHADE_INTERIOR
    const Neutral* neutral = &frame->neutral;
    x -= disc.center.x;
    y -= disc.center.y;
    if (neutral->kind == PETAL) {
        const real along = x * neutral->direction.x + y * neutral->direction.y;
        return inside & (along > neutral->least_cosine * sqrt(x * x + y * y));
    }
    if (neutral->kind == RINGS) {
        // A ring is known by its point nearest the centre.
        trace->nearest_step =
            inside & (trace->nearest_norm == NEVER_NEAR) ? count : trace->nearest_step;
        trace->nearest_norm =
            inside ? fmin(trace->nearest_norm, x * x + y * y) : trace->nearest_norm;
        return active & (trace->nearest_norm < NEVER_NEAR) &
               (count - trace->nearest_step > RING_ROUNDS * frame->period);
    }
#endif
    return inside;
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
