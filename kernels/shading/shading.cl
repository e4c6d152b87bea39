// From a sample to one layer's colour. Every branch here goes the same way for all pixels.

#include "common/quick_math.cl"
#include "entries/entry.cl"
#include "params.h"
#include "sampling/sample.cl"

typedef struct {
    real position;  // In turns of the palette.
    real light;     // A factor in linear light,
    real shine;     // and white that is added to that.
} Tone;

typedef struct {
    real r, g, b;
} Rgb;

// A relief has two values, the direction of the slope. The layer sees how that faces its lamp.
INLINE bool has_two_values(const ColorParams* colors) {
    return colors->coloring == COLORING_relief;
}

INLINE real facing(const ColorParams* colors, whole count, real x, real y) {
    const real light = x * colors->to_lamp.x + y * colors->to_lamp.y + colors->overhead_light;
    if (colors->rich_inside) {
        return light;
    }
    return count < 0 ? x : light;
}

// The part of a given density's scale that is linear in the count. The host phases it in for a deep
// view, across whose large, close counts a logarithm is flat.
INLINE real linear_position(const ColorParams* colors, whole count, real fraction) {
    const mask rated = count < colors->last_rated_step;
    const whole steps = rated ? count : (whole)colors->last_rated_step;
    const real by_step = TO_REAL(TO_WRAPPING(steps) * colors->step_rate_fixed) * 0x1p-32f;
    return colors->step_rate * (rated ? fraction : (real)0) + by_step;
}

// The scale of a given density.
INLINE real fixed_position(const ColorParams* colors, whole count, real fraction) {
    const real by_log = 0.2f * log2_of(TO_REAL(count) + fraction + 6) - 0.634f;
    return colors->fixed_weight * by_log + linear_position(colors, count, fraction);
}

// See LAYER_TABLES.
#define LINEAR_TABLE(palette) ((palette) + PALETTE_STEPS + 1)
#define ENTRY_TABLE(palette) ((global const int*)((palette) + 2 * (PALETTE_STEPS + 1)))
#define QUANTILES(palette) ((global const float*)ENTRY_TABLE(palette))

// In turns of the palette, of which equal shares of the counts get equal parts. The quantiles are
// in octaves, and rise strictly. Beyond the last, it goes on slowly. Inlining it would only
// make every program slower to build.
__attribute__((noinline)) real rank_position(global const float* quantiles, real octaves) {
    float values[LANES];
    STORE(octaves, values);
#pragma unroll 1
    for (int lane = 0; lane < LANES; ++lane) {
        int below = 0;
        UNROLLED for (int step = RANK_QUANTILES / 2; step > 0; step /= 2) {
            below += quantiles[below + step] <= values[lane] ? step : 0;
        }
        const float beyond = fmax(values[lane] - quantiles[below], 0.0f);
        values[lane] =
            below + (below + 1 < RANK_QUANTILES ? beyond / (quantiles[below + 1] - quantiles[below])
                                                : 8 * beyond);
    }
    return LOAD(values) * (0.8f / RANK_QUANTILES);
}

// The scale that scene/color_fit.hpp describes. It is negative for counts below the scale's base.
INLINE real fitted_position(const ColorParams* colors, global const float4* palette, whole count,
                            real fraction) {
    const real above = TO_REAL(count - colors->base_count) + (fraction - colors->base_fraction);
    const real size = log2_of(1 + fabs(above) * colors->inverse_scale);
    const real octaves = above < 0 ? -within(size, 0, 2) : size;
    const real squeezed = within(octaves - colors->squeeze_from, 0, colors->squeeze_length);
    real position = colors->rate * octaves + (colors->squeeze_rate - colors->rate) * squeezed;
    if (colors->rank > 0) {
        position += colors->rank * (rank_position(QUANTILES(palette), octaves) - position);
    }
    return colors->fitted_weight * position;
}

