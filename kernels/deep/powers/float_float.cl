// Float-float numbers: the sum of two floats has about 46 bits. Every product whose rounding would
// matter is exact, so the results hold whether or not a compiler fuses it with a sum.

typedef struct {
    real high, low;
} FloatFloat;

typedef struct {
    FloatFloat x, y;
} FloatFloatComplex;

// Its low part may be too large for a product.
INLINE FloatFloat rough_sum(FloatFloat a, FloatFloat b) {
    const real high = a.high + b.high;
    const real from_b = high - a.high;
    return (FloatFloat){high, ((a.high - (high - from_b)) + (b.high - from_b)) + (a.low + b.low)};
}

INLINE FloatFloat ff_sum(FloatFloat a, FloatFloat b) {
    const FloatFloat rough = rough_sum(a, b);
    const real high = rough.high + rough.low;
    return (FloatFloat){high, rough.low - (high - rough.high)};
}

// Rounded to 12 bits.
INLINE real upper_half(real a) {
    return AS_REAL((AS_WHOLE(a) + 0x800) & ~0xfff);
}

// Dekker's product, which needs no fma(): some drivers emulate that.
INLINE FloatFloat ff_product(FloatFloat a, FloatFloat b) {
    const real a_upper = upper_half(a.high), a_lower = a.high - a_upper;
    const real b_upper = upper_half(b.high), b_lower = b.high - b_upper;
    const real top = a_upper * b_upper;
    const real middle = a_upper * b_lower + a_lower * b_upper;
    const real high = top + middle;
    const real rest = a_lower * b_lower + (a.high * b.low + a.low * b.high);
    return (FloatFloat){high, ((top - high) + middle) + rest};
}

INLINE FloatFloatComplex complex_sum(FloatFloatComplex a, FloatFloatComplex b) {
    return (FloatFloatComplex){ff_sum(a.x, b.x), ff_sum(a.y, b.y)};
}

INLINE FloatFloatComplex complex_product(FloatFloatComplex a, FloatFloatComplex b) {
    const FloatFloat yy = ff_product(a.y, b.y);
    return (FloatFloatComplex){ff_sum(ff_product(a.x, b.x), (FloatFloat){-yy.high, -yy.low}),
                               ff_sum(ff_product(a.x, b.y), ff_product(a.y, b.x))};
}

INLINE FloatFloatComplex ff_pair(Pair high, Pair low) {
    return (FloatFloatComplex){{(real)high.x, (real)low.x}, {(real)high.y, (real)low.y}};
}

INLINE FloatFloatComplex ff_multiple(FloatFloatComplex z, real factor) {
    return (FloatFloatComplex){ff_product(z.x, (FloatFloat){factor, 0}),
                               ff_product(z.y, (FloatFloat){factor, 0})};
}

#define FF_ZERO ((FloatFloatComplex){{0, 0}, {0, 0}})

// As `folded`, `mean_slope` and `stepped` of power.cl.
INLINE FloatFloatComplex ff_folded(FloatFloatComplex z) {
    const Plain signs = fold_signs((Plain){z.x.high, z.y.high});
    return (FloatFloatComplex){{z.x.high * signs.x, z.x.low * signs.x},
                               {z.y.high * signs.y, z.y.low * signs.y}};
}

INLINE FloatFloatComplex ff_mean_slope(FloatFloatComplex a, FloatFloatComplex b) {
    FloatFloatComplex sum = complex_sum(a, b), power = a;
    UNROLLED for (int order = 2; order < POWER; ++order) {
        power = complex_product(power, a);
        sum = complex_sum(complex_product(sum, b), power);
    }
    return sum;
}

INLINE FloatFloatComplex ff_stepped(FloatFloatComplex z, FloatFloatComplex c) {
    z = ff_folded(z);
#if POWER == 2
    const FloatFloat yy = ff_product(z.y, z.y), xy = ff_product(z.x, z.y);
    return (FloatFloatComplex){
        ff_sum(ff_product(z.x, z.x), rough_sum((FloatFloat){-yy.high, -yy.low}, c.x)),
        ff_sum((FloatFloat){2 * xy.high, 2 * xy.low}, c.y)};
#else
    FloatFloatComplex power = z;
    UNROLLED for (int factors = 1; factors < POWER; ++factors) {
        power = complex_product(power, z);
    }
    return complex_sum(power, c);
#endif
}

// `scale` is a power of two.
INLINE FloatFloatComplex complex_scaled(FloatFloatComplex a, real scale) {
    return (FloatFloatComplex){{a.x.high * scale, a.x.low * scale},
                               {a.y.high * scale, a.y.low * scale}};
}

INLINE FloatFloatComplex complex_either(mask first, FloatFloatComplex a, FloatFloatComplex b) {
    return (FloatFloatComplex){{first ? a.x.high : b.x.high, first ? a.x.low : b.x.low},
                               {first ? a.y.high : b.y.high, first ? a.y.low : b.y.low}};
}
