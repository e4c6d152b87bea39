// What became of a formula's orbit, and the fraction of a step by which its colour is smoothed.

#include "formulas/settling.cl"

#define DETOUR_STEPS 6

INLINE mask has_bailed_out(const Orbit* orbit, const FrameParams* frame, Formula formula) {
    const Inputs in = inputs_of(orbit, frame);
    return (orbit->count >= FIRST_BAILOUT_STEP) & !(norm_of(in.z) < frame->bailout) &
           !comes_back(formula, in);
}

// A step that gives NaN or an infinity is an escape, whatever the formula's own test says.
// Fractint's bailout is for formulas that grow like a power of z. Others keep their own test.
INLINE mask has_ended(const Orbit* orbit, const FrameParams* frame, Formula formula) {
    if (ENTRIES && degree_of(formula) > 0) {
        return has_bailed_out(orbit, frame, formula);
    }
    const mask ends = !is_finite(orbit->z) | (run_test(formula, inputs_of(orbit, frame)).x > 0);
    return traits_of(formula).spares_start ? ends & (orbit->count > 0) : ends;
}

INLINE Inputs inputs_before(const Orbit* orbit, const FrameParams* frame) {
    Inputs in = {orbit->before, orbit->earlier, inputs_of(orbit, frame).c};
#if VARIABLES
    in.variables[0] = orbit->verdict_before;
#endif
    return in;
}

// How far from `last` to `now` the value `bound` lies.
INLINE real share_at(real bound, real last, real now) {
    return (bound - last) / fmax(now - last, 1e-6f);
}

// It grows about evenly along an orbit that leaves as quickly as one of exp does.
INLINE real tamed(real level) {
    real value = 50 * fmin(fmax(level, 0.0f), 1e30f);
    UNROLLED for (int round = 0; round < 3; ++round) {
        value = M_LN2_F * log2_of(1 + value);
    }
    return value;
}

// It grows by 1 in each round that squares the gap.
INLINE real closeness(real gap) {
    return log2_of(-log2_of(fmin(fmax(gap, 1e-30f), 0.5f)));
}

INLINE real fraction_by_level(const Orbit* orbit, const FrameParams* frame, Formula formula) {
    const real level = (real)run_escape_level(formula, inputs_of(orbit, frame)).x;
    const real last = (real)run_escape_level(formula, inputs_before(orbit, frame)).x;
    // exp takes all that is far the wrong way to 0. Only how far that was tells such orbits apart.
    const real detour = DETOUR_STEPS * tamed(-orbit->lowest_level);
    const real share = within(share_at(tamed(1), tamed(last), tamed(level)), 0, 1);
    return level > 1 ? detour + share : (real)0.5f;
}

// The smooth count of degree n adds 1 - log_n(ln|z| / ln radius).
INLINE real escape_fraction(const Orbit* orbit, const FrameParams* frame, Formula formula,
                            real log2_norm) {
    const float degree = degree_of(formula);
    if (degree > 1) {
        const real excess =
            log2_of(fmax(log2_norm, 1.0f) / formula->log2_escape_norm) / log2(degree);
        return is_finite(orbit->z) & (log2_norm > 1) ? 1 - within(excess, -2, 1.5f) : (real)0.5f;
    }
    return frame->smooths_escape ? fraction_by_level(orbit, frame, formula) : (real)0.5f;
}

// Only its ratio to the derivative matters much, so both are scaled to where floats are at ease.
// Gives log2 of its norm before that.
INLINE real set_far_point(Outcome* end, Number far) {
    far = chosen(is_finite(far) & (fabs(far.x) + fabs(far.y) > 0), far, real_number(1e30f));
    const whole size = exponent_of(fabs(far.x) > fabs(far.y) ? far.x : far.y);
    const whole shift = size - clamp(size, 2, 40);
    end->far_x = (real)times_two_to(far.x, -shift);
    end->far_y = (real)times_two_to(far.y, -shift);
    end->log2_norm = log2_of(end->far_x * end->far_x + end->far_y * end->far_y);
    end->trace.exponent -= shift;
#if TRACES_DERIVATIVE
    const whole excess = exponent_of(size_of_slopes(slopes_of(&end->trace)) + 1e-30f);
    set_slopes(&end->trace, slopes_times_two_to(slopes_of(&end->trace), -excess));
    end->trace.exponent += excess;
#endif
    return end->log2_norm + 2 * TO_REAL(shift);
}

// From 0 to 1. It tells cycles apart, and the points of one, and has no seam where they move.
INLINE real basin_of(Number anchor, real phase) {
    const Number place = widened(held_within(narrowed(off_centre(anchor)), 1e9f));
    const real turns = (real)op_arg(place).x * (0.5f * M_1_PI_F) +
                       0.2f * log2_of(1 + (real)op_abs(place).x) + phase - 0.2f;
    return 0.5f + 0.5f * (real)cosine_and_sine(2 * M_PI_F * turns).odd;
}

