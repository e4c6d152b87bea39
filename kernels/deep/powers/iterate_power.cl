// A power at any depth and for any seed, in float alone: each point is an offset d from a reference
// orbit Z that the host computed in full precision. docs/deep-zoom.md has the method.

#include "deep/powers/steps.cl"
#include "deep/series.cl"

#if HAS_LOW_PARTS
#include "deep/powers/float_float_steps.cl"
#endif
#if WALKS
#include "deep/powers/walks.cl"
#endif

#if MAY_BE_FLOAT_FLOAT
// In a view that is drawn far out of shape, one float cannot hold a pixel's place both along the
// long direction and across it. Such a view has no series approximation but the first term.
INLINE void start_float_float(Orbit* orbit, const FrameParams* frame, real right, real up) {
    const DeepParams* deep = &frame->deep;
    const FloatFloatComplex place =
        complex_sum(ff_pair(frame->center, deep->center_low),
                    complex_sum(ff_multiple(ff_pair(frame->right, deep->right_low), right),
                                ff_multiple(ff_pair(frame->up, deep->up_low), up)));
#if PARAMETER_PLANE
    set_ff_offset(orbit, EVERY_LANE, place, frame->exponent);
    orbit->seed = orbit->d;
    orbit->seed_low_x = orbit->low_x;
    orbit->seed_low_y = orbit->low_y;
#endif
    const FloatFloatComplex factor = ff_pair(deep->series.offset.terms[0], (Pair){0, 0});
    set_ff_offset(orbit, EVERY_LANE, complex_product(place, factor), deep->series.offset.exponent);
}
#endif

INLINE Orbit start(const FrameParams* frame, const Tables* tables, real right, real up) {
    const SeriesApproximation* series = &frame->deep.series;
    real ux, uy;
    plane_position(frame, right, up, &ux, &uy);
    const SeriesValue first = series_at(&series->offset, (Plain){ux, uy});
    Orbit orbit;
    orbit.d = normalised(first.value.x, first.value.y, series->offset.exponent);
    if (!frame->deep.float_float) {
        orbit.d = bare_unless_tiny(frame, orbit.d);
    }
#if HAS_LOW_PARTS
    orbit.low_x = orbit.low_y = 0;
#endif
#if !MAY_BE_FLOAT_FLOAT
    orbit.landmark_x = orbit.landmark_y = INFINITY;
#endif
    orbit.index = series->index;
    orbit.count = series->count;
    orbit.running = EVERY_LANE;
    orbit.trace = start_trace(frame);
    trace_factor(&orbit.trace, EVERY_LANE, first.slope.x, first.slope.y,
                 series->offset.exponent - frame->exponent);
#if TRACES_INSIDE
    orbit.inside = start_inside(&orbit.trace);
#endif
#if PARAMETER_PLANE
    orbit.seed = normalised(ux, uy, frame->exponent);
    orbit.slope = 1;
    orbit.slope_exponent = series->slope_exponent;
#endif
#if FLOAT_FLOAT_START
    start_float_float(&orbit, frame, right, up);
#endif
    return orbit;
}

INLINE mask on_reference(const Orbit* orbit) {
    return orbit->running & (orbit->index != NO_REFERENCE);
}

INLINE mask alone(const Orbit* orbit) {
    return orbit->running & (orbit->index == NO_REFERENCE);
}

#if MAY_BE_FLOAT_FLOAT
// Here and below, one round more than `steps`: a round looks at a point before it steps from there.
INLINE void run_float_float(Orbit* orbit, const FrameParams* frame, const Tables* tables,
                            int steps) {
    const TrappingDisc disc = tables->discs[0];
    for (int left = steps; left >= 0 && ANY(on_reference(orbit)); --left) {
#if WALKS
        left -= walk(orbit, frame, tables, disc, on_reference(orbit));
#endif
        step_float_float(orbit, frame, tables, disc, on_reference(orbit));
    }
    for (int left = steps; left >= 0 && ANY(alone(orbit)); --left) {
        step_float_float_alone(orbit, frame, disc, alone(orbit));
    }
}
#endif

