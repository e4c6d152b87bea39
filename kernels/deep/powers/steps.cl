// One step of an offset, d -> f(Z + d) - f(Z), in single floats. The parameter plane adds the
// seed's offset. A point that is about as near to 0 as to the reference is better described from
// the orbit of 0, and moves to the start of that orbit, which is called rebasing.

#include "deep/powers/state.cl"

INLINE FloatExp bare_unless_tiny(const FrameParams* frame, FloatExp d) {
    return either(d.exponent > frame->deep.tiny_exponent, in_unit(d, 0), d);
}

// Moves the lanes of `active` on, from the start of the orbit of 0 if they are `rebased`.
INLINE void count_steps(Orbit* orbit, const FrameParams* frame, mask active, mask rebased,
                        whole entries, whole steps) {
    const whole from = rebased ? (whole)(frame->deep.restart - 1) : orbit->index;
    orbit->index = active ? from + entries : orbit->index;
    orbit->count += active ? steps : (whole)0;
}

// Of the slope at a point that has the exponent `unit`.
INLINE whole slope_exponent_at(whole unit) {
    return POWER == 2 ? unit : larger_of(unit * (POWER - 1), ZERO_EXPONENT);
}

// A BLA starts at a multiple of its length.
INLINE Bla longest_bla_of(const Orbit* orbit, const FrameParams* frame, const Tables* tables,
                          mask searching) {
    const OrbitRange view = frame->deep.view_orbit, critical = frame->deep.critical_orbit;
    const whole position = orbit->index - first_of_orbit(frame, orbit->index);
    const whole room =
        (orbit->index >= critical.first ? (whole)critical.last : (whole)view.last) - orbit->index;
    const whole marked = position | TO_WHOLE(AS_REAL(AS_WHOLE(TO_REAL(room)) & 0x7f800000));
#if PARAMETER_PLANE
    const whole seed_exponent = orbit->seed.exponent;
#else
    const whole seed_exponent = ZERO_EXPONENT;
#endif
    return longest_bla(frame, tables, searching, orbit->index, marked & -marked, orbit->d.exponent,
                       seed_exponent);
}

// Takes the longest BLA that holds, and returns the lanes that have none.
INLINE mask try_bla(Orbit* orbit, const FrameParams* frame, const Tables* tables, mask active,
                    whole linear_radius, int* tries) {
    // Nothing can end an orbit where its steps are linear, apart from these.
    const mask linear = active & (orbit->d.exponent <= linear_radius) &
                        !at_last_point(frame, orbit->index) & (orbit->count < frame->limit) &
                        !is_attracted(orbit);
    // A BLA might pass the point nearest 0.
    if (VISITS_POINTS || !ANY(linear)) {
        return active;
    }
    const Bla bla = longest_bla_of(orbit, frame, tables, linear);
    const mask found = bla.length > 1;
    *tries += bla.tries;
    if (ANY(found)) {
        // One part of a power's A is 0.
        const mask mirrors = FOLDS ? bla.a.mirrored.exponent > bla.a.straight.exponent : (mask)0;
        const FloatExp a = either(mirrors, bla.a.mirrored, bla.a.straight);
        const FloatExp d = either(mirrors, conjugated(orbit->d), orbit->d);
        trace_fold(&orbit->trace, found, (Plain){1, mirrors ? (real)-1 : (real)1});
        trace_factor(&orbit->trace, found, a.x, a.y, a.exponent);
        trace_b(&orbit->trace, frame, found, bla.b);
        note_slope(orbit, found, a.x * a.x + a.y * a.y, 2 * a.exponent);
        orbit->d = either(found, bare_unless_tiny(frame, with_seed(orbit, a, d, bla.b)), orbit->d);
        count_steps(orbit, frame, found, 0, bla.length, bla.steps);
    }
    return active & !found;
}

// Takes a tiny offset and the derivative through the fold of a step.
INLINE FloatExp through_fold(Orbit* orbit, const FrameParams* frame, const Tables* tables,
                             mask active) {
    const FloatExp d = orbit->d;
#if FOLDS
    const PartLanes parts = parts_at(frame, tables, active, orbit->index);
    // In the offset's unit. A part of Z may be far smaller than the other, and than any float.
    const Plain reference = {parts.x * power_of_two(min(parts.x_exponent - d.exponent, (whole)8)),
                             parts.y * power_of_two(min(parts.y_exponent - d.exponent, (whole)8))};
    trace_fold(&orbit->trace, active, fold_signs((Plain){reference.x + d.x, reference.y + d.y}));
    const Plain offset = folded_offset(reference, (Plain){d.x, d.y});
    return (FloatExp){offset.x, offset.y, d.exponent};
#else
    return d;
#endif
}

