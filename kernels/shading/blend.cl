// Lays the layers' colours over one another. As in paint programs, that is done on sRGB levels.

#include "shading/shading.cl"

// A program for a plain style has its one layer as an argument, and nothing to blend. The others
// find theirs in a buffer, with a palette for each.
#define STYLE_PARAMETERS                                                   \
    ColorParams colors, global const ColorParams *layers, int layer_count, \
        global const float4 *palettes

INLINE real blend_level(int blend, real below, real above) {
    switch (blend) {
        case BLEND_multiply: return below * above;
        case BLEND_screen: return below + above - below * above;
        case BLEND_overlay:
            return below < 0.5f ? 2 * below * above : 1 - 2 * (1 - below) * (1 - above);
        case BLEND_add: return fmin(below + above, 1.0f);
        default: return above;
    }
}

// The layers so far.
typedef struct {
    Rgb color;
    real cover;  // How much of the next layer a mask lets show.
} Stack;

#define EMPTY_STACK ((Stack){{0, 0, 0}, 1})

INLINE Stack laid_over(Stack stack, const ColorParams* layer, whole count, Rgb color) {
    const real own = count < 0 ? (real)layer->inside_opacity : (real)layer->opacity;
    // A relief is brighter than white where it faces the lamp.
    const Rgb above = {fmin(color.r, 1.0f), fmin(color.g, 1.0f), fmin(color.b, 1.0f)};
    const Rgb below = stack.color;
    if (layer->blend == BLEND_mask) {
        return (Stack){below, stack.cover * (1 - own * (1 - luma_of(above)))};
    }
    const real opacity = own * stack.cover;
    return (Stack){{below.r + opacity * (blend_level(layer->blend, below.r, above.r) - below.r),
                    below.g + opacity * (blend_level(layer->blend, below.g, above.g) - below.g),
                    below.b + opacity * (blend_level(layer->blend, below.b, above.b) - below.b)},
                   1};
}

INLINE real decode_level(real level) {
    const real curve = exp2_of(2.4f * log2_of((within(level, 0.04f, 1) + 0.055f) * (1 / 1.055f)));
    return level <= 0.04045f ? level * (1 / 12.92f) : curve;
}

INLINE Rgb decode_srgb(Rgb color) {
    return (Rgb){decode_level(color.r), decode_level(color.g), decode_level(color.b)};
}
