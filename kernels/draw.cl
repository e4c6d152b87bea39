// A whole frame in one kernel that keeps nothing: iterate, shade and write. The host puts orbit.cl
// and one iterate_*.cl in front of this file.

#include "measure.cl"
#include "target.cl"

// One sample at the centre of each pixel, for `rows` rows of work items from `first_row` on.
kernel void draw_pixels(FrameParams frame, ColorParams colors, int first_row, int rows,
                        global const float4* palette, global const TrapDisc* discs,
                        TARGET_PARAMETER) {
    const Layout* layout = &frame.layout;
    // From the bottom up: a mirrored frame has its slowest rows there, and they should start first.
    const int row = first_row + rows - 1 - (int)get_global_id(1);
    const int2 corner = (int2)((int)get_global_id(0) * PACKS, row) * PACK_SIDE;
    if (corner.x >= layout->tile_width || corner.y >= layout->rows) {
        return;
    }

    Orbit orbits[PACKS];
    UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
        const real x = corner.x + (LANE_X + (pack * PACK_SIDE + 0.5f));
        const real y = corner.y + (LANE_Y + 0.5f);
        orbits[pack] = start(&frame, right_of_middle(layout, x), above_middle(layout, y));
    }
    const Tables tables = {discs};
    advance(orbits, &frame, &tables, frame.limit);

    // What the compiler knows, it need not test.
    colors.coloring = COLORING;
    colors.shades_interior = SHADE_INTERIOR;
    colors.by_entries = ENTRIES;
    UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
        const Outcome end = outcome(orbits[pack], &frame);
        put_rectangle(target, layout, &colors, corner + (int2)(pack * PACK_SIDE, 0), PACK_SIDE,
                      srgb_color(&colors, palette, measure(&frame, &tables, &end)));
    }
}
