// The state of a formula's orbit, and its step. The host puts a back end in front of this file.

#if IS_DEEP
#include "deep/formulas/perturbation.cl"
#endif

#define MOST_CORRECTIONS 40

// An orbit that settles is followed to its cycle, once round that, and then again from the start.
enum { SEEKING, ROUNDING, ARRIVING, ARRIVED };

// Derivatives, for a pixel to the right and for one up.
typedef struct {
    Plain right, up;
} Slopes;

typedef struct {
    Number z, before, earlier;
    Number place;          // The pixel.
    Number landmark;       // An earlier point, to which a cycle would come back.
    Number anchor;         // The one point of the cycle that all its orbits agree on.
    Slopes before_slopes;  // In the trace's unit,
    Slopes anchor_slopes;  // and in the plane's.
    whole count, stage, period;
    whole phase;        // Of the steps at which it is near the anchor.
    whole next_look;    // The step at which to move the landmark, or to look for the anchor.
    real gap;           // From the anchor, at the latest look before it arrived.
    real lowest_level;  // Of the escape level so far, or 0 if that is less.
    mask running;
    Trace trace;
#if VARIABLES
    Number variables[VARIABLES];
    Number verdict_before;  // What the first of them was a step ago.
#if TRACES_DERIVATIVE
    Slopes variable_slopes[VARIABLES];  // In the trace's unit.
#endif
#endif
#if IS_DEEP
    Perturbation deep;
#endif
} Orbit;

// It has yet to go to its start.
INLINE Orbit orbit_at(const FrameParams* frame, real right, real up) {
    Orbit orbit = {.stage = SEEKING, .gap = 1};
    const Number across = op_multiply_real(number_of(frame->double_right), real_number(right));
    const Number along = op_multiply_real(number_of(frame->double_up), real_number(up));
    orbit.place = op_add(number_of(frame->double_center), op_add(across, along));
    return orbit;
}

// Whether its steps are taken in plain numbers, and since which.
#if IS_DEEP
#define IS_PLAIN(orbit) ((orbit)->deep.index == PLAIN)
#define FIRST_PLAIN_STEP(orbit) ((orbit)->deep.since)
#else
#define IS_PLAIN(orbit) EVERY_LANE
#define FIRST_PLAIN_STEP(orbit) 0
#endif

INLINE bool remembers(Formula formula) {
    return traits_of(formula).remembers;
}

INLINE Inputs inputs_of(const Orbit* orbit, const FrameParams* frame) {
#if PARAMETER_PLANE
    Inputs in = {orbit->z, orbit->before, orbit->place};
#else
    Inputs in = {orbit->z, orbit->before, number_of(frame->double_seed)};
#endif
#if VARIABLES
    UNROLLED for (int index = 0; index < VARIABLES; ++index) {
        in.variables[index] = orbit->variables[index];
    }
#endif
    return in;
}

INLINE Plain offset_after_step(const Orbit* orbit, const FrameParams* frame, Formula formula,
                               Plain of_before, Plain of_z, Plain of_c) {
    Inputs in = inputs_of(orbit, frame);
    in.z_offset = widened(of_z);
    in.previous_offset = widened(of_before);
    in.c_offset = widened(of_c);
    return held_within(narrowed(run_offset(formula, in)), 1e30f);
}

// formula/formula_orbit.hpp does the same.
INLINE Number critical_point(Formula formula, Number c) {
    Inputs in = {.c = c};
    in.z = run_start(formula, in);
    mask moving = traits_of(formula).corrects_start ? EVERY_LANE : !EVERY_LANE;
    for (int round = 0; round < MOST_CORRECTIONS && ANY(moving); ++round) {
        const Number move = run_start_correction(formula, in);
        in.z = chosen(moving & is_finite(move), op_subtract(in.z, move), in.z);
        moving = moving & (norm_of(move) > 1e-12f * norm_of(in.z));
    }
    return in.z;
}

INLINE Trace chosen_trace(mask first, Trace one, Trace other) {
    union {
        Trace trace;
        whole words[sizeof(Trace) / sizeof(whole)];
    } result = {one}, rest = {other};
    UNROLLED for (int word = 0; word < sizeof(Trace) / sizeof(whole); ++word) {
        result.words[word] = first ? result.words[word] : rest.words[word];
    }
    return result.trace;
}

#if TRACES_DERIVATIVE

INLINE Slopes slopes_of(const Trace* trace) {
    return (Slopes){{trace->x, trace->y}, {trace->up_x, trace->up_y}};
}

INLINE Slopes chosen_slopes(mask first, Slopes one, Slopes other) {
    return (Slopes){chosen_plain(first, one.right, other.right),
                    chosen_plain(first, one.up, other.up)};
}

INLINE void set_slopes(Trace* trace, Slopes slopes) {
    trace->x = slopes.right.x;
    trace->y = slopes.right.y;
    trace->up_x = slopes.up.x;
    trace->up_y = slopes.up.y;
}

INLINE Slopes slopes_times_two_to(Slopes slopes, whole power) {
    return (Slopes){{times_two_to(slopes.right.x, power), times_two_to(slopes.right.y, power)},
                    {times_two_to(slopes.up.x, power), times_two_to(slopes.up.y, power)}};
}

