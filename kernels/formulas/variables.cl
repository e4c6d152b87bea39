// The start and the step of a formula that carries variables beside z. The host writes
// `start_all` and `step_all`, which give the point and set the variables. The first variable holds
// the outcome of the latest test; see formula/fractint/translation.hpp.
//
// Derivatives are estimated, from a second state that lies a little way along them.

typedef struct {
    Number z;
    Number variables[VARIABLES];
} State;

INLINE State first_state(const FrameParams* frame, Formula formula, Inputs in, Number place) {
    in.z = place;
    in.c = chosen(PARAMETER_PLANE ? EVERY_LANE : !EVERY_LANE, place, number_of(frame->double_seed));
    State state;
    state.z = start_all(formula, in, state.variables);
    return state;
}

INLINE State next_state(Formula formula, Inputs in) {
    State state;
    state.z = step_all(formula, in, state.variables);
    return state;
}

INLINE void take_state(Orbit* orbit, const State* state, mask lanes) {
    orbit->z = chosen(lanes, state->z, orbit->z);
    orbit->verdict_before = chosen(lanes, orbit->variables[0], orbit->verdict_before);
    UNROLLED for (int index = 0; index < VARIABLES; ++index) {
        orbit->variables[index] = chosen(lanes, state->variables[index], orbit->variables[index]);
    }
}

#if TRACES_DERIVATIVE

INLINE Number moved_along(Number value, Plain slope, part reach) {
    return op_add(value, op_multiply_real(widened(slope), real_number(reach)));
}

INLINE Plain slope_between(Number from, Number to, part reach) {
    const Number slope = op_divide_real(op_subtract(to, from), real_number(reach));
    return held_within(narrowed(chosen(is_finite(slope), slope, real_number(0))), 1e30f);
}

// From the states of the pixel itself and of its two neighbours.
INLINE void take_slopes(Orbit* orbit, const State* own, const State* right, const State* up,
                        part reach, mask lanes) {
    const Slopes of_z = {slope_between(own->z, right->z, reach),
                         slope_between(own->z, up->z, reach)};
    set_slopes(&orbit->trace, chosen_slopes(lanes, of_z, slopes_of(&orbit->trace)));
    UNROLLED for (int index = 1; index < VARIABLES; ++index) {
        const Number value = own->variables[index];
        const Slopes slopes = {slope_between(value, right->variables[index], reach),
                               slope_between(value, up->variables[index], reach)};
        orbit->variable_slopes[index] = chosen_slopes(lanes, slopes, orbit->variable_slopes[index]);
    }
}

INLINE void step_all_slopes(Orbit* orbit, const FrameParams* frame, Formula formula,
                            const State* own, mask active) {
    Trace* trace = &orbit->trace;
    real size =
        size_of_slopes(slopes_of(trace)) + size_of_slopes(seed_slopes(frame, trace->exponent));
    UNROLLED for (int index = 1; index < VARIABLES; ++index) {
        size += size_of_slopes(orbit->variable_slopes[index]);
    }
    const whole shift = exponent_of(size + 1e-30f);
    const whole exponent = clamp(trace->exponent + shift, NO_RADIUS / 2, -NO_RADIUS / 2);
    const Slopes of_z = slopes_times_two_to(slopes_of(trace), -shift);
    const Slopes of_c = seed_slopes(frame, exponent);
    const part reach = NUDGE * (fabs(orbit->z.x) + fabs(orbit->z.y) + 0.05f);

    Inputs right = inputs_of(orbit, frame), up = right;
    right.z = moved_along(right.z, of_z.right, reach);
    right.c = moved_along(right.c, of_c.right, reach);
    up.z = moved_along(up.z, of_z.up, reach);
    up.c = moved_along(up.c, of_c.up, reach);
    UNROLLED for (int index = 1; index < VARIABLES; ++index) {
        const Slopes slopes = slopes_times_two_to(orbit->variable_slopes[index], -shift);
        right.variables[index] = moved_along(right.variables[index], slopes.right, reach);
        up.variables[index] = moved_along(up.variables[index], slopes.up, reach);
    }
    const State of_right = next_state(formula, right), of_up = next_state(formula, up);
    take_slopes(orbit, own, &of_right, &of_up, reach, active);
    trace->exponent = active ? exponent : trace->exponent;
}

#endif

// To such a formula, the subsamples of a picture are the pixels of a larger one. So one that draws
// two fractals on the squares of a chessboard gets their mean.
INLINE void start_with_variables(Orbit* orbit, const FrameParams* frame, Formula formula,
                                 real right, real up) {
    const float width = frame->layout.frame_width, height = frame->layout.frame_height;
    const Pair finer = frame->subsamples;
    const Inputs in = {.screen_pixel = {(part)floor((right + 0.5f * width) * finer.x),
                                        (part)floor((0.5f * height - up) * finer.y)},
                       .screen_size = {(part)(width * finer.x), (part)(height * finer.y)}};
    const State own = first_state(frame, formula, in, orbit->place);
    take_state(orbit, &own, EVERY_LANE);
    orbit->trace = start_trace(frame);
    trace_first_point(&orbit->trace, EVERY_LANE, narrowed(orbit->z));
#if TRACES_DERIVATIVE
    const Slopes steps = pixel_steps(frame);
    const part reach = NUDGE / (part)size_of_slopes(steps);
    const State of_right =
        first_state(frame, formula, in, moved_along(orbit->place, steps.right, reach));
    const State of_up = first_state(frame, formula, in, moved_along(orbit->place, steps.up, reach));
    take_slopes(orbit, &own, &of_right, &of_up, reach, EVERY_LANE);
#endif
}

INLINE void step_with_variables(Orbit* orbit, const FrameParams* frame, Formula formula,
                                mask active) {
    const State next = next_state(formula, inputs_of(orbit, frame));
#if TRACES_DERIVATIVE
    step_all_slopes(orbit, frame, formula, &next, active);
#endif
    take_state(orbit, &next, active);
}
