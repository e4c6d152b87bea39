// Colours kept samples. Nothing here iterates, and one program serves all plain styles, and one the
// rest.

#include "common/item.cl"
#include "shading/blend.cl"
#include "shading/target.cl"

INLINE Sample samples_from(const ColorParams* layer, global const int* first, int channel_length) {
    global const int* values = first + layer->value_channel * channel_length;
    Sample sample = {LOAD(first), AS_REAL(LOAD(first + channel_length)), AS_REAL(LOAD(values))};
    if (has_two_values(layer)) {
        sample.value =
            facing(layer, sample.count, sample.value, AS_REAL(LOAD(values + channel_length)));
    }
    if (layer->basin_channel) {
        sample.basin = AS_REAL(LOAD(first + layer->basin_channel * channel_length));
    }
    return sample;
}

INLINE whole words_in(global const int* words, const int* slots) {
    int found[LANES];
    UNROLLED for (int lane = 0; lane < LANES; ++lane) {
        found[lane] = words[slots[lane]];
    }
    return LOAD(found);
}

INLINE Sample samples_at(const ColorParams* layer, global const int* samples, const int* slots,
                         int channel_length) {
    global const int* values = samples + layer->value_channel * channel_length;
    Sample sample = {words_in(samples, slots), AS_REAL(words_in(samples + channel_length, slots)),
                     AS_REAL(words_in(values, slots))};
    if (has_two_values(layer)) {
        sample.value = facing(layer, sample.count, sample.value,
                              AS_REAL(words_in(values + channel_length, slots)));
    }
    if (layer->basin_channel) {
        sample.basin = AS_REAL(words_in(samples + layer->basin_channel * channel_length, slots));
    }
    return sample;
}

// The change from one pixel to its neighbour, or none where that is of the other kind or missing.
INLINE Sample slope_to(Sample from, Sample to, mask exists) {
    const mask alike = exists & ((from.count < 0) == (to.count < 0));
    const real rise = TO_REAL(to.count - from.count) + (to.fraction - from.fraction);
    return (Sample){0, alike ? rise : (real)0, alike ? to.value - from.value : (real)0};
}

INLINE Sample moved(Sample sample, Sample across, float right, Sample along, float down) {
    return (Sample){sample.count, sample.fraction + right * across.fraction + down * along.fraction,
                    sample.value + right * across.value + down * along.value, sample.basin};
}

// Away from the edges, samples change evenly, so those between the pixels' centres are known
// without iterating. That smooths the hard steps of any palette, at any density.
INLINE Rgb smoothed(Rgb plain, const ColorParams* colors, global const float4* palette,
                    Sample sample, Sample across, Sample along) {
    const real position = tone_of(colors, palette, sample).position;
    const real slope =
        fabs(tone_of(colors, palette, moved(sample, across, 1, along, 0)).position - position) +
        fabs(tone_of(colors, palette, moved(sample, across, 0, along, 1)).position - position);
    const mask steep = slope > colors->quiet_slope;
    if (!ANY(steep)) {
        return plain;
    }
    // No two taps lie in one row or column, and each has its opposite.
    Rgb sum = {0, 0, 0};
#pragma unroll 1
    for (int tap = 0; tap < SMOOTHING_TAPS; ++tap) {
        const float right = (tap + 0.5f) / SMOOTHING_TAPS - 0.5f;
        const float down = ((3 * tap + 1) % SMOOTHING_TAPS + 0.5f) / SMOOTHING_TAPS - 0.5f;
        sum = plus(sum, linear_color(colors, palette, moved(sample, across, right, along, down)));
    }
    const Rgb mean = encoded_mean(sum, SMOOTHING_TAPS);
    return (Rgb){steep ? mean.r : plain.r, steep ? mean.g : plain.g, steep ? mean.b : plain.b};
}

// One layer of the LANES pixels from `corner` on, whose samples begin at `first`.
INLINE Rgb layer_of_pixels(const Layout* layout, const ColorParams* layer,
                           global const float4* palette, global const int* first,
                           int channel_length, int2 corner, int smooths) {
    const Sample sample = samples_from(layer, first, channel_length);
    const Rgb color = srgb_color(layer, palette, sample);

    // Neighbours are taken away from the frame's middle row, so that mirroring changes nothing.
    const int way = 2 * (layout->tile_y + corner.y) < layout->frame_height ? -1 : 1;
    if (!smooths || corner.y + way < 0 || corner.y + way >= layout->rows) {
        return color;
    }
    const whole side = corner.x + LANE_NUMBER + way;
    const mask has_side = (side >= 0) & (side < layout->tile_width);
    return smoothed(
        color, layer, palette, sample,
        slope_to(sample, samples_from(layer, first + way, channel_length), has_side),
        slope_to(sample, samples_from(layer, first + way * layout->pitch, channel_length),
                 EVERY_LANE));
}

