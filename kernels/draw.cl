// The kernels that draw a picture, for any kind of iteration and any colouring. The host puts
// orbit.cl and one iterate_*.cl in front of this file.

#include "item.cl"
#include "shading.cl"

typedef char orbit_fits_its_room[sizeof(Orbit) <= SAVED_BYTES * LANES ? 1 : -1];

#define ITERATION_ARGUMENTS                                                                      \
    FrameParams frame, LaunchParams launch, global const float4 *palette,                        \
        global const TrapDisc *discs, global const OrbitPoint *points, global const Skip *skips, \
        global Status *status, global Orbit *saved_orbits, global uchar *paused

// Takes a work item's orbits as far as this launch allows. True if they ended in it; otherwise
// they had ended before, or are now saved for the next launch.
INLINE bool run_orbits(Orbit* orbits, const FrameParams* frame, const LaunchParams* launch,
                       const Tables* tables, global Orbit* saved, global uchar* paused) {
    if (launch->resuming) {
        if (!*paused) {
            return false;
        }
        UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
            orbits[pack] = saved[pack];
        }
    }
    advance(orbits, frame, tables, launch->steps);
    if (!launch->may_pause) {
        return true;
    }
    mask running = 0;
    UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
        running |= orbits[pack].running;
    }
    const bool pausing = ANY(running);
    *paused = pausing;
    if (pausing) {
        UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
            saved[pack] = orbits[pack];
        }
        atomic_inc(&tables->status->paused);
    }
    return !pausing;
}

// (x, y) is a position in the tile, in pixels from its top left corner.
INLINE Orbit start_in_tile(const FrameParams* frame, real x, real y) {
    return start(frame, x + (frame->tile_x - 0.5f * frame->frame_width),
                 (0.5f * frame->frame_height - frame->tile_y) - y);
}

INLINE int2 opposite(const FrameParams* frame, int2 pixel) {
    return (int2)(frame->tile_width - 1, frame->tile_height - 1) - pixel;
}

INLINE int pixel_index(const FrameParams* frame, int2 pixel) {
    return pixel.y * frame->tile_width + pixel.x;
}

INLINE int computed_height(const FrameParams* frame) {
    return frame->mirror ? (frame->tile_height + 1) / 2 : frame->tile_height;
}

// The middle row of an odd frame is its own mirror image, and is computed in full.
INLINE bool has_twin(const FrameParams* frame, int2 pixel) {
    return frame->mirror && 2 * pixel.y + 1 < frame->tile_height;
}

INLINE void put_pixel(write_only image2d_t image, const FrameParams* frame, int2 pixel,
                      float4 color) {
    write_imagef(image, pixel, color);
    if (has_twin(frame, pixel)) {
        write_imagef(image, opposite(frame, pixel), color);
    }
}

INLINE void put_word(global int* buffer, const FrameParams* frame, int2 pixel, int word) {
    buffer[pixel_index(frame, pixel)] = word;
    if (has_twin(frame, pixel)) {
        buffer[pixel_index(frame, opposite(frame, pixel))] = word;
    }
}

INLINE void put_square(write_only image2d_t image, const FrameParams* frame, int2 corner,
                       float4 color) {
    const int2 end = min(corner + frame->stride, (int2)(frame->tile_width, frame->tile_height));
#pragma unroll 1
    for (int y = corner.y; y < end.y; ++y) {
#pragma unroll 1
        for (int x = corner.x; x < end.x; ++x) {
            write_imagef(image, (int2)(x, y), color);
        }
    }
}

#if !SUPERSAMPLE

INLINE int2 lane_offset(int lane) {
    return (int2)(lane / LANES * PACK_SIDE + lane % PACK_SIDE, lane % LANES / PACK_SIDE);
}

// On a CPU write_imagef is a slow call, and successive ones overlap only with nothing in between.
INLINE void put_block(write_only image2d_t image, int2 corner, int direction,
                      const float4* colors) {
    UNROLLED for (int lane = 0; lane < PACKS * LANES; ++lane) {
        write_imagef(image, corner + direction * lane_offset(lane), colors[lane]);
    }
}