// A step in floatexp, or a BLA in its place. Returns how many BLAs it tried in vain.
INLINE int step_tiny(Orbit* orbit, const FrameParams* frame, const Tables* tables,
                     TrappingDisc disc, mask active) {
    const Bounded single = reference_at(tables, active, orbit->index);
    int tries = 0;
    active = try_bla(orbit, frame, tables, active, single.radius, &tries);
    if (!ANY(active)) {
        return tries;
    }
    const whole unit = larger_of(single.value.exponent, orbit->d.exponent);
    const FloatExp reference = in_unit(single.value, unit), d = in_unit(orbit->d, unit);
    const FloatExp z = {reference.x + d.x, reference.y + d.y, unit};
    const FloatExp point = in_unit(z, 0);
    active = arrive(orbit, frame, disc, active, active, point.x, point.y);
    active = active & !settle_at_end(orbit, frame, tables, active, active);
    const mask rebased =
        (z.x * z.x + z.y * z.y < frame->deep.rebasing_ratio * (d.x * d.x + d.y * d.y)) |
        at_last_point(frame, orbit->index);

    const FloatExp offset = through_fold(orbit, frame, tables, active);
    const whole slope_unit = slope_exponent_at(unit);
    const Plain slope = half_slope((Plain){z.x, z.y});
    trace_factor(&orbit->trace, active, slope.x, slope.y, slope_unit + 1);
    trace_b(&orbit->trace, frame, active, SAME_MAP);
    note_slope(orbit, active, slope.x * slope.x + slope.y * slope.y, 2 * slope_unit + 2);

    const Plain from = {rebased ? (real)0 : reference.x, rebased ? (real)0 : reference.y};
    const Plain to = folded((Plain){z.x, z.y}), mean = mean_slope(folded(from), to);
    const FloatExp next =
        with_seed(orbit, normalised(mean.x, mean.y, slope_unit),
                  either(rebased, normalised(to.x, to.y, unit), offset), SAME_MAP);
    orbit->d = either(active, bare_unless_tiny(frame, next), orbit->d);
    count_steps(orbit, frame, active, rebased, 1, 1);
    return tries;
}

// The step of a bare offset from the reference's `point`, or from 0 if it is `rebased`. z is the
// sum of the two.
INLINE void move_bare(Orbit* orbit, const FrameParams* frame, mask active, PointLanes point,
                      Plain z, mask rebased) {
    const FloatExp offset = bare_seed_offset(orbit);
    const Plain seed = {offset.x, offset.y}, from_zero = stepped(z, seed);
    const Plain along =
        stepped_offset((Plain){point.high_x, point.high_y}, (Plain){point.low_x, point.low_y},
                       (Plain){orbit->d.x, orbit->d.y}, seed);
    orbit->d.x = active ? (rebased ? from_zero.x : along.x) : orbit->d.x;
    orbit->d.y = active ? (rebased ? from_zero.y : along.y) : orbit->d.y;
    count_steps(orbit, frame, active, rebased, 1, 1);
}

INLINE Plain sum_with_offset(PointLanes point, FloatExp d) {
    return (Plain){(point.high_x + d.x) + point.low_x, (point.high_y + d.y) + point.low_y};
}

// Most steps of a bare offset need no care, and a block of those is twice as quick. A lane stops at
// the first point that does need some. No colouring may look at the points.
INLINE void take_bare_block(Orbit* orbit, const FrameParams* frame, const Tables* tables,
                            mask active) {
    const mask all = active;
    active = active & (orbit->count + BLOCK_STEPS < frame->limit);
    real gain = 1;
#pragma unroll 4
    for (int step = 0; step < BLOCK_STEPS; ++step) {
        const PointLanes point = points_at(tables, active, orbit->index);
        const Plain z = sum_with_offset(point, orbit->d);
        const real d_norm = orbit->d.x * orbit->d.x + orbit->d.y * orbit->d.y;
        active = active & (d_norm >= frame->deep.tiny_again_norm) &
                 (d_norm <= frame->deep.grown_norm) & bounded(frame, z.x, z.y) &
                 !at_last_point(frame, orbit->index);
        if (!ANY(active)) {
            break;
        }
        gain = active ? gain * power_gain(z) : gain;
        move_bare(orbit, frame, active, point, z,
                  z.x * z.x + z.y * z.y < frame->deep.rebasing_ratio * d_norm);
    }
    note_slope(orbit, all, gain, 0);
}

// Bare floats.
INLINE void step_bare(Orbit* orbit, const FrameParams* frame, const Tables* tables,
                      TrappingDisc disc, mask active) {
    const PointLanes point = points_at(tables, active, orbit->index);
    const Plain z = sum_with_offset(point, orbit->d);
    const real d_norm = orbit->d.x * orbit->d.x + orbit->d.y * orbit->d.y;
    active = arrive(orbit, frame, disc, active, 0, z.x, z.y);
#if FINISHES_PLAIN
    const mask grown = active & (d_norm > frame->deep.grown_norm) & bounded(frame, z.x, z.y);
    leave_reference(orbit, grown, z.x, z.y);
    active = active & !grown;
#endif
    active =
        active & !settle_at_end(orbit, frame, tables, active, d_norm <= frame->deep.grown_norm);
    if (!ANY(active)) {
        return;
    }
    trace_step(&orbit->trace, active, z);
    trace_b(&orbit->trace, frame, active, SAME_MAP);
    note_slope(orbit, active, power_gain(z), 0);
    move_bare(orbit, frame, active, point, z,
              (z.x * z.x + z.y * z.y < frame->deep.rebasing_ratio * d_norm) |
                  at_last_point(frame, orbit->index));
    if (TAKES_BARE_BLOCKS) {
        take_bare_block(orbit, frame, tables, active);
    }
    const mask shrunk =
        active & (orbit->d.x * orbit->d.x + orbit->d.y * orbit->d.y < frame->deep.tiny_again_norm);
    if (ANY(shrunk)) {
        orbit->d = either(shrunk, normalised(orbit->d.x, orbit->d.y, 0), orbit->d);
    }
}
