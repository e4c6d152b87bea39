// One step of an offset, d -> (2Z + d) d, in each of its forms. A point that is nearer to 0
// than to the reference is better described from the orbit of 0, and moves to the start of that.

#include "deep_orbit.cl"
#include "two_floats.cl"

INLINE Scaled bare_unless_tiny(Scaled d) {
    return either(d.exponent > TINY_EXPONENT, in_unit(d, 0), d);
}

// Moves the lanes of `active` on by `steps`, from the start of the orbit of 0 if they are
// `rebased`.
INLINE void count_steps(Orbit* orbit, const FrameParams* frame, mask active, mask rebased,
                        whole steps) {
    const whole from = rebased ? (whole)frame->deep.critical_orbit.first : orbit->index;
    orbit->index = active ? from + steps : orbit->index;
    orbit->count += active ? steps : (whole)0;
}

typedef struct {
    Scaled factor;
    whole level;  // It takes 2^level steps. 0 where there is none.
} Leap;

INLINE Leap longest_skip(const Orbit* orbit, const FrameParams* frame, const Tables* tables,
                         mask searching) {
    const OrbitRange view = frame->deep.view_orbit, critical = frame->deep.critical_orbit;
    const mask on_critical = orbit->index >= critical.first;
    const whole position = orbit->index - (on_critical ? (whole)critical.first : (whole)view.first);
    const whole room = (on_critical ? (whole)critical.last : (whole)view.last) - orbit->index;
    Leap leap = {{0, 0, 0}, 0};
#pragma unroll 1
    for (int length = 2;; length *= 2) {
        searching = searching & ((position & (length - 1)) == 0) & (length <= room);
        if (!ANY(searching)) {
            return leap;
        }
        const SkipLanes skip = skips_at(tables, searching, orbit->index, length);
        searching = searching & (orbit->d.exponent <= skip.radius);
        leap.factor = either(searching, skip.factor, leap.factor);
        leap.level += searching ? (whole)1 : (whole)0;
    }
}

// A mantissa and an exponent, which can skip. Returns the level of the skip.
INLINE whole step_tiny(Orbit* orbit, const FrameParams* frame, const Tables* tables, TrapDisc disc,
                       mask active) {
    SkipLanes single = skips_at(tables, active, orbit->index, 1);
    single.factor.exponent -= 1;
    const whole unit = larger_of(single.factor.exponent, orbit->d.exponent);
    const Scaled reference = in_unit(single.factor, unit), d = in_unit(orbit->d, unit);
    const Scaled z = {reference.x + d.x, reference.y + d.y, unit};
    const Scaled point = in_unit(z, 0);
    active = arrive(orbit, frame, disc, active, active, point.x, point.y);
    if (!ANY(active)) {
        return 0;
    }
    check_precision(frame, tables, active, orbit->index);
    const mask rebased =
        (z.x * z.x + z.y * z.y < d.x * d.x + d.y * d.y) | at_last_point(frame, orbit->index);

    // A skip might pass the point nearest 0.
    const mask linear = active & !rebased & (orbit->d.exponent <= single.radius);
    const Leap leap = longest_skip(orbit, frame, tables, TRACES_NEAREST ? (mask)0 : linear);
    const mask skipping = leap.level > 0;
    const Scaled slope = either(skipping, leap.factor, (Scaled){z.x, z.y, unit + 1});
    trace_factor(&orbit->trace, active, slope.x, slope.y, slope.exponent);

    const Scaled stepped = either(rebased, z, (Scaled){reference.x + z.x, reference.y + z.y, unit});
    const Scaled next =
        product(either(skipping, leap.factor, stepped), either(rebased, z, orbit->d));
    orbit->d = either(active, bare_unless_tiny(next), orbit->d);
    count_steps(orbit, frame, active, rebased, (whole)1 << leap.level);
    return leap.level;
}

