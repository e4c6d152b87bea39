// A rule for each operation of formula/offset_form.hpp, which gives a pixel's offset from the
// reference without subtracting two large numbers. The host writes `carry_start` and `carry_step`
// from them.
//
// A node also carries its own value. That is what counts where the pixel is far from the reference,
// as it is beside a pole, or has no reference at all.

#include "deep/bla.cl"
#include "deep/formulas/functions.cl"

// Derivatives by the pixel: to the right, and also up if the step is not analytic.
#define SLOPES (IS_ANALYTIC ? 1 : 2)
#define EACH_SLOPE UNROLLED for (int way = 0; way < SLOPES; ++way)

typedef struct {
    FloatExp along[SLOPES];
} Tangent;

typedef struct {
    FloatExp reference, value, offset;
    Tangent slope;
    bool varies;  // The compiler knows this, and leaves out what a constant does not need.
} Carried;

// That of the entry which each lane is at.
typedef struct {
    const Tables* tables;
    whole first;
    int first_constant;
    mask attached;  // The other lanes have no reference.
    mask crossed;   // They are across a cut from it.
} Record;

// What a routine gives.
typedef struct {
    Carried next;
    mask ends;
} Move;

INLINE FloatExp stored(const Record* record, int slot) {
    return coefficient_at(record->tables, record->attached, record->first + slot).value;
}

INLINE Carried constant_at(const Record* record, int node) {
    const int4 words = record->tables->bla_entries[record->first_constant + node];
    const FloatExp value = {(real)as_float(words.x), (real)as_float(words.y), (whole)words.z};
    Carried constant_node = {value, value, NOTHING};
    EACH_SLOPE {
        constant_node.slope.along[way] = NOTHING;
    }
    return constant_node;
}

// Of a part from `a` and one from `b`.
INLINE FloatExp sum_from(Carried a, FloatExp of_a, Carried b, FloatExp of_b) {
    return !a.varies ? of_b : !b.varies ? of_a : sum(of_a, of_b);
}

// Whether the reference and the offset say more of the operand than its value does.
INLINE mask is_near_reference(const Record* record, Carried a) {
    return record->attached & (a.offset.exponent < a.value.exponent);
}

#define LINEAR_RULE(name, function)                            \
    INLINE Carried name(Carried a) {                           \
        a.reference = function(a.reference);                   \
        a.value = function(a.value);                           \
        a.offset = function(a.offset);                         \
        EACH_SLOPE {                                           \
            a.slope.along[way] = function(a.slope.along[way]); \
        }                                                      \
        return a;                                              \
    }

LINEAR_RULE(carry_negate, negated)
LINEAR_RULE(carry_times_i, turned)
LINEAR_RULE(carry_conjugate, conjugated)
LINEAR_RULE(real_parts, real_part)

INLINE Carried carry_re(Record* record, int slot, Carried a) {
    Carried result = real_parts(a);
    result.reference = stored(record, slot);
    result.value =
        either(is_near_reference(record, a), sum(result.reference, result.offset), result.value);
    return result;
}

INLINE Carried carry_im(Record* record, int slot, Carried a) {
    return carry_re(record, slot, carry_negate(carry_times_i(a)));
}

// Of a real number.
INLINE Carried carry_abs(Carried a) {
    const mask is_negative = a.value.x < 0, crosses = is_negative != (a.reference.x < 0);
    Carried result = a;
    result.reference.x = fabs(a.reference.x);
    result.value.x = fabs(a.value.x);
    result.offset = either(crosses, difference(result.value, result.reference),
                           either(is_negative, negated(a.offset), a.offset));
    EACH_SLOPE {
        result.slope.along[way] =
            either(is_negative, negated(a.slope.along[way]), a.slope.along[way]);
    }
    return result;
}

INLINE Carried carry_add(Record* record, int slot, Carried a, Carried b) {
    Carried result = {stored(record, slot), .varies = true};
    result.offset = sum_from(a, a.offset, b, b.offset);
    const mask is_near = record->attached & (larger_of(a.offset.exponent, b.offset.exponent) <
                                             larger_of(a.value.exponent, b.value.exponent));
    result.value =
        sum(either(is_near, result.reference, a.value), either(is_near, result.offset, b.value));
    EACH_SLOPE {
        result.slope.along[way] = sum_from(a, a.slope.along[way], b, b.slope.along[way]);
    }
    return result;
}