// Where in the palette the colours of a basin start.
INLINE real basin_start(Sample sample) {
    return 0.16f + 0.58f * (sample.basin - 1);
}

// Fitted colours stop at the palette's start, and at the end of a palette that is no circle.
INLINE real count_position(const ColorParams* colors, global const float4* palette, Sample sample,
                           real fraction) {
    if (colors->fitted_weight == 0) {
        return fixed_position(colors, sample.count, fraction);
    }
    real lowest = 0;
    if (colors->basin_channel) {
        lowest = sample.basin > 0 ? -basin_start(sample) : lowest;
    }
    const real position = fitted_position(colors, palette, sample.count, fraction);
    real fitted = position < lowest ? lowest : position;
    fitted = fitted > colors->highest_position ? (real)colors->highest_position : fitted;
    return colors->fixed_weight == 0 ? fitted
                                     : fitted + fixed_position(colors, sample.count, fraction);
}

// It grows with the logarithm of `height` at first, and never comes to 1.
INLINE real levelling_off(real height) {
    const real size = 0.42f * log2_of(1 + height);
    return size * rsqrt(1 + size * size);
}

// A rich interior has scales of its own, which keep to the middle of the palette. That is where
// the slow points are that take its place when the seed leaves the Mandelbrot set.
INLINE real inside_position(const ColorParams* colors, whole count, real fraction) {
    const real above = (TO_REAL(count) - colors->inside_base) + fraction;
    const real fitted = levelling_off(fabs(above) * colors->inverse_inside_scale);
    const real fixed = levelling_off((TO_REAL(count) + fraction) * (1 / 24.0f));
    return 0.2f + colors->fitted_weight * (above < 0 ? -0.2f * fitted : 0.62f * fitted) +
           colors->fixed_weight * 0.62f * fixed + linear_position(colors, count, fraction);
}

// 1 on the set, and falling to 0 far from it.
INLINE real line_strength(const ColorParams* colors, real log2_distance) {
    const real log2_widths = (log2_distance + colors->line_shift) * colors->line_steepness;
    return rsqrt(1 + 1.5f * exp2_of(clamp(log2_widths, -30.0f, 30.0f)));
}

// A haze, or clear lines. Those keep near the count's own colour, so that a pixel which holds many
// of them is not grey.
INLINE Tone trap_tone(const ColorParams* colors, real position, real distance) {
    const real widths = distance * colors->trap_scale;
    const Tone haze = {0.35f * position + 0.5f / (1 + 14 * widths), 1 - distance};
    const real strength = (1 - 2 * distance) / (1 + 1200 * widths * widths * widths);
    // The palette starts dark, and there a line must climb further to be seen.
    const real lift =
        within(1 - 1.6f * fabs(position - ((position + ROUNDER) - ROUNDER)), 0.25f, 1);
    const Tone lines = {position + 0.55f * lift * strength, 0.4f + 0.9f * strength};
    return (Tone){haze.position + colors->sharpness * (lines.position - haze.position),
                  haze.light + colors->sharpness * (lines.light - haze.light)};
}

// 1 where the smooth count is whole. The lines fade where they would crowd.
INLINE real contour_strength(const ColorParams* colors, Sample sample) {
    const real spacing = M_LN2_F * exp2_of(clamp(sample.value, -30.0f, 30.0f));
    const real gap = fabs(sample.fraction - ((sample.fraction + ROUNDER) - ROUNDER)) * spacing;
    return within(1.4f - 0.7f * gap * colors->trap_scale, 0, 1) *
           within(0.2f * spacing * colors->trap_scale - 0.6f, 0, 1);
}

// `light` is how a slope faces the lamp. The highlight lies on the slopes that face it best. It
// fades on the lowest ground, which is so even that it would be one glare.
INLINE Tone relief_tone(const ColorParams* colors, real position, real light) {
    real shine = within(light * colors->inverse_fullest_light, 0, 1);
    UNROLLED for (int squarings = 0; squarings < 5; ++squarings) {
        shine *= shine;
    }
    const real height = within(3 * position, 0, 1);
    light = within(light, -1.5f, 2);
    return (Tone){position, 0.5f + light * (0.5f + 0.16f * light),
                  colors->gloss * shine * height * height};
}

