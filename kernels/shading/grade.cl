// The brightness, contrast and saturation of a finished pixel, in sRGB levels. The curves keep
// black and white where they are, so nothing is clipped.

#include "shading/shading.cl"

// `brightness` multiplies a level's odds, level / (1 - level), and `contrast` is a power of them.
INLINE real graded_level(const ColorParams* colors, real level) {
    const real held = within(level, 1e-6f, 1 - 1e-6f);
    const real odds = exp2_of(colors->contrast * log2_of(held / (1 - held)) + colors->brightness);
    return level <= 0 ? (real)0 : level >= 1 ? (real)1 : odds / (1 + odds);
}

INLINE Rgb graded(const ColorParams* colors, Rgb color) {
    if (!colors->is_graded) {
        return color;
    }
    const real grey = luma_of(color);
    return (Rgb){graded_level(colors, grey + colors->saturation * (color.r - grey)),
                 graded_level(colors, grey + colors->saturation * (color.g - grey)),
                 graded_level(colors, grey + colors->saturation * (color.b - grey))};
}