INLINE Carried carry_subtract(Record* record, int slot, Carried a, Carried b) {
    return carry_add(record, slot, a, carry_negate(b));
}

INLINE Carried carry_multiply(Record* record, int slot, Carried a, Carried b) {
    Carried result = {stored(record, slot), product(a.value, b.value), .varies = true};
    result.offset = sum_from(a, product(a.offset, b.value), b, product(b.offset, a.reference));
    EACH_SLOPE {
        result.slope.along[way] = sum_from(a, product(a.slope.along[way], b.value), b,
                                           product(b.slope.along[way], a.value));
    }
    return result;
}

// The only whole power is the square.
INLINE Carried carry_whole_power(Record* record, int slot, Carried a) {
    Carried result = {stored(record, slot), product(a.value, a.value),
                      product(sum(a.reference, a.value), a.offset), .varies = true};
    const FloatExp twice = {a.value.x, a.value.y, a.value.exponent + 1};
    EACH_SLOPE {
        result.slope.along[way] = product(twice, a.slope.along[way]);
    }
    return result;
}

INLINE Carried carry_norm(Record* record, int slot, Carried a) {
    Carried result = {stored(record, slot), real_part(product(a.value, conjugated(a.value))),
                      real_part(product(sum(a.reference, a.value), conjugated(a.offset))),
                      .varies = true};
    const FloatExp twice = {a.value.x, -a.value.y, a.value.exponent + 1};
    EACH_SLOPE {
        result.slope.along[way] = real_part(product(twice, a.slope.along[way]));
    }
    return result;
}

INLINE Carried carry_divide(Record* record, int slot, Carried a, Carried b) {
    const FloatExp over = reciprocal(b.value);
    Carried result = {stored(record, slot), product(a.value, over), .varies = true};
    result.offset =
        product(sum_from(a, a.offset, b, negated(product(result.reference, b.offset))), over);
    EACH_SLOPE {
        const FloatExp of_b = negated(product(result.value, b.slope.along[way]));
        result.slope.along[way] = product(sum_from(a, a.slope.along[way], b, of_b), over);
    }
    return result;
}

INLINE Carried carry_exp(Record* record, int slot, Carried a) {
    const mask is_small = record->attached & (a.offset.exponent < 0);
    const mask is_near = is_small | is_near_reference(record, a);
    const FloatExp factor = exponential(either(is_near, a.offset, a.value));
    Carried result = {stored(record, slot), .varies = true};
    result.value = either(is_near, product(result.reference, factor), factor);
    result.offset = either(is_small, product(result.reference, exponential_less_one(a.offset)),
                           difference(result.value, result.reference));
    EACH_SLOPE {
        result.slope.along[way] = product(result.value, a.slope.along[way]);
    }
    return result;
}

// The next slot has the operand's imaginary part, which tells the side of the cut.
INLINE Carried carry_log(Record* record, int slot, Carried a) {
    const FloatExp over = reciprocal(a.reference), share = product(a.offset, over);
    const FloatExp of_ratio = logarithm(either(record->attached, product(a.value, over), a.value));
    const mask is_near = share.exponent < -1;
    Carried result = {stored(record, slot), .varies = true};
    result.offset = either(is_near, logarithm_of_one_plus(share), of_ratio);

    const real height =
        is_near ? sum(stored(record, slot + 1), imaginary_part(a.offset)).x : a.value.y;
    const real angle = bare(result.reference, 30).y + bare(result.offset, 30).y;
    const real gap = (height < 0 ? (real)-M_PI_2_F : (real)M_PI_2_F) - angle;
    const real jump = gap > M_PI_F    ? (real)(2 * M_PI_F)
                      : gap < -M_PI_F ? (real)(-2 * M_PI_F)
                                      : (real)0;
    record->crossed = record->crossed | (is_near & (jump != 0));
    result.offset = sum(result.offset, normalised(0, jump, 0));
    result.value = either(record->attached, sum(result.reference, result.offset), of_ratio);
    EACH_SLOPE {
        result.slope.along[way] = product(reciprocal(a.value), a.slope.along[way]);
    }
    return result;
}