INLINE bool draws_lines(const ColorParams* colors) {
    return colors->coloring == COLORING_distance || colors->coloring == COLORING_contours;
}

// Bands have one colour for each count.
INLINE real shown_fraction(const ColorParams* colors, Sample sample) {
    return colors->coloring == COLORING_bands ? (real)0.5f : sample.fraction;
}

// What the layer's colouring makes of a sample whose count lies at `position`.
INLINE Tone coloring_tone(const ColorParams* colors, Sample sample, real position) {
    const real value = sample.value;
    switch (colors->coloring) {
        case COLORING_bands:
            return (Tone){position, (sample.count & 1) != 0 ? (real)0.72f : (real)1};
        case COLORING_distance:
            return (Tone){0.5f * colors->density * line_strength(colors, value), 1};
        case COLORING_contours:
            return (Tone){0.5f * colors->density * contour_strength(colors, sample), 1};
        case COLORING_relief: return relief_tone(colors, position, value);
        case COLORING_stripes:
            return (Tone){position + (0.9f * (value - 0.5f) + 0.1f),
                          within(3 * value - 0.6f, 0.1f, 1)};
        case COLORING_trap: return trap_tone(colors, position, value);
        case COLORING_binary: return (Tone){position, value < 0 ? (real)0.2f : (real)1};
        default: return (Tone){position, 1};
    }
}

// The hue tells which point of the cycle an orbit follows, and the ripples how soon it got there.
INLINE Tone interior_tone(const ColorParams* colors, Sample sample) {
    const real halvings = sample.value;
    return (Tone){0.18f + 0.7f * sample.fraction + 0.01f * colors->density * halvings,
                  0.12f + 0.6f / (1 + 0.004f * halvings * halvings)};
}

INLINE Tone either_tone(mask first, Tone one, Tone other) {
    return (Tone){first ? one.position : other.position, first ? one.light : other.light,
                  first ? one.shine : other.shine};
}

// Each basin has a colour of its own, which darkens the longer an orbit takes to converge.
INLINE Tone basin_tone(const ColorParams* colors, global const float4* palette, Tone tone,
                       Sample sample) {
    const real lateness = fmax(count_position(colors, palette, sample, sample.fraction), 0.0f);
    // A whole basin may be late, and where the interior is rich that must not be a black blob.
    const float least = colors->rich_inside ? 0.12f : 0;
    return (Tone){tone.position - 0.7f * lateness + basin_start(sample),
                  tone.light * least + tone.light * (1 - least) / (1 + 60 * lateness * lateness),
                  tone.shine};
}

INLINE Tone tone_of(const ColorParams* colors, global const float4* palette, Sample sample) {
    const mask inside = sample.count < 0;
    real position = count_position(colors, palette, sample, shown_fraction(colors, sample));
    if (colors->rich_inside && ANY(inside)) {
        // From here on, the lateness is treated as a smooth count.
        const whole late = TO_WHOLE(sample.fraction);
        sample.count = inside ? late : sample.count;
        sample.fraction = inside ? sample.fraction - TO_REAL(late) : sample.fraction;
        const real own = inside_position(colors, sample.count, shown_fraction(colors, sample));
        position = inside ? own : position;
    }
    Tone tone = coloring_tone(colors, sample, position);
    if (colors->basin_channel && !draws_lines(colors)) {
        tone = either_tone(sample.basin > 0, basin_tone(colors, palette, tone, sample), tone);
    }
    if (colors->by_entries) {
        tone.position = entry_position(colors, ENTRY_TABLE(palette), sample);
        tone.light = inside ? (real)1 : tone.light;
    } else if (!colors->rich_inside) {
        tone = either_tone(inside, (Tone){0, 0}, tone);
    }
    if (colors->shades_interior) {
        tone = either_tone(sample.count == NO_ESCAPE, interior_tone(colors, sample), tone);
    }
    tone.position += colors->offset;
    return tone;
}

