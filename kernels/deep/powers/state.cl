// The state of a point of a power's deep view, and what all its kinds of step share.

#include "deep/bla.cl"

// In place of an index: the orbit has ended, or goes on alone.
#define NO_REFERENCE (-1)

// Blocks of plain steps leave no trace.
#define FINISHES_PLAIN \
    (!TRACES_DERIVATIVE && !ACCUMULATORS && !SHADE_INTERIOR && !VISITS_POINTS && !TRACES_INSIDE)

// A block of bare steps would pass into a leap without a walk.
#define TAKES_BARE_BLOCKS (FINISHES_PLAIN && !WALKS)

// The parameter plane needs float-float only in a view that is drawn far out of shape, or to walk.
#define MAY_BE_FLOAT_FLOAT (!PARAMETER_PLANE || FLOAT_FLOAT_START)
#define HAS_LOW_PARTS (MAY_BE_FLOAT_FLOAT || WALKS)

typedef struct {
    FloatExp d;  // The offset from the reference; with none, the point itself.
#if HAS_LOW_PARTS
    real low_x, low_y;  // The low parts of d's mantissa.
#endif
#if !MAY_BE_FLOAT_FLOAT
    real landmark_x, landmark_y;  // An earlier point, to which a cycle would come back.
#endif
    whole index;  // Into the buffer of points, which holds both reference orbits.
    whole count;
    mask running;
    Trace trace;
#if TRACES_INSIDE
    Inside inside;
#endif
#if PARAMETER_PLANE
    FloatExp seed;  // Its offset from the reference's.
#if FLOAT_FLOAT_START
    real seed_low_x, seed_low_y;
#endif
    real slope;  // The squared derivative by z is slope 2^slope_exponent.
    whole slope_exponent;
#endif
} Orbit;

#include "deep/powers/parameter_plane.cl"

typedef struct {
    real high_x, high_y, low_x, low_y;
} PointLanes;

typedef struct {
    real x, y;
    whole x_exponent, y_exponent;
} PartLanes;

INLINE PointLanes points_at(const Tables* tables, mask active, whole index) {
    const Words words = words_at((global const int4*)tables->points, active, index);
    return (PointLanes){AS_REAL(words.a), AS_REAL(words.b), AS_REAL(words.c), AS_REAL(words.d)};
}

// The two parts of Z, for a fold.
INLINE PartLanes parts_at(const FrameParams* frame, const Tables* tables, mask active,
                          whole index) {
    const Words words =
        words_at(tables->bla_entries, active, frame->deep.tables.first_record + index);
    return (PartLanes){AS_REAL(words.a), AS_REAL(words.b), words.c, words.d};
}

// The reference orbit that has that entry.
INLINE whole first_of_orbit(const FrameParams* frame, whole index) {
    const int critical = frame->deep.critical_orbit.first;
    return index >= critical ? (whole)critical : (whole)0;
}

INLINE mask at_last_point(const FrameParams* frame, whole index) {
    return (index == frame->deep.view_orbit.last) | (index == frame->deep.critical_orbit.last);
}

// Returns the lanes of `active` that end with their reference. Either it has found a cycle, and
// then they stay, or it was cut short, and the fate of those that `need` it is not known.
INLINE mask settle_at_end(Orbit* orbit, const FrameParams* frame, const Tables* tables, mask active,
                          mask need) {
    if (!ANY(active & at_last_point(frame, orbit->index))) {
        return 0;
    }
    const OrbitRange view = frame->deep.view_orbit, critical = frame->deep.critical_orbit;
    const mask ends_view = active & (orbit->index == view.last);
    const mask ends_critical = active & (orbit->index == critical.last);
    const mask lost = need & ((view.cut_short ? ends_view : (mask)0) |
                              (critical.cut_short ? ends_critical : (mask)0));
    if (ANY(lost)) {
        tables->status->unknown = 1;
    }
    const whole size =
        larger_of(orbit->d.exponent + shared_exponent(orbit->d.x, orbit->d.y), ZERO_EXPONENT);
    const mask trapped = (ends_view & (size <= view.trap_exponent)) |
                         (ends_critical & (size <= critical.trap_exponent));
    const mask stays = NEEDS_LAST_POINT(frame) ? !EVERY_LANE : trapped;
    orbit->trace.settled = stays ? orbit->count : lost ? (whole)UNKNOWN : orbit->trace.settled;
    orbit->running = orbit->running & !(stays | lost);
    return stays | lost;
}

INLINE void leave_reference(Orbit* orbit, mask leaving, real x, real y) {
    orbit->d = either(leaving, (FloatExp){x, y, 0}, orbit->d);
    orbit->index = leaving ? (whole)NO_REFERENCE : orbit->index;
}

// The lanes of `active` have come to (x, y). Returns those that go on.
INLINE mask arrive(Orbit* orbit, const FrameParams* frame, TrappingDisc disc, mask active,
                   mask tiny, real x, real y) {
    const mask in_time = active & (orbit->count <= frame->limit);
#if PARAMETER_PLANE
    const mask trapped = NEEDS_LAST_POINT(frame) ? !EVERY_LANE : in_time & is_attracted(orbit);
#else
    const mask trapped = is_trapped(frame, disc, &orbit->trace, in_time, x, y, orbit->count);
#endif
    const mask ended = trapped | (in_time & !survives(frame, x, y, orbit->count));
    const mask going = active & !ended & (orbit->count < frame->limit);
    trace_point(&orbit->trace, frame, in_time & (orbit->count > 0), x, y, orbit->count);
    accumulate(&orbit->trace, frame, (ended | going) & !tiny & (orbit->count > 0), x, y);
#if TRACES_INSIDE
    visit_inside(&orbit->inside, frame, &orbit->trace, going & !tiny & (orbit->count > 0),
                 (Plain){x, y}, orbit->count);
    note_gain(&orbit->inside, going & !tiny, power_gain((Plain){x, y}));
#endif
    const mask stopping = active & !going;
    if (ANY(stopping)) {
        leave_reference(orbit, ended, x, y);
        orbit->trace.settled = trapped ? orbit->count : orbit->trace.settled;
        orbit->running = orbit->running & !stopping;
    }
    return going;
}
