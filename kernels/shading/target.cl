// From a colour to a pixel of the target: an image, or a buffer of RGBA rows with 8 or 16 bits to a
// level. A CPU stores to a buffer many times as fast as it calls write_imagef.

#include "shading/grade.cl"

#define LANE_NUMBER TO_WHOLE(LANE_X + PACK_SIDE * LANE_Y)

#if TARGET == TARGET_image
#define TARGET_PARAMETER write_only image2d_t target
#else
#define TARGET_PARAMETER global int* target
#endif

// White noise from -1 to 1, by a hash of the pixel's place. It is the same at opposite pixels of
// the frame, so neither mirroring nor tiles change a picture.
INLINE real dither_noise(const Layout* layout, whole x, whole y) {
    const whole right = 2 * x + (2 * layout->tile_x + 1 - layout->frame_width);
    const whole down = 2 * y + (2 * layout->tile_y + 1 - layout->frame_height);
    // Opposite pixels have opposite sums.
    const whole sum = AS_WHOLE(TO_WRAPPING(right) * 0x4f1bbcddu + TO_WRAPPING(down) * 0x6a09e667u);
    wrapping hash = abs(sum);
    hash = (hash ^ hash >> 15) * 0x9e3779b1u;
    hash = (hash ^ hash >> 14) * 0xbb67ae85u;
    return TO_REAL(AS_WHOLE(hash)) * 0x1p-31f;
}

INLINE whole level_of(real value, int highest) {
    return AS_WHOLE(within(value, 0, 1) * highest + ROUNDER) & highest;
}

INLINE whole packed_levels(Rgb color) {
    return level_of(color.r, 255) | level_of(color.g, 255) << 8 | level_of(color.b, 255) << 16;
}

#if TARGET == TARGET_image

typedef float4 Pixel;

// Drivers differ in how they round, so they are given levels that need none.
INLINE real nearest_level(real value) {
    const real rounded = value * 255 + ROUNDER;
    return (rounded - ROUNDER) * (1 / 255.0f);
}

INLINE void make_pixels(Rgb color, Pixel* pixels) {
    float r[LANES], g[LANES], b[LANES];
    STORE(nearest_level(color.r), r);
    STORE(nearest_level(color.g), g);
    STORE(nearest_level(color.b), b);
    UNROLLED for (int lane = 0; lane < LANES; ++lane) {
        pixels[lane] = (float4)(r[lane], g[lane], b[lane], 1);
    }
}

#define PUT_PIXEL(layout, x, y, pixel) write_imagef(target, (int2)(x, y), pixel)

#else

#if TARGET == TARGET_rgba8

typedef int Pixel;

INLINE void make_pixels(Rgb color, Pixel* pixels) {
    const whole opaque = as_int(0xff000000u);
    STORE(packed_levels(color) | opaque, pixels);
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

INLINE void make_dithered_pixels(const Layout* layout, const ColorParams* colors, whole x, whole y,
                                 Rgb color, Pixel* pixels) {
    color = graded(colors, color);
    const real noise = colors->dither * dither_noise(layout, x, y);
    make_pixels((Rgb){color.r + noise, color.g + noise, color.b + noise}, pixels);
}

// Writes it if it lies among the layout's rows, and its mirror image if it has one.
INLINE void put_pixel(TARGET_PARAMETER, const Layout* layout, int x, int y, Pixel pixel) {
    if (x >= layout->tile_width || y >= layout->rows) {
        return;
    }
    PUT_PIXEL(layout, x, y, pixel);
    // The middle row of an odd tile is its own mirror image, and is computed in full.
    const int opposite_y = layout->tile_height - 1 - y;
    if (layout->mirror && y < opposite_y) {
        PUT_PIXEL(layout, layout->tile_width - 1 - x, opposite_y, pixel);
    }
}

// The same for lanes that fill a rectangle of this width, row by row.
INLINE void put_rectangle(TARGET_PARAMETER, const Layout* layout, const ColorParams* colors,
                          int2 corner, int width, Rgb color) {
    Pixel pixels[LANES];
    make_dithered_pixels(layout, colors, corner.x + LANE_NUMBER % width,
                         corner.y + LANE_NUMBER / width, color, pixels);
#if TARGET == TARGET_rgba8 && LANES > 1
    // The last row is left to the general loop, since it may have no mirror image.
    if (corner.x + width <= layout->tile_width && corner.y + LANES / width < layout->rows) {
        const int last = layout->tile_width * layout->tile_height - 1;
        UNROLLED for (int lane = 0; lane < LANES; lane += 4) {
            const int first =
                (corner.y + lane / width) * layout->tile_width + corner.x + lane % width;
            const int4 four = vload4(0, pixels + lane);
            vstore4(four, 0, target + first);
            if (layout->mirror) {
                vstore4(four.wzyx, 0, target + (last - 3 - first));
            }
        }
        return;
    }
#endif
    for (int lane = 0; lane < LANES; ++lane) {
        put_pixel(target, layout, corner.x + lane % width, corner.y + lane / width, pixels[lane]);
    }
}
