// The step of steps.cl with a float-float mantissa. Slow seeds need that, and so do views that
// are drawn far out of shape. The BLAs are too coarse for it.

#include "deep/powers/float_float.cl"
#include "deep/powers/steps.cl"

// Sets the offset to `mantissa` 2^exponent.
INLINE void set_ff_offset(Orbit* orbit, mask active, FloatFloatComplex mantissa, whole exponent) {
    const real low_scale = power_of_two(-shared_exponent(mantissa.x.high, mantissa.y.high));
    orbit->d = either(active, normalised(mantissa.x.high, mantissa.y.high, exponent), orbit->d);
    orbit->low_x = active ? mantissa.x.low * low_scale : orbit->low_x;
    orbit->low_y = active ? mantissa.y.low * low_scale : orbit->low_y;
}

// One part of the reference in the offset's unit. Where it is far larger than the offset, only its
// sign matters.
INLINE FloatFloat part_beside_offset(real mantissa, whole shift, real low, whole low_shift) {
    return (FloatFloat){mantissa * power_of_two(min(shift, (whole)8)),
                        shift > 8 ? (real)0 : low * power_of_two(min(low_shift, (whole)126))};
}

// As `absolute_change` of power.cl. It also gives the sign of a + d.
INLINE FloatFloat ff_absolute_change(FloatFloat a, FloatFloat d, real* sign) {
    const FloatFloat sum = ff_sum(a, d);
    *sign = sum.high < 0 ? (real)-1 : (real)1;
    const mask crosses = (a.high < 0) != (sum.high < 0);
    const FloatFloat beyond = ff_sum(sum, a);
    return (FloatFloat){*sign * (crosses ? beyond.high : d.high),
                        *sign * (crosses ? beyond.low : d.low)};
}

// A point of the reference, in units of 2^exponent. Only the burning ship needs its `parts`.
typedef struct {
    FloatFloatComplex mantissa;
    whole exponent;
    PartLanes parts;
} FinePoint;

// Takes the offset's mantissa, and the derivative, through the fold of a step.
INLINE FloatFloatComplex ff_through_fold(Orbit* orbit, mask active, FloatFloatComplex d,
                                         FinePoint point) {
#if FOLD == FOLD_absolute
    const PartLanes parts = point.parts;
    const whole unit = orbit->d.exponent;
    const FloatFloat x = part_beside_offset(parts.x, parts.x_exponent - unit, point.mantissa.x.low,
                                            point.exponent - unit);
    const FloatFloat y = part_beside_offset(parts.y, parts.y_exponent - unit, point.mantissa.y.low,
                                            point.exponent - unit);
    Plain signs;
    d = (FloatFloatComplex){ff_absolute_change(x, d.x, &signs.x),
                            ff_absolute_change(y, d.y, &signs.y)};
    trace_fold(&orbit->trace, active, signs);
    return d;
#else
    trace_fold(&orbit->trace, active, fold_signs((Plain){0, 0}));
    return ff_folded(d);
#endif
}

