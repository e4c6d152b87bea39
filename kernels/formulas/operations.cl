// The operations of formula/operation.hpp. Those that end in `_real` are quicker forms for an
// operand that is known to be real: the only one, or else the second.

#include "formulas/elementary.cl"

// The long ones are left to the compiler, so that a formula with many of them builds quickly.
#define MAYBE_INLINE static

INLINE Number op_add(Number a, Number b) {
    return (Number){a.x + b.x, a.y + b.y};
}

INLINE Number op_subtract(Number a, Number b) {
    return (Number){a.x - b.x, a.y - b.y};
}

INLINE Number op_multiply(Number a, Number b) {
    return (Number){a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x};
}

INLINE Number op_multiply_real(Number a, Number b) {
    return (Number){a.x * b.x, a.y * b.x};
}

INLINE Number op_square(Number a) {
    return (Number){a.x * a.x - a.y * a.y, (a.x + a.x) * a.y};
}

INLINE Number op_conjugate(Number a) {
    return (Number){a.x, -a.y};
}

INLINE Number op_divide_real(Number a, Number b) {
    return (Number){a.x / b.x, a.y / b.x};
}

INLINE Number op_divide(Number a, Number b) {
    const Number product = op_multiply(a, op_conjugate(b));
    // One reciprocal is quicker, but it rounds once more.
    return HAS_DOUBLE ? op_divide_real(product, real_number(norm_of(b)))
                      : op_multiply_real(product, real_number(1 / norm_of(b)));
}

INLINE Number op_min(Number a, Number b) {
    return real_number(a.x < b.x ? a.x : b.x);
}

INLINE Number op_max(Number a, Number b) {
    return real_number(a.x > b.x ? a.x : b.x);
}

INLINE Number op_less(Number a, Number b) {
    return real_number(a.x < b.x ? (part)1 : (part)0);
}

INLINE Number op_less_or_equal(Number a, Number b) {
    return real_number(a.x <= b.x ? (part)1 : (part)0);
}

INLINE Number op_when(Number a, Number b) {
    return chosen(a.x != 0, b, (Number){-0.0f, -0.0f});
}

INLINE Number op_unless(Number a, Number b) {
    return chosen(a.x == 0, b, (Number){-0.0f, -0.0f});
}

INLINE Number op_floor(Number a) {
    return real_number(floor(a.x));
}

INLINE Number op_is_below(Number a) {
    return real_number(signbit(a.y) ? (part)1 : (part)0);
}

INLINE Number op_negate(Number a) {
    return (Number){-a.x, -a.y};
}

INLINE Number op_times_i(Number a) {
    return (Number){-a.y, a.x};
}

INLINE Number op_re(Number a) {
    return real_number(a.x);
}

INLINE Number op_im(Number a) {
    return real_number(a.y);
}

INLINE Number op_norm(Number a) {
    return real_number(norm_of(a));
}

INLINE Number op_abs(Number a) {
    return real_number(modulus_of(a.x, a.y));
}

INLINE Number op_abs_real(Number a) {
    return real_number(fabs(a.x));
}

// A point on the negative real axis counts as above it, whatever the sign of its zero.
MAYBE_INLINE Number op_arg(Number a) {
    return real_number(angle_of(a.y == 0 ? (part)0 : a.y, a.x));
}

MAYBE_INLINE Number op_sqrt(Number a) {
    const part larger = sqrt(0.5f * (modulus_of(a.x, a.y) + fabs(a.x)));
    const part smaller = larger == 0 ? (part)0 : 0.5f * fabs(a.y) / larger;
    const part height = a.x < 0 ? larger : smaller;
    return (Number){a.x < 0 ? smaller : larger, a.y < 0 ? -height : height};
}

MAYBE_INLINE Number op_exp(Number a) {
    const Circular turn = cosine_and_sine(a.y);
    const part size = exp_of(a.x);
    return (Number){size * turn.even, size * turn.odd};
}

MAYBE_INLINE Number op_log(Number a) {
    return (Number){log_of(modulus_of(a.x, a.y)), op_arg(a).x};
}

MAYBE_INLINE Number op_power(Number a, Number b) {
    return chosen((a.x == 0) & (a.y == 0) & (b.x > 0), a, op_exp(op_multiply(b, op_log(a))));
}

MAYBE_INLINE Number op_sin(Number a) {
    const Circular across = cosine_and_sine(a.x), up = cosh_and_sinh(a.y);
    return (Number){across.odd * up.even, across.even * up.odd};
}

MAYBE_INLINE Number op_cos(Number a) {
    const Circular across = cosine_and_sine(a.x), up = cosh_and_sinh(a.y);
    return (Number){across.even * up.even, -across.odd * up.odd};
}

// Beyond a height of 20 it is i or -i to the last place, and the quotient's terms would overflow.
MAYBE_INLINE Number op_tan(Number a) {
    const Circular across = cosine_and_sine(a.x);
    const Circular up = cosh_and_sinh(a.y > 20 ? (part)20 : a.y < -20 ? (part)-20 : a.y);
    const part scale = 1 / (across.even * across.even + up.odd * up.odd);
    return (Number){across.odd * across.even * scale, up.odd * up.even * scale};
}