// One sample at the centre of each pixel. `colors` keeps a copy for the anti-aliasing, which
// cannot read the image.
kernel void draw_pixels(ITERATION_ARGUMENTS, write_only image2d_t image, global int* counts,
                        global int* colors) {
    const Tables tables = {discs, points, skips, status};
    // From the bottom up: a mirrored frame has its slowest rows there, and they should start first.
    const int2 item = (int2)((int)get_global_id(0), launch.count - 1 - (int)get_global_id(1));
    const int2 corner = (int2)(item.x * PACKS, launch.first + item.y) * (PACK_SIDE * frame.stride);
    const int2 end = (int2)(frame.tile_width, computed_height(&frame));
    if (corner.x >= end.x || corner.y >= end.y) {
        return;
    }

    Orbit orbits[PACKS];
    UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
        orbits[pack] =
            start_in_tile(&frame, corner.x + (LANE_X + (pack * PACK_SIDE + 0.5f)) * frame.stride,
                          corner.y + (LANE_Y + 0.5f) * frame.stride);
    }
    const int slot = item_number();
    if (!run_orbits(orbits, &frame, &launch, &tables, saved_orbits + slot * PACKS, paused + slot)) {
        return;
    }

    float places[PACKS * LANES], lights[PACKS * LANES];
    int escape_counts[PACKS * LANES];
    UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
        const Outcome result = outcome(orbits[pack], &frame);
        const Shade tone = shade(&frame, &tables, palette, &result);
        STORE(tone.place, places + pack * LANES);
        STORE(tone.light, lights + pack * LANES);
        STORE(result.count, escape_counts + pack * LANES);
    }
    float4 lane_colors[PACKS * LANES];
    UNROLLED for (int lane = 0; lane < PACKS * LANES; ++lane) {
        lane_colors[lane] = srgb_color(palette, places[lane], lights[lane]);
    }
    // The last row is left to the general loop, since it may have no twin.
    const bool inside = corner.x + PACKS * PACK_SIDE <= end.x && corner.y + PACK_SIDE < end.y;
    if (LANES > 1 && inside && frame.stride == 1 && !frame.keep_counts && !frame.keep_colors) {
        put_block(image, corner, 1, lane_colors);
        if (frame.mirror) {
            put_block(image, opposite(&frame, corner), -1, lane_colors);
        }
        return;
    }
    for (int lane = 0; lane < PACKS * LANES; ++lane) {
        const int2 pixel = corner + lane_offset(lane) * frame.stride;
        if (pixel.x >= end.x || pixel.y >= end.y) {
            continue;
        }
        const float4 color = lane_colors[lane];
        if (frame.stride > 1) {
            put_square(image, &frame, pixel, color);
            continue;
        }
        put_pixel(image, &frame, pixel, color);
        if (frame.keep_counts) {
            put_word(counts, &frame, pixel, max(escape_counts[lane], (int)NO_ESCAPE));
        }
        if (frame.keep_colors) {
            const int4 levels = convert_int4(min(color, 1.0f) * 255 + 0.5f);
            put_word(colors, &frame, pixel, levels.x | levels.y << 8 | levels.z << 16);
        }
    }
}

#else

// The part of the list that this launch covers and that exists: only the device knows its length.
INLINE int entries_in_launch(const LaunchParams* launch, global const int* list_length) {
    return clamp(*list_length - launch->first, 0, launch->count);
}

INLINE int2 listed_pixel(const FrameParams* frame, global const int* list, int entry) {
    return (int2)(list[entry] % frame->tile_width, list[entry] / frame->tile_width);
}

// A grid of samples in each listed pixel, left in `samples` in linear light.
kernel void draw_samples(ITERATION_ARGUMENTS, global const int* list, global const int* list_length,
                         global float4* samples) {
    const Tables tables = {discs, points, skips, status};
    const int per_pixel = frame.sample_columns * frame.sample_rows;
    const int total = entries_in_launch(&launch, list_length) * per_pixel;
    const int slot = item_number();
    const int first = slot * PACKS * LANES;
    if (first >= total) {
        return;
    }

    float xs[PACKS * LANES], ys[PACKS * LANES];
    for (int lane = 0; lane < PACKS * LANES; ++lane) {
        const int index = min(first + lane, total - 1);
        const int2 pixel = listed_pixel(&frame, list, launch.first + index / per_pixel);
        const int cell = index % per_pixel;
        xs[lane] = pixel.x + (cell % frame.sample_columns + 0.5f) / frame.sample_columns;
        ys[lane] = pixel.y + (cell / frame.sample_columns + 0.5f) / frame.sample_rows;
    }
    Orbit orbits[PACKS];
    UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
        orbits[pack] = start_in_tile(&frame, LOAD(xs + pack * LANES), LOAD(ys + pack * LANES));
    }
    if (!run_orbits(orbits, &frame, &launch, &tables, saved_orbits + slot * PACKS, paused + slot)) {
        return;
    }

    float places[PACKS * LANES], lights[PACKS * LANES];
    UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
        const Outcome result = outcome(orbits[pack], &frame);
        const Shade tone = shade(&frame, &tables, palette, &result);
        STORE(tone.place, places + pack * LANES);
        STORE(tone.light, lights + pack * LANES);
    }
    for (int lane = 0; lane < PACKS * LANES && first + lane < total; ++lane) {
        samples[first + lane] = linear_color(palette, places[lane], lights[lane]);
    }
}

// Replaces each listed pixel with the mean of its samples.
kernel void average_samples(FrameParams frame, LaunchParams launch, global const int* list,
                            global const int* list_length, global const float4* samples,
                            write_only image2d_t image) {
    const int entry = item_number();
    if (entry >= entries_in_launch(&launch, list_length)) {
        return;
    }
    const int per_pixel = frame.sample_columns * frame.sample_rows;
    float4 sum = 0;
    for (int cell = 0; cell < per_pixel; ++cell) {
        sum += samples[entry * per_pixel + cell];
    }
    put_pixel(image, &frame, listed_pixel(&frame, list, launch.first + entry),
              encode_srgb(sum / per_pixel));
}

#endif
