// A whole frame in one kernel that keeps nothing: iterate, shade and write. The host puts orbit.cl
// and one iterate_*.cl in front of this file.

#include "sampling/measure.cl"
#include "shading/blend.cl"
#include "shading/target.cl"

// Without an index that only the run knows, which would put the values into slow memory.
INLINE real value_in(const Measured* found, int channel) {
    real value = found->values[0];
    UNROLLED for (int index = 1; index < VALUES; ++index) {
        value = FIRST_VALUE_CHANNEL + index == channel ? found->values[index] : value;
    }
    return value;
}

INLINE Rgb layer_color(const ColorParams* layer, global const float4* palette,
                       const Measured* found) {
    real value = value_in(found, layer->value_channel);
    if (has_two_values(layer)) {
        value = facing(layer, found->count, value, value_in(found, layer->value_channel + 1));
    }
    const real basin = KEEPS_BASIN ? found->values[VALUES - KEEPS_BASIN] : 0;
    return srgb_color(layer, palette, (Sample){found->count, found->fraction, value, basin});
}

INLINE Rgb style_color(const Measured* found, STYLE_PARAMETERS) {
#if LAYERED
    Stack stack = EMPTY_STACK;
    for (int index = 0; index < layer_count; ++index) {
        const ColorParams layer = layers[index];
        stack = laid_over(stack, &layer, found->count,
                          layer_color(&layer, palettes + index * LAYER_TABLES, found));
    }
    return stack.color;
#else
    // What the compiler knows, it need not test.
    colors.coloring = COLORING;
    colors.shades_interior = SHADE_INTERIOR;
    colors.rich_inside = RICH_INSIDE;
    colors.by_entries = ENTRIES;
    colors.basin_channel = KEEPS_BASIN && colors.basin_channel;
    colors.marks_unknown = 0;
    return layer_color(&colors, palettes, found);
#endif
}

// For shading/edges.cl. The picture itself cannot be read again if it is an image.
INLINE void note_levels(global int* levels, const Layout* layout, int2 corner, Rgb color) {
    int words[LANES];
    STORE(packed_levels(color), words);
    for (int lane = 0; lane < LANES; ++lane) {
        const int2 pixel = corner + (int2)(lane % PACK_SIDE, lane / PACK_SIDE);
        if (pixel.x < layout->tile_width && pixel.y < layout->rows) {
            levels[pixel.y * layout->tile_width + pixel.x] = words[lane];
        }
    }
}

// One sample at the centre of each pixel, for `rows` rows of work items from `first_row` on.
kernel void draw_pixels(FrameParams frame, STYLE_PARAMETERS, int first_row, int rows,
                        global const TrappingDisc* discs, global const FormulaTable* formula,
                        global int* levels, TARGET_PARAMETER) {
    const Layout* layout = &frame.layout;
    // From the bottom up: a mirrored frame has its slowest rows there, and they should start first.
    const int row = first_row + rows - 1 - (int)get_global_id(1);
    const int2 corner = (int2)((int)get_global_id(0) * PACKS, row) * PACK_SIDE;
    if (corner.x >= layout->tile_width || corner.y >= layout->rows) {
        return;
    }

    const Tables tables = {discs, formula};
    Orbit orbits[PACKS];
    real rights[PACKS];
    const real up = above_middle(layout, corner.y + (LANE_Y + 0.5f));
    UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
        rights[pack] = right_of_middle(layout, corner.x + (LANE_X + (pack * PACK_SIDE + 0.5f)));
        orbits[pack] = start(&frame, &tables, rights[pack], up);
    }
    advance(orbits, &frame, &tables, frame.limit);

    UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
        const Measured found = measure(&orbits[pack], &frame, &tables, rights[pack], up);
        const Rgb color = style_color(&found, colors, layers, layer_count, palettes);
        const int2 pack_corner = corner + (int2)(pack * PACK_SIDE, 0);
        put_rectangle(target, layout, &colors, pack_corner, PACK_SIDE, color);
        if (NOTES_LEVELS) {
            note_levels(levels, layout, pack_corner, color);
        }
    }
}