// The position may lie any number of turns above the table's start.
INLINE Rgb look_up(global const float4* table, Tone tone) {
    const real place = tone.position * PALETTE_STEPS;
    const whole below = TO_WHOLE(place);
    int indices[LANES];
    float shares[LANES], r[LANES], g[LANES], b[LANES];
    STORE(below & (PALETTE_STEPS - 1), indices);
    STORE(place - TO_REAL(below), shares);
    UNROLLED for (int lane = 0; lane < LANES; ++lane) {
        global const float4* entry = table + indices[lane];
        const float4 color = entry[0] + (entry[1] - entry[0]) * shares[lane];
        r[lane] = color.x;
        g[lane] = color.y;
        b[lane] = color.z;
    }
    return (Rgb){LOAD(r) * tone.light + tone.shine, LOAD(g) * tone.light + tone.shine,
                 LOAD(b) * tone.light + tone.shine};
}

INLINE real encode_level(real linear) {
    const real curve = 1.055f * exp2_of(log2_of(within(linear, 0.003f, 1)) * (1 / 2.4f)) - 0.055f;
    return linear <= 0.0031308f ? linear * 12.92f : curve;
}

INLINE Rgb encode_srgb(Rgb linear) {
    return (Rgb){encode_level(linear.r), encode_level(linear.g), encode_level(linear.b)};
}

// Of sRGB levels.
INLINE real luma_of(Rgb color) {
    return 0.299f * color.r + 0.587f * color.g + 0.114f * color.b;
}

INLINE Rgb plus(Rgb one, Rgb other) {
    return (Rgb){one.r + other.r, one.g + other.g, one.b + other.b};
}

INLINE Rgb encoded_mean(Rgb sum, int count) {
    const float share = 1.0f / count;
    return encode_srgb((Rgb){sum.r * share, sum.g * share, sum.b * share});
}

// The middle grey that marks a point whose fate is not known.
#define UNKNOWN_SRGB 0.5f
#define UNKNOWN_LINEAR 0.214f

INLINE Rgb painted(Rgb color, mask where, Levels paint) {
    return (Rgb){where ? (real)paint.r : color.r, where ? (real)paint.g : color.g,
                 where ? (real)paint.b : color.b};
}

// Tones leave a flat interior black, and so also the points whose fate is not known.
INLINE Rgb with_inside(Rgb color, const ColorParams* colors, Levels inside, float grey,
                       whole count) {
    if (colors->paints_inside) {
        color = painted(color, colors->shades_interior ? count == UNFINISHED : count < 0, inside);
    }
    if (colors->marks_unknown) {
        color = painted(color, count == UNKNOWN, (Levels){grey, grey, grey});
    }
    return color;
}

INLINE Rgb linear_color(const ColorParams* colors, global const float4* palette, Sample sample) {
    return with_inside(look_up(LINEAR_TABLE(palette), tone_of(colors, palette, sample)), colors,
                       colors->inside_linear, UNKNOWN_LINEAR, sample.count);
}

INLINE Rgb srgb_color(const ColorParams* colors, global const float4* palette, Sample sample) {
    const Tone tone = tone_of(colors, palette, sample);
    // Where the light is only ever 0 or 1, a colour comes straight from the sRGB table.
    const bool unlit =
        !colors->shades_interior &&
        (draws_lines(colors) || (colors->coloring == COLORING_smooth && !colors->basin_channel));
    Rgb color = look_up(unlit ? palette : LINEAR_TABLE(palette), tone);
    if (!unlit) {
        color = encode_srgb(color);
    }
    return with_inside(color, colors, colors->inside_srgb, UNKNOWN_SRGB, sample.count);
}