// Bare floats.
INLINE void step_bare(Orbit* orbit, const FrameParams* frame, const Tables* tables, TrapDisc disc,
                      mask active) {
    const PointLanes point = points_at(tables, active, orbit->index);
    const real dx = orbit->d.x, dy = orbit->d.y;
    const real x = (point.high_x + dx) + point.low_x;
    const real y = (point.high_y + dy) + point.low_y;
    const real d_norm = dx * dx + dy * dy;
    active = arrive(orbit, frame, disc, active, 0, x, y);
#if FINISHES_PLAIN
    const mask grown = active & (d_norm > frame->deep.grown_norm) & bounded(frame, x, y);
    leave_reference(orbit, grown, x, y);
    active = active & !grown;
#endif
    if (!ANY(active)) {
        return;
    }
    trace_factor(&orbit->trace, active, x, y, 1);

    // d = 2 Z_high d + (2 Z_low + d) d, with the small terms summed first.
    const real low_x = 2 * point.low_x + dx, low_y = 2 * point.low_y + dy;
    const real high_x = 2 * point.high_x, high_y = 2 * point.high_y;
    const mask rebased = (x * x + y * y < d_norm) | at_last_point(frame, orbit->index);
    const real next_x =
        rebased ? x * x - y * y : high_x * dx + ((low_x * dx - low_y * dy) - high_y * dy);
    const real next_y =
        rebased ? 2 * x * y : high_x * dy + ((low_x * dy + low_y * dx) + high_y * dx);
    orbit->d.x = active ? next_x : orbit->d.x;
    orbit->d.y = active ? next_y : orbit->d.y;
    count_steps(orbit, frame, active, rebased, 1);

    const mask shrunk = active & (next_x * next_x + next_y * next_y < TINY_AGAIN_NORM);
    if (ANY(shrunk)) {
        orbit->d = either(shrunk, normalised(next_x, next_y, 0), orbit->d);
    }
}

// A mantissa of two floats, and an exponent. The skips are too coarse for it.
INLINE void step_wide(Orbit* orbit, const FrameParams* frame, const Tables* tables, TrapDisc disc,
                      mask active) {
    const PointLanes point = points_at(tables, active, orbit->index);
    const whole point_exponent = skips_at(tables, active, orbit->index, 1).factor.exponent - 1;
    const whole exponent = orbit->d.exponent;
    const whole unit = larger_of(point_exponent, exponent);
    const WideComplex reference =
        complex_scaled((WideComplex){{point.high_x, point.low_x}, {point.high_y, point.low_y}},
                       power_of_two(point_exponent - unit));
    const WideComplex mantissa = {{orbit->d.x, orbit->low_x}, {orbit->d.y, orbit->low_y}};
    const WideComplex d = complex_scaled(mantissa, power_of_two(exponent - unit));
    const WideComplex z = complex_sum(reference, d);
    const real x = z.x.high, y = z.y.high, scale = power_of_two(unit);
    const real d_norm = d.x.high * d.x.high + d.y.high * d.y.high;
    const mask grown = active & (d_norm * scale * scale > frame->deep.grown_norm);
    if (ANY(grown)) {
        leave_reference(orbit, grown, x * scale, y * scale);
        orbit->low_x = grown ? z.x.low * scale : orbit->low_x;
        orbit->low_y = grown ? z.y.low * scale : orbit->low_y;
    }
    const mask tiny = exponent <= TINY_EXPONENT;
    active = arrive(orbit, frame, disc, active & !grown, tiny, x * scale, y * scale);
    check_precision(frame, tables, active & tiny, orbit->index);
    trace_factor(&orbit->trace, active, x, y, unit + 1);

    const mask rebased = (x * x + y * y < d_norm) | at_last_point(frame, orbit->index);
    const WideComplex next = complex_product(complex_either(rebased, z, complex_sum(reference, z)),
                                             complex_either(rebased, z, mantissa));
    const Scaled high = normalised(next.x.high, next.y.high, unit + (rebased ? unit : exponent));
    const real low_scale = power_of_two(-exponent_of(next.x.high, next.y.high));
    orbit->d = either(active, high, orbit->d);
    orbit->low_x = active ? next.x.low * low_scale : orbit->low_x;
    orbit->low_y = active ? next.y.low * low_scale : orbit->low_y;
    count_steps(orbit, frame, active, rebased, 1);
}

// No offset, but the point itself in two floats.
INLINE void step_wide_alone(Orbit* orbit, const FrameParams* frame, TrapDisc disc, mask active) {
    const Pair high = frame->seed, low = frame->deep.seed_low;
    const WideComplex seed = {{(real)high.x, (real)low.x}, {(real)high.y, (real)low.y}};
    const WideComplex z = {{orbit->d.x, orbit->low_x}, {orbit->d.y, orbit->low_y}};
    active = arrive(orbit, frame, disc, active, 0, z.x.high, z.y.high);
    trace_factor(&orbit->trace, active, z.x.high, z.y.high, 1);
    const WideComplex next = complex_either(active, complex_square_and_add(z, seed), z);
    orbit->d.x = next.x.high;
    orbit->d.y = next.y.high;
    orbit->low_x = next.x.low;
    orbit->low_y = next.y.low;
    orbit->count += active ? (whole)1 : (whole)0;
}
