// From the outcome of an orbit to a colour.

#include "entries.cl"

// Without lighting, a pixel comes straight from the palette's sRGB table.
#define LIT                                                                                       \
    (COLORING == COLORING_bands || COLORING == COLORING_relief || COLORING == COLORING_stripes || \
     COLORING == COLORING_trap || SHADE_INTERIOR)

typedef struct {
    real place;  // In entries of the palette's table; never negative.
    real light;  // A factor in linear light.
} Shade;

#if LANES == 1
#define log2_of native_log2
#else
// PoCL's log2 of a vector calls the C library for each lane. This one is right to 1e-6, for
// positive numbers: with m in [sqrt(1/2), sqrt(2)), ln m = 2 atanh((m - 1) / (m + 1)).
INLINE real log2_of(real value) {
    const whole exponent = (as_int16(value) - as_int(M_SQRT1_2_F)) >> 23;
    const real m = as_float16(as_int16(value) - (exponent << 23));
    const real t = (m - 1) / (m + 1);
    const real t2 = t * t;
    return TO_REAL(exponent) + t * (2.8853900f + t2 * (0.9615881f + t2 * 0.5957657f));
}
#endif

// What the smooth count adds to the escape count: 1 - log2(ln|z| / ln 256).
INLINE real escape_fraction(real log2_norm) {
    return 5 - log2_of(log2_norm);
}

// In turns of the palette. The logarithm suits the whole set, but is flat across the large, close
// counts of a deep view, where the host phases in the linear term. Neither depends on the other
// pixels, so nothing flickers.
INLINE real count_position(const FrameParams* frame, whole count, real fraction) {
    const real by_log = 0.2f * log2_of(TO_REAL(count) + fraction + 6) - 0.634f;
    const mask rated = count < frame->last_rated_step;
    const whole steps = rated ? count : (whole)frame->last_rated_step;
    const real by_step = TO_REAL(TO_WRAPPING(steps) * frame->step_rate_fixed) * 0x1p-32f;
    return frame->density * by_log + (frame->step_rate * (rated ? fraction : (real)0) + by_step);
}

#if SHADE_INTERIOR
// The hue tells which point of the cycle an orbit follows, and the ripples how soon it got there.
INLINE void shade_interior(const FrameParams* frame, const Tables* tables, const Outcome* end,
                           real* position, real* light) {
    const mask settled = end->trace.settled >= 0;
    const real depth = fmax(disc_depth(tables->discs[0], end->x, end->y), 1e-30f);
    const real early = fmin(-0.5f * log2_of(depth) * frame->settle_rate, 1.0f);
    const real periods = TO_REAL(end->trace.settled) / frame->period - early;
    const real phase = TO_REAL(end->trace.settled % frame->period) / frame->period;
    const real halvings = fmax(periods, 0.0f) / frame->settle_rate;
    *position = settled ? 0.18f + 0.7f * phase + 0.01f * frame->density * halvings : *position;
    *light = settled ? 0.12f + 0.6f / (1 + 0.004f * halvings * halvings) : *light;
}
#endif

// In the palette's buffer, the log map follows the two tables of colours.
INLINE global const int* first_counts(global const float4* palette) {
    return (global const int*)(palette + 2 * (PALETTE_STEPS + 1));
}

INLINE Shade shade(const FrameParams* frame, const Tables* tables, global const float4* palette,
                   const Outcome* end) {
    const real norm = end->x * end->x + end->y * end->y;
    const real log2_norm = log2_of(norm);
    const real fraction = COLORING == COLORING_bands ? (real)0.5f : escape_fraction(log2_norm);
    const Trace* trace = &end->trace;
    real position = count_position(frame, end->count, fraction);
    real light = 1;

#if COLORING == COLORING_bands
    light = (end->count & 1) != 0 ? (real)0.72f : (real)1;
#elif TRACES_DERIVATIVE
    // The distance to the set is |z| ln|z| / |z'|, and z / z' points away from it.
    const real slope_norm = trace->x * trace->x + trace->y * trace->y + 1e-30f;
#if COLORING == COLORING_distance
    const real log2_distance = 0.5f * (log2_norm - log2_of(slope_norm)) +
                               log2_of(0.5f * M_LN2_F * log2_norm) - TO_REAL(trace->exponent);
    const real gap = exp2(clamp(log2_distance, -30.0f, 30.0f));
    position = 0.5f * frame->density * rsqrt(1 + 1.5f * gap);
#else
    const real away_x = end->x * trace->x + end->y * trace->y;
    const real away_y = end->y * trace->x - end->x * trace->y;
    const real facing = (away_y - away_x) * rsqrt(2 * norm) * rsqrt(slope_norm);
    light = 0.5f + facing * (0.5f + 0.16f * facing);
#endif
#elif COLORING == COLORING_stripes || COLORING == COLORING_trap
    const real value = trace->y + (trace->x - trace->y) * clamp(fraction, 0.0f, 1.0f);
#if COLORING == COLORING_stripes
    position += 0.9f * (value - 0.5f) + 0.1f;
    light = clamp(3 * value - 0.6f, 0.1f, 1.0f);
#else
    position = 0.35f * position + 0.5f / (1 + 14 * value);
    light = 1 - value;
#endif
#endif

    const mask inside = end->count < 0;
#if ENTRIES
    position = entry_position(frame, first_counts(palette), end);
    light = inside ? (real)1 : light;
#else
    position = inside ? (real)0 : position;
    light = inside ? (real)0 : light;
#endif
#if SHADE_INTERIOR
    shade_interior(frame, tables, end, &position, &light);
#endif
    return (Shade){(position + frame->offset) * PALETTE_STEPS, light};
}

// `place` may lie any number of turns above the table's start.
INLINE float4 look_up(global const float4* table, float place) {
    const int whole_place = (int)place;
    const int index = whole_place & (PALETTE_STEPS - 1);
    return table[index] + (table[index + 1] - table[index]) * (place - whole_place);
}

// The palette's buffer holds the table in sRGB, and then in linear light.
INLINE float4 linear_color(global const float4* palette, float place, float light) {
    return look_up(palette + PALETTE_STEPS + 1, place) * light;
}

INLINE float4 encode_srgb(float4 linear) {
    const float4 curve = 1.055f * native_exp2(native_log2(linear) / 2.4f) - 0.055f;
    return (float4)((linear <= 0.0031308f ? linear * 12.92f : curve).xyz, 1);
}

INLINE float4 srgb_color(global const float4* palette, float place, float light) {
#if LIT
    return encode_srgb(linear_color(palette, place, light));
#else
    return (float4)(look_up(palette, place).xyz * light, 1);
#endif
}
