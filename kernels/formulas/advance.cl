// The steps of a formula in plain numbers.

#include "formulas/outcome.cl"

// A launch that cannot pause must leave time for every stage.
INLINE void advance_settling(Orbit* orbit, const FrameParams* frame, Formula formula, int steps) {
    for (uint left = 3u * steps; left > 0 && ANY(orbit->running); --left) {
        take_formula_step(orbit, frame, formula, orbit->running);
        const mask going = orbit->running & !has_ended(orbit, frame, formula);
        settle(orbit, frame, formula, going);
        const mask arrived = going & (orbit->stage == ARRIVED);
        orbit->trace.settled = arrived ? orbit->count : orbit->trace.settled;
        const whole taken = orbit->stage == ROUNDING ? orbit->period : orbit->count;
        orbit->running = going & !arrived & (taken < frame->limit) & IS_PLAIN(orbit);
    }
}

// An orbit that is drawn to a cycle soon repeats itself to the last bit, and then for ever. That is
// looked for only once in each block of steps. Where there are variables, z alone proves nothing.
INLINE void advance_escaping(Orbit* orbit, const FrameParams* frame, Formula formula, int steps) {
    for (; steps > 0 && ANY(orbit->running); steps -= BLOCK_STEPS) {
        for (int step = 0; step < BLOCK_STEPS && ANY(orbit->running); ++step) {
            take_formula_step(orbit, frame, formula, orbit->running);
            orbit->running =
                orbit->running & !has_ended(orbit, frame, formula) & (orbit->count < frame->limit);
        }
        if (VARIABLES || NEEDS_LAST_POINT(frame)) {
            continue;
        }
        const mask repeats =
            orbit->running & (orbit->z.x == orbit->landmark.x) & (orbit->z.y == orbit->landmark.y);
        orbit->trace.settled = repeats ? orbit->count : orbit->trace.settled;
        orbit->running = orbit->running & !repeats;
        move_landmark(orbit, orbit->running);
    }
}

INLINE void advance_plainly(Orbit* orbit, const FrameParams* frame, Formula formula, int steps) {
    if (!VARIABLES && (SHADE_INTERIOR || traits_of(formula).converges)) {
        advance_settling(orbit, frame, formula, steps);
    } else {
        advance_escaping(orbit, frame, formula, steps);
    }
}
