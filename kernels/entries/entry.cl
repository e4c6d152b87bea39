// From a sample to one of the palette's entries. The sample has its count, or the index that
// index.cl has made. The host works the tables out in double, so that every device agrees on them.

#include "params.h"
#include "sampling/sample.cl"

// The table holds the least index of each entry.
INLINE int entry_by_firsts(global const int* firsts, int index) {
    int entry = 0;
    UNROLLED for (int step = PALETTE_ENTRIES / 2; step > 0; step /= 2) {
        entry += firsts[entry + step] <= index ? step : 0;
    }
    return entry;
}

// The table holds the last index of each range, and then the width of its stripes or 0. A range
// with stripes takes two entries. Inlining it would only make every program slower to build.
__attribute__((noinline)) int entry_by_ranges(global const int* ranges, int index) {
    int first = 0, entry = 0;
    for (; index > ranges[0]; ranges += 2) {
        first = ranges[0] + 1;
        entry += ranges[1] > 0 ? 2 : 1;
    }
    return (entry + (ranges[1] > 0 ? (index - first) / ranges[1] % 2 : 0)) % PALETTE_ENTRIES;
}

INLINE whole entry_of(const EntryMap* map, global const int* table, whole index) {
    if (map->table == NO_TABLE) {
        return index < PALETTE_ENTRIES ? index : (index - 1) % (PALETTE_ENTRIES - 1) + 1;
    }
    int values[LANES];
    STORE(index, values);
    for (int lane = 0; lane < LANES; ++lane) {
        values[lane] = map->table == RANGES ? entry_by_ranges(table, values[lane])
                                            : entry_by_firsts(table, values[lane]);
    }
    return index < map->last_index ? LOAD(values) : (whole)map->last_entry;
}

// In turns of the palette.
INLINE real entry_position(const ColorParams* colors, global const int* table, Sample sample) {
    const EntryMap* map = &colors->entries;
    const mask inside = sample.count < 0;
    const mask has_index =
        (inside ? (whole)map->inside_has_index : (whole)map->outside_has_index) != 0;
    const whole other = inside ? (whole)(-1 - map->inside_entry)
                               : max(sample.count - map->uncounted_steps, (whole)1);
    const whole index = has_index ? TO_WHOLE(sample.value) : other;
    const real entry = index < 0
                           ? TO_REAL(-1 - index)
                           : colors->density * TO_REAL(entry_of(map, table, max(index, (whole)0)));
    return entry * (1.0f / PALETTE_ENTRIES);
}