// Each pixel from its one sample. A work item has LANES pixels of a row.
kernel void shade_pixels(Layout layout, STYLE_PARAMETERS, global const int* samples,
                         int channel_length, int smooths, TARGET_PARAMETER) {
    const int2 corner = (int2)((int)get_global_id(0) * LANES, (int)get_global_id(1));
    if (corner.x >= layout.tile_width || corner.y >= layout.rows) {
        return;
    }
    global const int* first = samples + corner.y * layout.pitch + corner.x;
#if LAYERED
    Stack stack = EMPTY_STACK;
    for (int index = 0; index < layer_count; ++index) {
        const ColorParams layer = layers[index];
        stack = laid_over(stack, &layer, LOAD(first),
                          layer_of_pixels(&layout, &layer, palettes + index * LAYER_TABLES, first,
                                          channel_length, corner, smooths));
    }
    const Rgb color = stack.color;
#else
    const Rgb color =
        layer_of_pixels(&layout, &colors, palettes, first, channel_length, corner, smooths);
#endif
    put_rectangle(target, &layout, &colors, corner, LANES, color);
}

// In linear light.
INLINE Rgb subsample_color(global const int* samples, const int* slots, int channel_length,
                           STYLE_PARAMETERS) {
#if LAYERED
    Stack stack = EMPTY_STACK;
    for (int index = 0; index < layer_count; ++index) {
        const ColorParams layer = layers[index];
        const Sample sample = samples_at(&layer, samples, slots, channel_length);
        stack = laid_over(stack, &layer, sample.count,
                          srgb_color(&layer, palettes + index * LAYER_TABLES, sample));
    }
    return decode_srgb(stack.color);
#else
    return linear_color(&colors, palettes, samples_at(&colors, samples, slots, channel_length));
#endif
}

// Replaces `count` listed pixels, from the set's `first` on, with the mean of their subsamples.
kernel void shade_subsamples(Layout layout, STYLE_PARAMETERS, global const int* samples,
                             PointSet set, global const int* list, int first, int count,
                             TARGET_PARAMETER) {
    if (item_number() * LANES >= count) {
        return;
    }
    const int subsamples = set.columns * set.rows;
    int slots[LANES], xs[LANES], ys[LANES];
    for (int lane = 0; lane < LANES; ++lane) {
        const int wanted = item_number() * LANES + lane;
        const int entry = first + min(wanted, count - 1);
        const int pixel = list[set.first_listed + entry];
        slots[lane] = entry * subsamples;
        xs[lane] = wanted < count ? pixel % layout.pitch : layout.tile_width;
        ys[lane] = pixel / layout.pitch;
    }
    Rgb sum = {0, 0, 0};
    int subsample = 0;
#if LANES == 1 && !LAYERED
    // The subsamples of a GPU's neighbouring work items lie far apart, so it should load several at
    // once.
    const int values = colors.value_channel * set.channel_length;
    const bool is_simple = !has_two_values(&colors) && !colors.basin_channel;
    for (; subsamples % 4 == 0 && is_simple && subsample < subsamples; subsample += 4) {
        global const int* four = samples + slots[0] + subsample;
        const int4 counts = *(global const int4*)four;
        const float4 fractions = *(global const float4*)(four + set.channel_length);
        const float4 found = values != 0 ? *(global const float4*)(four + values) : 0;
        sum = plus(sum, linear_color(&colors, palettes, (Sample){counts.x, fractions.x, found.x}));
        sum = plus(sum, linear_color(&colors, palettes, (Sample){counts.y, fractions.y, found.y}));
        sum = plus(sum, linear_color(&colors, palettes, (Sample){counts.z, fractions.z, found.z}));
        sum = plus(sum, linear_color(&colors, palettes, (Sample){counts.w, fractions.w, found.w}));
    }
#endif
    for (; subsample < subsamples; ++subsample) {
        sum = plus(sum, subsample_color(samples + subsample, slots, set.channel_length, colors,
                                        layers, layer_count, palettes));
    }
    Pixel pixels[LANES];
    make_dithered_pixels(&layout, &colors, LOAD(xs), LOAD(ys), encoded_mean(sum, subsamples),
                         pixels);
    for (int lane = 0; lane < LANES; ++lane) {
        put_pixel(target, &layout, xs[lane], ys[lane], pixels[lane]);
    }
}