// Tiny offsets take all their steps before bare ones go on, which keeps the lanes of a GPU
// together. The search for a BLA counts as steps, since llvmpipe bounds the rounds of loops.
INLINE void run_offsets(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
    const TrappingDisc disc = tables->discs[0];
    for (int left = steps; left >= 0 && ANY(on_reference(orbit));) {
#if WALKS
        left -= walk(orbit, frame, tables, disc, on_reference(orbit));
#endif
        // A walk may be due after any step.
        mask bare = on_reference(orbit) & (orbit->d.exponent >= 0);
        for (mask tiny = on_reference(orbit) & !bare; ANY(tiny);) {
            left -= 1 + step_tiny(orbit, frame, tables, disc, tiny);
            tiny = !WALKS && left >= 0 ? tiny & on_reference(orbit) & (orbit->d.exponent < 0)
                                       : (mask)0;
        }
        bare = WALKS ? bare : on_reference(orbit) & (orbit->d.exponent >= 0);
        if (ANY(bare)) {
            step_bare(orbit, frame, tables, disc, bare);
            left -= TAKES_BARE_BLOCKS ? BLOCK_STEPS / 2 : 1;
        }
    }
}

// Takes `steps` plain steps in the lanes of `active` that stay bounded, and returns those.
INLINE mask try_block(Orbit* orbit, const FrameParams* frame, mask active, int steps) {
    const FloatExp seed = plain_seed(orbit, frame);
    real x = orbit->d.x, y = orbit->d.y;
    UNROLLED for (int step = 0; step < BLOCK_STEPS; ++step) {
        if (step < steps) {
            take_step_each(&x, &y, seed.x, seed.y);
        }
    }
    const mask moved = active & bounded(frame, x, y);
    orbit->d.x = moved ? x : orbit->d.x;
    orbit->d.y = moved ? y : orbit->d.y;
    orbit->count += moved ? (whole)steps : (whole)0;
    return moved;
}

// The lanes of `active` that will never escape, after a block of plain steps.
INLINE mask trapped_after_block(Orbit* orbit, const FrameParams* frame, const Tables* tables,
                                mask active) {
    const real x = orbit->d.x, y = orbit->d.y;
#if !MAY_BE_FLOAT_FLOAT
    // An orbit that is drawn to a cycle soon repeats itself to the last bit, and then for ever.
    const mask repeats = (x == orbit->landmark_x) & (y == orbit->landmark_y);
    const whole blocks = orbit->count / BLOCK_STEPS;
    const mask marks = active & ((blocks & (blocks - 1)) == 0);
    orbit->landmark_x = marks ? x : orbit->landmark_x;
    orbit->landmark_y = marks ? y : orbit->landmark_y;
    const FloatExp seed = plain_seed(orbit, frame);
    return active & (repeats | (frame->deep.grown_norm < 0 ? in_largest_components(seed.x, seed.y)
                                                           : (mask)0));
#else
    return frame->disc_count > 0 ? active & in_any_disc(frame, tables, x, y) : (mask)0;
#endif
}

// A lane that escapes stays at the start of its last block, for `outcome` to search.
INLINE void run_plain(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
    const mask others = on_reference(orbit);
    mask active = alone(orbit);
    for (; steps > 0 && ANY(active); steps -= BLOCK_STEPS) {
        active = try_block(orbit, frame, active & (orbit->count < frame->limit), BLOCK_STEPS);
        const mask trapped = trapped_after_block(orbit, frame, tables, active);
        orbit->trace.settled = trapped ? orbit->count : orbit->trace.settled;
        active = active & !trapped;
    }
    orbit->running = others | (active & (orbit->count < frame->limit));
}

INLINE void advance(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
#if MAY_BE_FLOAT_FLOAT
    if (FLOAT_FLOAT_START || frame->deep.float_float) {
        run_float_float(orbit, frame, tables, steps);
        return;
    }
#endif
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
    const FloatExp seed = plain_seed(orbit, frame);
    real x = orbit->d.x, y = orbit->d.y;
    take_step_each(&x, &y, seed.x, seed.y);
    leave_reference(orbit, active, x, y);
    orbit->count += active ? (whole)1 : (whole)0;
}

INLINE Outcome outcome(Orbit orbit, const FrameParams* frame, const Tables* tables) {
    const mask trapped = orbit.trace.settled >= 0;
    const mask loose = (orbit.index == NO_REFERENCE) & !trapped;
#if FINISHES_PLAIN
    find_escape(&orbit, frame, loose & bounded(frame, orbit.d.x, orbit.d.y));
#endif
    const mask escaped =
        loose & !bounded(frame, orbit.d.x, orbit.d.y) & (orbit.count <= frame->limit);
    const whole stayed =
        orbit.trace.settled == UNKNOWN ? (whole)UNKNOWN : count_of_stay(&orbit.trace);
    Outcome end = power_outcome(escaped ? orbit.count : stayed, orbit.d.x, orbit.d.y, orbit.trace);
#if PARAMETER_PLANE && SHADE_INTERIOR
    end.cycle_hue = 0.15f * log2_of(1 + fabs(halving_steps(&orbit)));
    end.lateness = 12;
#endif
    return end;
}