// To converge on w is for 1 / (z - w) to escape. Gives that point, and takes the derivative along.
INLINE Number inverted_about(Outcome* end, Number z, Number w, mask lanes) {
    const Number far = op_divide(real_number(1), op_add(op_subtract(z, w), real_number(1e-15f)));
    const Plain factor = narrowed(op_negate(op_square(far)));
    trace_factor(&end->trace, lanes, factor.x, factor.y, 0);
    return far;
}

// For the lanes that have settled on a cycle. Gives their far point.
INLINE Number end_on_cycle(Outcome* end, const Orbit* orbit, Formula formula, mask lanes) {
    const real period = TO_REAL(max(orbit->period, (whole)1)), count = TO_REAL(orbit->count);
    const real share =
        share_at(closeness(ARRIVAL_GAP), closeness(orbit->gap), closeness(gap_from_anchor(orbit)));
    const real basin = basin_of(orbit->anchor, TO_REAL(orbit->phase) / period);
    if (!traits_of(formula).converges || (RICH_INSIDE && !KEEPS_BASIN)) {
        end->cycle_hue = lanes ? basin : (real)0;
        end->lateness = lanes ? 6 * log2_of(fmax(count / period + share, 1.0f)) : (real)0;
        return orbit->z;
    }
    end->count = lanes ? orbit->count : end->count;
    end->fraction = fmax(1 - period * (1 - share), -1 - count);
    end->basin = lanes ? 1 + basin : end->basin;
#if TRACES_DERIVATIVE && PARAMETER_PLANE
    const Slopes own = slopes_times_two_to(orbit->anchor_slopes, -end->trace.exponent);
    const Slopes all = slopes_of(&end->trace);
    const Slopes rest = {{all.right.x - own.right.x, all.right.y - own.right.y},
                         {all.up.x - own.up.x, all.up.y - own.up.y}};
    set_slopes(&end->trace, chosen_slopes(lanes, rest, all));
#endif
    return inverted_about(end, orbit->z, orbit->anchor, lanes);
}

// For the lanes that have passed a test such as |z - 1| < 0.001. The next point stands for the
// root.
INLINE Number end_on_arrival(Outcome* end, const Orbit* orbit, const FrameParams* frame,
                             Formula formula, mask lanes, real level) {
    const real last = (real)run_arrival_level(formula, inputs_before(orbit, frame)).x;
    const real share = share_at(closeness(ARRIVAL_GAP), closeness(ARRIVAL_GAP / last),
                                closeness(ARRIVAL_GAP / level));
    const Number root = run_step(formula, inputs_of(orbit, frame));
    end->fraction = lanes ? within(share, 0, 1) : end->fraction;
    end->basin = lanes ? 1 + basin_of(root, 0) : end->basin;
    return inverted_about(end, orbit->z, root, lanes);
}

INLINE Outcome outcome(Orbit orbit, const FrameParams* frame, const Tables* tables) {
    const Formula formula = tables->formula;
    mask ended = IS_PLAIN(&orbit) & has_ended(&orbit, frame, formula);
    whole stayed = count_of_stay(&orbit.trace);
#if IS_DEEP
    ended = ended | (orbit.deep.index == ENDED);
    stayed = orbit.trace.settled == UNKNOWN ? (whole)UNKNOWN : stayed;
#endif
    Outcome end = {.count = ended ? orbit.count : stayed,
                   .x = (real)orbit.z.x,
                   .y = (real)orbit.z.y,
                   .trace = orbit.trace};
    Number far = orbit.z;
    const mask settled = orbit.stage == ARRIVED;
    if ((SHADE_INTERIOR || traits_of(formula).converges) && ANY(settled)) {
        far = chosen(settled, end_on_cycle(&end, &orbit, formula, settled), far);
    }
#if IS_DEEP && SHADE_INTERIOR
    // Cycles that are too fine for plain numbers all look alike.
    end.cycle_hue = IS_PLAIN(&orbit) ? end.cycle_hue : (real)0.5f;
    end.lateness = IS_PLAIN(&orbit) ? end.lateness : (real)12;
#endif
    if (traits_of(formula).has_arrival) {
        const real level = (real)run_arrival_level(formula, inputs_of(&orbit, frame)).x;
        const mask arrived = ended & (level > 0.9999f);
        far = chosen(arrived, end_on_arrival(&end, &orbit, frame, formula, arrived, level), far);
    }
    const real log2_norm = set_far_point(&end, far);
    end.log2_shrinking = log2_norm - end.log2_norm;
    end.fraction =
        end.basin > 0 ? end.fraction : escape_fraction(&orbit, frame, formula, log2_norm);
    return end;
}
