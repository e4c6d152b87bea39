// Any formula, one step at a time. In the parameter plane the pixel is the seed, and the orbit is
// that of the critical point. The host puts a back end of formula.cl in front of this file.

#include "formulas/outcome.cl"

INLINE Orbit start(const FrameParams* frame, const Tables* tables, real right, real up) {
    Orbit orbit = {.stage = SEEKING, .gap = 1};
    const Number across = op_multiply_real(number_of(frame->double_right), real_number(right));
    const Number along = op_multiply_real(number_of(frame->double_up), real_number(up));
    orbit.place = op_add(number_of(frame->double_center), op_add(across, along));
    go_to_start(&orbit, frame, tables->formula, EVERY_LANE);
    orbit.landmark = orbit.z;
    orbit.running = !has_ended(&orbit, frame, tables->formula);
    return orbit;
}

// A launch that cannot pause must leave time for every stage.
INLINE void advance_settling(Orbit* orbit, const FrameParams* frame, Formula formula, int steps) {
    for (uint left = 3u * steps; left > 0 && ANY(orbit->running); --left) {
        take_formula_step(orbit, frame, formula, orbit->running);
        const mask going = orbit->running & !has_ended(orbit, frame, formula);
        settle(orbit, frame, formula, going);
        const mask arrived = going & (orbit->stage == ARRIVED);
        orbit->trace.settled = arrived ? orbit->count : orbit->trace.settled;
        const whole taken = orbit->stage == ROUNDING ? orbit->period : orbit->count;
        orbit->running = going & !arrived & (taken < frame->limit);
    }
}

// An orbit that is drawn to a cycle soon repeats itself to the last bit, and then for ever. That is
// looked for only once in each block of steps.
INLINE void advance_escaping(Orbit* orbit, const FrameParams* frame, Formula formula, int steps) {
    for (; steps > 0 && ANY(orbit->running); steps -= BLOCK_STEPS) {
        for (int step = 0; step < BLOCK_STEPS && ANY(orbit->running); ++step) {
            take_formula_step(orbit, frame, formula, orbit->running);
            orbit->running =
                orbit->running & !has_ended(orbit, frame, formula) & (orbit->count < frame->limit);
        }
        const mask repeats =
            orbit->running & (orbit->z.x == orbit->landmark.x) & (orbit->z.y == orbit->landmark.y);
        orbit->trace.settled = repeats ? orbit->count : orbit->trace.settled;
        orbit->running = orbit->running & !repeats;
        move_landmark(orbit, orbit->running);
    }
}

INLINE void advance(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
    if (SHADE_INTERIOR || traits_of(tables->formula).converges) {
        advance_settling(orbit, frame, tables->formula, steps);
    } else {
        advance_escaping(orbit, frame, tables->formula, steps);
    }
}
