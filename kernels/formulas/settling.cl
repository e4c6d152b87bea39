// Finds where an orbit of a formula settles, and how soon. Nothing is known of the formula's roots
// and cycles, so each orbit finds its own, and then starts again to time its way there.

#include "formulas/state.cl"

// Beside the size of a point: it has come back; it has gone round; it has arrived.
#if HAS_DOUBLE
#define RETURN_GAP 1e-9f
#define ROUND_GAP 1e-5f
#else
#define RETURN_GAP 2e-6f
#define ROUND_GAP 2e-4f
#endif
#define ARRIVAL_GAP 2e-3f

INLINE mask is_near(Number z, Number other, float gap) {
    return norm_of(op_subtract(z, other)) < gap * gap * (1 + norm_of(other));
}

// A little off 0, so that no symmetry makes two points alike, and 0 itself has a direction.
INLINE Number off_centre(Number z) {
    return (Number){z.x + 0.0213f, z.y - 0.0117f};
}

INLINE real gap_from_anchor(const Orbit* orbit) {
    return sqrt(
        (real)(norm_of(op_subtract(orbit->z, orbit->anchor)) / (1 + norm_of(orbit->anchor))));
}

INLINE void note_anchor(Orbit* orbit, mask lanes) {
    orbit->anchor = chosen(lanes, orbit->z, orbit->anchor);
    orbit->phase = lanes ? orbit->count : orbit->phase;
#if TRACES_DERIVATIVE
    const Slopes slopes = slopes_times_two_to(slopes_of(&orbit->trace), orbit->trace.exponent);
    orbit->anchor_slopes = chosen_slopes(lanes, slopes, orbit->anchor_slopes);
#endif
}

// Brent's method: the landmark moves each time that the count has doubled.
INLINE void move_landmark(Orbit* orbit, mask lanes) {
    lanes = lanes & (orbit->count >= orbit->next_look);
    orbit->landmark = chosen(lanes, orbit->z, orbit->landmark);
    const whole doubled = 2 * min(orbit->count, (whole)(INT_MAX / 2)) - FIRST_PLAIN_STEP(orbit);
    orbit->next_look = lanes ? doubled : orbit->next_look;
}

INLINE void seek_cycle(Orbit* orbit, mask lanes) {
    const mask returned = lanes & (is_near(orbit->z, orbit->landmark, RETURN_GAP) |
                                   is_near(orbit->z, orbit->before, RETURN_GAP));
    if (ANY(returned)) {
        orbit->stage = returned ? (whole)ROUNDING : orbit->stage;
        orbit->landmark = chosen(returned, orbit->z, orbit->landmark);
        note_anchor(orbit, returned);
    }
    move_landmark(orbit, lanes);
}

INLINE void go_round(Orbit* orbit, const FrameParams* frame, Formula formula, mask lanes) {
    orbit->period += lanes ? (whole)1 : (whole)0;
    note_anchor(orbit,
                lanes & (norm_of(off_centre(orbit->z)) < norm_of(off_centre(orbit->anchor))));
    const mask closed = lanes & is_near(orbit->z, orbit->landmark, ROUND_GAP);
    if (ANY(closed)) {
        orbit->stage = closed ? (whole)ARRIVING : orbit->stage;
        orbit->phase = closed ? orbit->phase % max(orbit->period, (whole)1) : orbit->phase;
        orbit->next_look = closed ? orbit->phase : orbit->next_look;
        go_to_start(orbit, frame, formula, closed);
    }
}

INLINE void look_for_arrival(Orbit* orbit, mask lanes) {
    const real gap = gap_from_anchor(orbit);
    const mask arrived = lanes & (gap < ARRIVAL_GAP);
    orbit->stage = arrived ? (whole)ARRIVED : orbit->stage;
    orbit->gap = lanes & !arrived ? gap : orbit->gap;
    orbit->next_look += lanes ? orbit->period : (whole)0;
}

// Call it after each step.
INLINE void settle(Orbit* orbit, const FrameParams* frame, Formula formula, mask lanes) {
    const mask seeking = lanes & (orbit->stage == SEEKING);
    const mask rounding = lanes & (orbit->stage == ROUNDING);
    if (ANY(seeking)) {
        seek_cycle(orbit, seeking);
    }
    if (ANY(rounding)) {
        go_round(orbit, frame, formula, rounding);
    }
    const mask looking = lanes & (orbit->stage == ARRIVING) & (orbit->count == orbit->next_look);
    if (ANY(looking)) {
        look_for_arrival(orbit, looking);
    }
}
