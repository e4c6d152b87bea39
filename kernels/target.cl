// From a colour to a pixel of the target: an image, or a buffer of RGBA rows with 8 or 16 bits to a
// level. A CPU stores to a buffer many times as fast as it calls write_imagef.

#include "shading.cl"

#if TARGET == TARGET_image
#define TARGET_PARAMETER write_only image2d_t target
#else
#define TARGET_PARAMETER global int* target
#endif

// From -1 to 1, and evenly spread over any few neighbours: the R2 sequence, folded. It is the same
// at opposite pixels of the frame, so neither mirroring nor tiles change a picture.
INLINE real dither_noise(const Layout* layout, whole x, whole y) {
    const whole right = 2 * x + (2 * layout->tile_x + 1 - layout->frame_width);
    const whole down = 2 * y + (2 * layout->tile_y + 1 - layout->frame_height);
    const whole turn = BITS_OF(TO_WRAPPING(right) * 0x609fd4d5u + TO_WRAPPING(down) * 0x48f0ed2eu);
    return fabs(TO_REAL(turn)) * 0x1p-30f - 1;
}

#if TARGET == TARGET_image

typedef float4 Pixel;

INLINE void make_pixels(Rgb color, Pixel* pixels) {
    float r[LANES], g[LANES], b[LANES];
    STORE(color.r, r);
    STORE(color.g, g);
    STORE(color.b, b);
    UNROLLED for (int lane = 0; lane < LANES; ++lane) {
        pixels[lane] = (float4)(r[lane], g[lane], b[lane], 1);
    }
}

#define PUT_PIXEL(layout, x, y, pixel) write_imagef(target, (int2)(x, y), pixel)

#else

INLINE whole level_of(real value, int highest) {
    return TO_WHOLE(within(value, 0, 1) * highest + 0.5f);
}

#if TARGET == TARGET_rgba8

typedef int Pixel;

INLINE void make_pixels(Rgb color, Pixel* pixels) {
    const whole opaque = as_int(0xff000000u);
    STORE(level_of(color.r, 255) | level_of(color.g, 255) << 8 | level_of(color.b, 255) << 16 |
              opaque,
          pixels);
}

#else

typedef int2 Pixel;

INLINE void make_pixels(Rgb color, Pixel* pixels) {
    int red_green[LANES], blue_alpha[LANES];
    STORE(level_of(color.r, 65535) | level_of(color.g, 65535) << 16, red_green);
    STORE(level_of(color.b, 65535) | as_int(0xffff0000u), blue_alpha);
    for (int lane = 0; lane < LANES; ++lane) {
        pixels[lane] = (int2)(red_green[lane], blue_alpha[lane]);
    }
}

#endif

#define PUT_PIXEL(layout, x, y, pixel) \
    (((global Pixel*)target)[(y) * (layout)->tile_width + (x)] = (pixel))

#endif

// Writes each lane that lies among the layout's rows, and its mirror image if it has one.
INLINE void put_pixels(TARGET_PARAMETER, const Layout* layout, const ColorParams* colors, whole x,
                       whole y, Rgb color) {
    if (colors->dither != 0) {
        const real noise = colors->dither * dither_noise(layout, x, y);
        color = (Rgb){color.r + noise, color.g + noise, color.b + noise};
    }
    Pixel pixels[LANES];
    int xs[LANES], ys[LANES];
    make_pixels(color, pixels);
    STORE(x, xs);
    STORE(y, ys);
    for (int lane = 0; lane < LANES; ++lane) {
        if (xs[lane] >= layout->tile_width || ys[lane] >= layout->rows) {
            continue;
        }
        PUT_PIXEL(layout, xs[lane], ys[lane], pixels[lane]);
        // The middle row of an odd tile is its own mirror image, and is computed in full.
        const int opposite_y = layout->tile_height - 1 - ys[lane];
        if (layout->mirror && ys[lane] < opposite_y) {
            PUT_PIXEL(layout, layout->tile_width - 1 - xs[lane], opposite_y, pixels[lane]);
        }
    }
}