INLINE real size_of_slopes(Slopes slopes) {
    return fabs(slopes.right.x) + fabs(slopes.right.y) + fabs(slopes.up.x) + fabs(slopes.up.y);
}

// The steps of a nominal pixel to the right, and of one up.
INLINE Slopes pixel_steps(const FrameParams* frame) {
    const Pair right = nominal(frame, frame->right), up = nominal(frame, frame->up);
    return (Slopes){{(real)right.x, (real)right.y}, {(real)up.x, (real)up.y}};
}

INLINE Slopes seed_slopes(const FrameParams* frame, whole exponent) {
#if PARAMETER_PLANE
    return slopes_times_two_to(pixel_steps(frame), frame->exponent - exponent);
#else
    return (Slopes){0};
#endif
}

INLINE void step_slopes(Orbit* orbit, const FrameParams* frame, Formula formula, mask active) {
    Trace* trace = &orbit->trace;
    const whole shift =
        exponent_of(size_of_slopes(slopes_of(trace)) + size_of_slopes(orbit->before_slopes) +
                    size_of_slopes(seed_slopes(frame, trace->exponent)) + 1e-30f);
    const whole exponent = clamp(trace->exponent + shift, NO_RADIUS / 2, -NO_RADIUS / 2);
    const Slopes before = slopes_times_two_to(orbit->before_slopes, -shift);
    const Slopes now = slopes_times_two_to(slopes_of(trace), -shift);
    const Slopes seed = seed_slopes(frame, exponent);
    const Slopes next = {
        offset_after_step(orbit, frame, formula, before.right, now.right, seed.right),
        offset_after_step(orbit, frame, formula, before.up, now.up, seed.up)};
    set_slopes(trace, chosen_slopes(active, next, slopes_of(trace)));
    trace->exponent = active ? exponent : trace->exponent;
    if (remembers(formula)) {
        orbit->before_slopes = chosen_slopes(active, now, orbit->before_slopes);
    }
}

// In the parameter plane the start moves with the critical point.
INLINE Plain start_slope(Formula formula, Number place, Number start, Plain way) {
    const Number reach = real_number(NUDGE / (part)sqrt(way.x * way.x + way.y * way.y));
    const Number moved =
        critical_point(formula, op_add(place, op_multiply_real(widened(way), reach)));
    return narrowed(op_divide_real(op_subtract(moved, start), reach));
}

#endif

#if VARIABLES
#include "formulas/variables.cl"
#endif

INLINE void go_to_start(Orbit* orbit, const FrameParams* frame, Formula formula, mask lanes) {
#if IS_DEEP
    orbit->deep.index = lanes ? (whole)AT_START : orbit->deep.index;
    orbit->count = lanes ? (whole)-1 : orbit->count;
#else
    Trace trace = start_trace(frame);
#if PARAMETER_PLANE
    const Number z = critical_point(formula, orbit->place);
#if TRACES_DERIVATIVE
    const Slopes steps = pixel_steps(frame);
    set_slopes(&trace, (Slopes){start_slope(formula, orbit->place, z, steps.right),
                                start_slope(formula, orbit->place, z, steps.up)});
#endif
#else
    const Number z = orbit->place;
#endif
#if TRACES_DERIVATIVE
    orbit->before_slopes = chosen_slopes(lanes, (Slopes){0}, orbit->before_slopes);
#endif
    trace_first_point(&trace, EVERY_LANE, narrowed(z));
    orbit->z = chosen(lanes, z, orbit->z);
    orbit->before = chosen(lanes, real_number(0), orbit->before);
    orbit->count = lanes ? (whole)0 : orbit->count;
    orbit->trace = chosen_trace(lanes, trace, orbit->trace);
#endif
}

// Notes what later steps and the outcome need of the present point.
INLINE void leave_point(Orbit* orbit, const FrameParams* frame, Formula formula, mask active) {
    if (traits_of(formula).has_detours) {
        const real level = (real)run_escape_level(formula, inputs_of(orbit, frame)).x;
        orbit->lowest_level = active & (level < orbit->lowest_level) ? level : orbit->lowest_level;
    }
    if (remembers(formula)) {
        orbit->earlier = chosen(active, orbit->before, orbit->earlier);
    }
    orbit->before = chosen(active, orbit->z, orbit->before);
}

INLINE void take_formula_step(Orbit* orbit, const FrameParams* frame, Formula formula,
                              mask active) {
#if VARIABLES
    step_with_variables(orbit, frame, formula, active);
#else
#if TRACES_DERIVATIVE
    step_slopes(orbit, frame, formula, active);
#endif
    const Inputs in = inputs_of(orbit, frame);
    leave_point(orbit, frame, formula, active);
    orbit->z = chosen(active, run_step(formula, in), in.z);
#endif
    orbit->count += active ? (whole)1 : (whole)0;
    const Plain seen = held_within(narrowed(orbit->z), 1e9f);
    accumulate(&orbit->trace, frame, active, seen.x, seen.y);
    trace_point(&orbit->trace, frame, active, seen.x, seen.y, orbit->count);
}
