// Anti-aliasing for a frame of draw.cl, which keeps nothing either.

#include "common/item.cl"
#include "draw.cl"

#if LANES == 1
// Neighbouring work items share the subsamples of one pixel. Their orbits are alike, so a GPU that
// runs them in step waits less than it would for the orbits of as many pixels. The first of them
// gets the sum of all their parts.
Rgb shared_sum(Rgb part, int sharers, local Rgb* parts) {
    const int own = (int)get_local_id(0);
    parts[own] = part;
    barrier(CLK_LOCAL_MEM_FENCE);
    for (int other = 1; other < sharers && own % sharers == 0; ++other) {
        part = plus(part, parts[own + other]);
    }
    return part;
}
#endif

// Draws `count` listed pixels again, from the `first` on, each as the mean of `side` by `side`
// subsamples. A lane has one pixel. `sharers` is a power of two, and 1 for vectors.
kernel void draw_edges(FrameParams frame, STYLE_PARAMETERS, global const int* list, int first,
                       int count, int side, int sharers, global const TrappingDisc* discs,
                       global const FormulaTable* formula, TARGET_PARAMETER) {
    const int sharer = item_number() % sharers;
    const int first_entry = item_number() / sharers * PACKS * LANES;
    // A driver may allow only small groups.
    const int helpers = min(sharers, (int)get_local_size(0));
    const int subsamples = first_entry < count && sharer < helpers ? side * side : 0;
    const Layout* layout = &frame.layout;
    int xs[PACKS * LANES], ys[PACKS * LANES];
    for (int index = 0; index < PACKS * LANES; ++index) {
        const int slot = list[first + min(first_entry + index, count - 1)];
        xs[index] = slot % layout->pitch;
        ys[index] = slot / layout->pitch;
    }

    const Tables tables = {discs, formula};
    Rgb sums[PACKS] = {{0}};
    for (int subsample = sharer; subsample < subsamples; subsample += helpers) {
        const float across = (subsample % side + 0.5f) / side;
        const float down = (subsample / side + 0.5f) / side;
        Orbit orbits[PACKS];
        real rights[PACKS], ups[PACKS];
        UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
            rights[pack] = right_of_middle(layout, TO_REAL(LOAD(xs + pack * LANES)) + across);
            ups[pack] = above_middle(layout, TO_REAL(LOAD(ys + pack * LANES)) + down);
            orbits[pack] = start(&frame, &tables, rights[pack], ups[pack]);
        }
        advance(orbits, &frame, &tables, frame.limit);
        UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
            const Measured found = measure(&orbits[pack], &frame, &tables, rights[pack], ups[pack]);
            const Rgb color = style_color(&found, colors, layers, layer_count, palettes);
            sums[pack] = plus(sums[pack], decode_srgb(color));
        }
    }

#if LANES == 1
    local Rgb parts[LARGEST_ROW_GROUP];
    sums[0] = shared_sum(sums[0], helpers, parts);
#endif
    if (sharer > 0 || subsamples == 0) {
        return;
    }
    UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
        const int* x = xs + pack * LANES;
        const int* y = ys + pack * LANES;
        Pixel pixels[LANES];
        make_dithered_pixels(layout, &colors, LOAD(x), LOAD(y),
                             encoded_mean(sums[pack], side * side), pixels);
        for (int lane = 0; lane < min(LANES, count - first_entry - pack * LANES); ++lane) {
            put_pixel(target, layout, x[lane], y[lane], pixels[lane]);
        }
    }
}
