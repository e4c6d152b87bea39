// What happens when a careful orbit comes to a point: colourings look at it, and it may end, go on
// in plain numbers, or be found to have lost its digits.

#include "formulas/advance.cl"

// Plain numbers take over only at a point of moderate size, whose powers they can hold.
#define LARGEST_PLAIN_EXPONENT 12
#define LARGEST_SEEN_EXPONENT 60
// Exponents of a pixel's size: in an ordinary view, and where its error could change its count.
#define ORDINARY_EXPONENT (GROWN_EXPONENT - 4)
#define HARMFUL_EXPONENT (-8)
// An error that has done no harm in so many steps alone has died away.
#define STEPS_OF_TRIAL 1024

INLINE mask is_careful(const Orbit* orbit) {
    return orbit->running & (orbit->deep.index >= ALONE);
}

INLINE whole size_of_tangent(Tangent slope) {
    return larger_of(slope.along[0].exponent, slope.along[SLOPES - 1].exponent);
}

// The exponent of the distance between neighbouring pixels, where they now are.
INLINE whole pixel_size_of(const Orbit* orbit, const FrameParams* frame) {
    whole size = size_of_tangent(orbit->deep.z.slope);
#if STEP_REMEMBERS
    size = larger_of(size, size_of_tangent(orbit->deep.previous.slope));
#endif
    return size + frame->deep.pixel_exponent;
}

INLINE Number seen_point(FloatExp z) {
    return widened(bare(z, LARGEST_SEEN_EXPONENT));
}

#if TRACES_DERIVATIVE
INLINE Slopes slopes_in_unit(Tangent slope, const FrameParams* frame, whole unit) {
    const FloatExp right = in_unit(slope.along[0], unit),
                   up = in_unit(slope.along[SLOPES - 1], unit);
    const Plain ratio = {(real)frame->up_over_right.x, (real)frame->up_over_right.y};
    return (Slopes){{right.x, right.y},
                    IS_ANALYTIC ? times((Plain){up.x, up.y}, ratio) : (Plain){up.x, up.y}};
}
#endif

// Gives the derivative to the trace, as plain steps keep it.
INLINE void show_slope(Orbit* orbit, const FrameParams* frame, mask lanes) {
#if TRACES_DERIVATIVE
    const FinePoint z = orbit->deep.z;
    const whole unit = pixel_size_of(orbit, frame) - frame->deep.pixel_exponent;
    Trace* trace = &orbit->trace;
    set_slopes(trace, chosen_slopes(lanes, slopes_in_unit(z.slope, frame, unit), slopes_of(trace)));
    const whole unseen = larger_of(z.value.exponent - LARGEST_SEEN_EXPONENT, 0);
    trace->exponent = lanes ? unit - unseen : trace->exponent;
#if STEP_REMEMBERS
    orbit->before_slopes = chosen_slopes(
        lanes, slopes_in_unit(orbit->deep.previous.slope, frame, unit), orbit->before_slopes);
#endif
#endif
}

INLINE void visit_carefully(Orbit* orbit, const FrameParams* frame, mask lanes, Number z,
                            whole count) {
    const Plain seen = held_within(narrowed(z), 1e9f);
    accumulate(&orbit->trace, frame, lanes, seen.x, seen.y);
    trace_point(&orbit->trace, frame, lanes, seen.x, seen.y, count);
#if RICH_INSIDE
    visit_inside(&orbit->deep.inside, frame, &orbit->trace, lanes, seen, count);
#endif
}

// From here on those lanes take the steps of a shallow view.
INLINE void release(Orbit* orbit, const FrameParams* frame, mask lanes) {
    Perturbation* deep = &orbit->deep;
    deep->index = lanes ? (whole)PLAIN : deep->index;
    deep->since = lanes ? orbit->count : deep->since;
    orbit->running = orbit->running & !(lanes & (orbit->count >= frame->limit));
    orbit->landmark = chosen(lanes, orbit->z, orbit->landmark);
    const mask arriving = lanes & (orbit->stage == ARRIVING);
    if (ANY(arriving)) {
        const whole period = max(orbit->period, (whole)1);
        const whole next = orbit->count + period - (orbit->count + period - orbit->phase) % period;
        orbit->next_look = arriving ? next : orbit->next_look;
    }
#if RICH_INSIDE
    deep->first_z = chosen(lanes, orbit->z, deep->first_z);
    deep->first_before = chosen(lanes, orbit->before, deep->first_before);
    deep->first_trace = chosen_trace(lanes, orbit->trace, deep->first_trace);
#endif
}

// Those lanes will never end.
INLINE void stay(Orbit* orbit, mask lanes) {
    orbit->trace.settled = lanes ? orbit->count : orbit->trace.settled;
    orbit->running = orbit->running & !lanes;
}

INLINE void give_up(Orbit* orbit, const Tables* tables, mask lanes) {
    if (ANY(lanes)) {
        tables->status->unknown = 1;
        orbit->trace.settled = lanes ? (whole)UNKNOWN : orbit->trace.settled;
        orbit->running = orbit->running & !lanes;
    }
}

// The step to this point has rounded it by about 2^error.
INLINE void arrive(Orbit* orbit, const FrameParams* frame, const Tables* tables, mask lanes,
                   mask ends, whole error) {
    Perturbation* deep = &orbit->deep;
    const mask in_time = lanes & (orbit->count <= frame->limit);
#if ENTRIES
    ends = degree_of(tables->formula) > 0 ? has_bailed_out(orbit, frame, tables->formula) : ends;
#endif
    const mask ended = in_time & (ends | (deep->z.value.exponent > OVERFLOW_EXPONENT));
    deep->index = ended ? (whole)ENDED : deep->index;
    const mask going = in_time & !ended;
    orbit->running = (orbit->running & !lanes) | going;

    const whole size = pixel_size_of(orbit, frame);
    // As formula/offset_form.hpp has it.
    const whole share = size - (1 + BRINGS_INFINITY_BACK) * larger_of(deep->z.value.exponent, 0);
    const int spare = frame->deep.spare_exponent;
    const whole in_pixels = min(error - size - spare, (whole)(1 << 24));
    const FloatExp doubt = sum(deep->doubt, (FloatExp){0.5f, 0, 2 * in_pixels});
    deep->doubt = either(going & !deep->was_ordinary, doubt, deep->doubt);
    const mask is_sound = deep->doubt.exponent < 0;
    deep->was_ordinary = deep->was_ordinary | (going & is_sound & (share > ORDINARY_EXPONENT));
    const mask lost =
        going & !is_sound & (share + spare + (deep->doubt.exponent >> 1) > HARMFUL_EXPONENT);
    give_up(orbit, tables, lost);

    const mask has_grown = is_sound & (share > frame->deep.grown_exponent - 2 * HAS_DOUBLE);
    const mask gains_nothing = (deep->index == ALONE) &
                               (deep->was_ordinary | (orbit->count - deep->since > STEPS_OF_TRIAL));
    const mask released = going & !lost & (has_grown | gains_nothing) &
                          (deep->z.value.exponent <= LARGEST_PLAIN_EXPONENT);
    if (ANY(released)) {
        release(orbit, frame, released);
    }
}
