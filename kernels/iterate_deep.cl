// z^2 + c at any depth and for any seed, in float alone: each point is an offset d from a reference
// orbit Z that the host computed in full precision. docs/deep-zoom.md has the method.

#include "deep_steps.cl"

INLINE Orbit start(const FrameParams* frame, real right, real up) {
    const SharedSteps* shared = &frame->deep.shared;
    real ux, uy;
    plane_position(frame, right, up, &ux, &uy);

    // Horner's rule, for the series and its derivative.
    real x = 0, y = 0, slope_x = 0, slope_y = 0;
    UNROLLED for (int term = SERIES_TERMS - 1; term >= 0; --term) {
        const real sum_x = x + shared->terms[term].x, sum_y = y + shared->terms[term].y;
        const real next_slope_x = sum_x + (slope_x * ux - slope_y * uy);
        slope_y = sum_y + (slope_x * uy + slope_y * ux);
        slope_x = next_slope_x;
        x = sum_x * ux - sum_y * uy;
        y = sum_x * uy + sum_y * ux;
    }
    Orbit orbit;
    orbit.d = normalised(x, y, shared->exponent);
    if (!frame->deep.wide) {
        orbit.d = bare_unless_tiny(orbit.d);
    }
    orbit.low_x = orbit.low_y = 0;
    orbit.index = frame->deep.view_orbit.first + shared->count;
    orbit.count = shared->count;
    orbit.running = EVERY_LANE;
    orbit.trace = start_trace(frame);
    trace_factor(&orbit.trace, EVERY_LANE, slope_x, slope_y, shared->exponent - frame->exponent);
    return orbit;
}

INLINE mask on_reference(const Orbit* orbit) {
    return orbit->running & (orbit->index != NO_REFERENCE);
}

INLINE mask alone(const Orbit* orbit) {
    return orbit->running & (orbit->index == NO_REFERENCE);
}

// Here and below, one round more than `steps`: a round looks at a point before it steps from there.
INLINE void run_wide(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
    const TrapDisc disc = tables->discs[0];
    for (int left = steps; left >= 0 && ANY(on_reference(orbit)); --left) {
        step_wide(orbit, frame, tables, disc, on_reference(orbit));
    }
    for (int left = steps; left >= 0 && ANY(alone(orbit)); --left) {
        step_wide_alone(orbit, frame, disc, alone(orbit));
    }
}

// The search for a skip counts as steps, since llvmpipe bounds the rounds of loops.
INLINE void run_offsets(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
    const TrapDisc disc = tables->discs[0];
    whole left = steps;
    for (mask active = on_reference(orbit); ANY(active);
         active = on_reference(orbit) & (left >= 0)) {
        const mask tiny = active & (orbit->d.exponent < 0);
        if (ANY(tiny)) {
            left -= step_tiny(orbit, frame, tables, disc, tiny);
        }
        if (ANY(active & !tiny)) {
            step_bare(orbit, frame, tables, disc, active & !tiny);
        }
        left -= 1;
    }
}

// Takes `steps` plain steps in the lanes of `active` that stay bounded, and returns those.
INLINE mask try_block(Orbit* orbit, const FrameParams* frame, mask active, int steps) {
    real x = orbit->d.x, y = orbit->d.y;
    UNROLLED for (int step = 0; step < BLOCK_STEPS; ++step) {
        if (step < steps) {
            square_and_add(&x, &y, frame->seed);
        }
    }
    const mask moved = active & bounded(frame, x, y);
    orbit->d.x = moved ? x : orbit->d.x;
    orbit->d.y = moved ? y : orbit->d.y;
    orbit->count += moved ? (whole)steps : (whole)0;
    return moved;
}

// A lane that escapes stays at the start of its last block, for `outcome` to search.
INLINE void run_plain(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
    const mask others = on_reference(orbit);
    mask active = alone(orbit);
    for (; steps > 0 && ANY(active); steps -= BLOCK_STEPS) {
        active = try_block(orbit, frame, active & (orbit->count < frame->limit), BLOCK_STEPS);
        if (frame->disc_count > 0) {
            const mask trapped = active & in_any_disc(frame, tables, orbit->d.x, orbit->d.y);
            orbit->trace.settled = trapped ? orbit->count : orbit->trace.settled;
            active = active & !trapped;
        }
    }
    orbit->running = others | (active & (orbit->count < frame->limit));
}

INLINE void advance(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
    if (frame->deep.wide) {
        run_wide(orbit, frame, tables, steps);
        return;
    }
    run_offsets(orbit, frame, tables, steps);
#if FINISHES_PLAIN
    run_plain(orbit, frame, tables, steps);
#endif
}

// Takes the lanes of `active` to their first point beyond the bailout, if that is within a block.
INLINE void find_escape(Orbit* orbit, const FrameParams* frame, mask active) {
    UNROLLED for (int steps = BLOCK_STEPS / 2; steps > 0; steps /= 2) {
        try_block(orbit, frame, active, steps);
    }
    real x = orbit->d.x, y = orbit->d.y;
    square_and_add(&x, &y, frame->seed);
    leave_reference(orbit, active, x, y);
    orbit->count += active ? (whole)1 : (whole)0;
}

INLINE Outcome outcome(Orbit orbit, const FrameParams* frame) {
    const mask trapped = orbit.trace.settled >= 0;
    const mask loose = (orbit.index == NO_REFERENCE) & !trapped;
#if FINISHES_PLAIN
    find_escape(&orbit, frame, loose & bounded(frame, orbit.d.x, orbit.d.y));
#endif
    const mask escaped =
        loose & !bounded(frame, orbit.d.x, orbit.d.y) & (orbit.count <= frame->limit);
    const whole stayed = count_of_stay(&orbit.trace);
    return (Outcome){escaped ? orbit.count : stayed, orbit.d.x, orbit.d.y, orbit.trace};
}
