// A very long reference orbit has leaps whose BLAs do not hold for every point. A point that is too
// far off walks through such a leap, and iterates the reference for itself as it goes. The host
// ends each leap before float-float would stray from the true reference.

#include "deep/powers/float_float_steps.cl"

// From the entry that a point is at to the next. It is more than 1 only inside a leap.
INLINE whole steps_to_next_entry(const Orbit* orbit, const FrameParams* frame, const Tables* tables,
                                 mask active) {
    const mask odd = active & (((orbit->index - first_of_orbit(frame, orbit->index)) & 1) != 0);
    return odd ? steps_of_node(frame, tables, odd, orbit->index - 1) - 1 : (whole)1;
}

INLINE FinePoint fine_point_of(FloatFloatComplex z) {
    const FloatExp x = normalised(z.x.high, 0, 0), y = normalised(z.y.high, 0, 0);
    return (FinePoint){z, 0, {x.x, y.x, x.exponent, y.exponent}};
}

// Takes the lanes of `active` that are inside a leap to its end. Returns the steps that it took.
INLINE int walk(Orbit* orbit, const FrameParams* frame, const Tables* tables, TrappingDisc disc,
                mask active) {
    whole left = steps_to_next_entry(orbit, frame, tables, active);
    const mask walkers = left > 1;
    if (!ANY(walkers)) {
        return 0;
    }
    const bool is_fine = frame->deep.float_float;
    const FinePoint first = fine_point_at(frame, tables, walkers, orbit->index);
    FloatFloatComplex z =
        is_fine ? complex_scaled(first.mantissa, power_of_two(first.exponent)) : first.mantissa;
    if (!is_fine) {
        set_ff_offset(orbit, walkers, (FloatFloatComplex){{orbit->d.x, 0}, {orbit->d.y, 0}},
                      orbit->d.exponent);
    }
    int steps = 0;
    for (mask along = walkers; ANY(along); ++steps) {
        along = step_beside(orbit, frame, tables, disc, along, fine_point_of(z),
                            is_fine ? frame->deep.grown_norm : INFINITY);
        z = ff_stepped(z, ff_pair(frame->seed, frame->deep.seed_low));
        left -= 1;
        orbit->index += along & (left == 0) ? (whole)1 : (whole)0;
        along = along & (left > 0);
    }
    if (!is_fine) {
        const mask attached = walkers & (orbit->index != NO_REFERENCE);
        orbit->d = either(attached, bare_unless_tiny(frame, orbit->d), orbit->d);
    }
    return steps;
}