// From the reference's `point`. An offset with a larger square than `grown_norm` leaves it. Returns
// the lanes that have gone along with it, whose index is left as it was.
INLINE mask step_beside(Orbit* orbit, const FrameParams* frame, const Tables* tables,
                        TrappingDisc disc, mask active, FinePoint point, float grown_norm) {
    const whole exponent = orbit->d.exponent;
    const whole unit = larger_of(point.exponent, exponent);
    const FloatFloatComplex reference =
        complex_scaled(point.mantissa, power_of_two(point.exponent - unit));
    const FloatFloatComplex mantissa = {{orbit->d.x, orbit->low_x}, {orbit->d.y, orbit->low_y}};
    const FloatFloatComplex d = complex_scaled(mantissa, power_of_two(exponent - unit));
    const FloatFloatComplex z = complex_sum(reference, d);
    const real x = z.x.high, y = z.y.high, scale = power_of_two(unit);
    const real d_norm = d.x.high * d.x.high + d.y.high * d.y.high;
    const mask grown = active & (d_norm * scale * scale > grown_norm);
    if (ANY(grown)) {
        leave_reference(orbit, grown, x * scale, y * scale);
        orbit->low_x = grown ? z.x.low * scale : orbit->low_x;
        orbit->low_y = grown ? z.y.low * scale : orbit->low_y;
    }
    const mask tiny = exponent <= frame->deep.tiny_exponent;
    active = arrive(orbit, frame, disc, active & !grown, tiny, x * scale, y * scale);
    active = active & !settle_at_end(orbit, frame, tables, active, active);
    const FloatFloatComplex offset = ff_through_fold(orbit, active, mantissa, point);
    const Plain slope = half_slope((Plain){x, y});
    const whole slope_unit = slope_exponent_at(unit);
    trace_factor(&orbit->trace, active, slope.x, slope.y, slope_unit + 1);
    trace_b(&orbit->trace, frame, active, SAME_MAP);
    note_slope(orbit, active, slope.x * slope.x + slope.y * slope.y, 2 * slope_unit + 2);

    const mask rebased =
        (x * x + y * y < frame->deep.rebasing_ratio * d_norm) | at_last_point(frame, orbit->index);
    const FloatFloatComplex from = complex_either(rebased, FF_ZERO, ff_folded(reference));
    const FloatFloatComplex to = ff_folded(z);
    FloatFloatComplex next =
        complex_product(ff_mean_slope(from, to), complex_either(rebased, to, offset));
    whole next_unit = slope_unit + (rebased ? unit : exponent);
#if PARAMETER_PLANE
#if FLOAT_FLOAT_START
    const FloatFloatComplex seed = {{orbit->seed.x, orbit->seed_low_x},
                                    {orbit->seed.y, orbit->seed_low_y}};
#else
    const FloatFloatComplex seed = {{orbit->seed.x, 0}, {orbit->seed.y, 0}};
#endif
    const whole sum_unit = larger_of(next_unit, orbit->seed.exponent);
    next = complex_sum(complex_scaled(next, power_of_two(next_unit - sum_unit)),
                       complex_scaled(seed, power_of_two(orbit->seed.exponent - sum_unit)));
    next_unit = sum_unit;
#endif
    set_ff_offset(orbit, active, next, next_unit);
    count_steps(orbit, frame, active, rebased, rebased ? (whole)1 : (whole)0, 1);
    return active & !rebased;
}

INLINE FinePoint fine_point_at(const FrameParams* frame, const Tables* tables, mask active,
                               whole index) {
    const PointLanes point = points_at(tables, active, index);
    FinePoint fine = {{{point.high_x, point.low_x}, {point.high_y, point.low_y}},
                      reference_at(tables, active, index).value.exponent};
    if (FOLD == FOLD_absolute) {
        fine.parts = parts_at(frame, tables, active, index);
    }
    return fine;
}

INLINE void step_float_float(Orbit* orbit, const FrameParams* frame, const Tables* tables,
                             TrappingDisc disc, mask active) {
    const FinePoint point = fine_point_at(frame, tables, active, orbit->index);
    const mask along =
        step_beside(orbit, frame, tables, disc, active, point, frame->deep.grown_norm);
    orbit->index += along ? (whole)1 : (whole)0;
}

// No offset, but the point itself in float-float.
INLINE void step_float_float_alone(Orbit* orbit, const FrameParams* frame, TrappingDisc disc,
                                   mask active) {
    const FloatFloatComplex seed = ff_pair(frame->seed, frame->deep.seed_low);
    const FloatFloatComplex z = {{orbit->d.x, orbit->low_x}, {orbit->d.y, orbit->low_y}};
    active = arrive(orbit, frame, disc, active, 0, z.x.high, z.y.high);
    trace_step(&orbit->trace, active, (Plain){z.x.high, z.y.high});
    const FloatFloatComplex next = complex_either(active, ff_stepped(z, seed), z);
    orbit->d.x = next.x.high;
    orbit->d.y = next.y.high;
    orbit->low_x = next.x.low;
    orbit->low_y = next.y.low;
    orbit->count += active ? (whole)1 : (whole)0;
}
