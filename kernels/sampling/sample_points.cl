// Iterates a set of points and keeps their samples. An orbit that outlasts a launch is saved and
// marked; the host gathers those, and the next launch takes up only them. The host puts orbit.cl
// and one iterate_*.cl in front of this file.

#include "common/item.cl"
#include "sampling/measure.cl"

#define ITEM_POINTS (PACKS * LANES)
#define PATCH_POINTS (PATCH_SIDE * PATCH_SIDE)
#define ORBIT_WORDS ((int)sizeof(Orbit) / (4 * LANES))
#define NO_SLOT (-1)

#define SHALLOW_ROOM                                                                   \
    (SAVED_BYTES + (IS_POWER ? 0 : FORMULA_BYTES) + ACCUMULATORS * ACCUMULATOR_BYTES + \
     VISITS_POINTS * VISITS_BYTES + VARIABLES * VARIABLE_BYTES)
#define ORBIT_ROOM (IS_DEEP && !IS_POWER ? 2 * SHALLOW_ROOM + PERTURBATION_BYTES : SHALLOW_ROOM)
typedef char orbit_fits_its_room[4 * ORBIT_WORDS <= ORBIT_ROOM ? 1 : -1];

// Lanes are saved one by one, so that those of many packs can go on together.
typedef union {
    Orbit orbit;
    int words[ORBIT_WORDS][LANES];
} OrbitWords;

typedef struct {
    int slot;    // Of its sample; NO_SLOT for a point that only fills a pack.
    float x, y;  // In pixels from the tile's top left corner.
} Point;

// The remainder and the quotient. Without signs, a division is half the work.
INLINE int2 divided(uint number, uint divisor) {
    return (int2)(number % divisor, number / divisor);
}

INLINE int2 patch_corner(const Layout* layout, const PointSet* set, global const int* list,
                         int patch) {
    if (set->kind == LISTED_PATCHES) {
        return divided(list[set->first_listed + patch], layout->pitch);
    }
    const int columns = (layout->tile_width + PATCH_SIDE - 1) / PATCH_SIDE;
    return divided(patch, columns) * PATCH_SIDE;
}

// A patch is numbered in squares of 4x4, whose orbits are more alike than those of a row.
INLINE Point point_in_patch(const Layout* layout, int2 corner, int number) {
    const int x = corner.x + (number & 3) + (number >> 2 & 12);
    const int y = corner.y + (number >> 2 & 3) + (number >> 4 & 12);
    const bool exists = x < layout->tile_width && y < layout->rows;
    return (Point){exists ? y * layout->pitch + x : NO_SLOT, x + 0.5f, y + 0.5f};
}

INLINE Point point_at(const Layout* layout, const PointSet* set, global const int* list,
                      int number) {
    if (set->kind == ALL_PATCHES || set->kind == LISTED_PATCHES) {
        const int2 corner = patch_corner(layout, set, list, number / PATCH_POINTS);
        return point_in_patch(layout, corner, number % PATCH_POINTS);
    }
    const int2 subsample_and_entry = divided(number, set->columns * set->rows);
    const int slot = list[set->first_listed + subsample_and_entry.y];
    const int2 pixel = divided(slot, layout->pitch);
    const int row = (int)((subsample_and_entry.x + 0.5f) * set->subsample_size.x);
    return (Point){
        set->kind == LISTED_PIXELS ? slot : number,
        pixel.x + (subsample_and_entry.x - row * set->columns + 0.5f) * set->subsample_size.x,
        pixel.y + (row + 0.5f) * set->subsample_size.y};
}

// A work item's points. Their numbers count from the launch's first.
typedef struct {
    int numbers[ITEM_POINTS], slots[ITEM_POINTS];
    float xs[ITEM_POINTS], ys[ITEM_POINTS];
} Item;

INLINE void set_point(Item* item, int index, int number, Point point) {
    item->numbers[index] = number;
    item->slots[index] = point.slot;
    item->xs[index] = point.x;
    item->ys[index] = point.y;
}

INLINE void find_points(Item* item, int first, const Layout* layout, const PointSet* set,
                        const LaunchParams* launch, global const int* list,
                        global const int* paused) {
    if (LANES > 1 && !launch->resuming &&
        (set->kind == ALL_PATCHES || set->kind == LISTED_PATCHES)) {
        // All lie in one patch, which is then looked up once.
        const int2 corner = patch_corner(layout, set, list, (launch->first + first) / PATCH_POINTS);
        for (int index = 0; index < ITEM_POINTS; ++index) {
            set_point(item, index, first + index, point_in_patch(layout, corner, first + index));
        }
        return;
    }
    for (int index = 0; index < ITEM_POINTS; ++index) {
        const int entry = min(first + index, launch->count - 1);
        const int number = launch->resuming ? paused[entry] : entry;
        Point point = point_at(layout, set, list, launch->first + number);
        point.slot = entry == first + index ? point.slot : NO_SLOT;
        set_point(item, index, number, point);
    }
}

INLINE Orbit restore(global const int* saved, const int* numbers) {
    OrbitWords pack;
    for (int lane = 0; lane < LANES; ++lane) {
        UNROLLED for (int word = 0; word < ORBIT_WORDS; ++word) {
            pack.words[word][lane] = saved[numbers[lane] * ORBIT_WORDS + word];
        }
    }
    return pack.orbit;
}

// Saves and marks the lanes that are still running, and returns how many there are.
INLINE int pause(Orbit orbit, const int* numbers, const int* slots, global int* saved,
                 global uint* marks) {
    const OrbitWords pack = {orbit};
    int running[LANES];
    STORE(orbit.running, running);
    int paused = 0;
    for (int lane = 0; lane < LANES; ++lane) {
        if (running[lane] && slots[lane] != NO_SLOT) {
            UNROLLED for (int word = 0; word < ORBIT_WORDS; ++word) {
                saved[numbers[lane] * ORBIT_WORDS + word] = pack.words[word][lane];
            }
            atomic_or(marks + numbers[lane] / MARK_RUN, 1u << numbers[lane] % MARK_RUN);
            ++paused;
        }
    }
    return paused;
}

// That of a paused lane means nothing yet, and is written again.
INLINE void keep(Measured found, const int* slots, int channel_length, global int* samples) {
    int words[FIRST_VALUE_CHANNEL + VALUES][LANES];
    STORE(found.count, words[0]);
    STORE(AS_WHOLE(found.fraction), words[1]);
    UNROLLED for (int value = 0; value < VALUES; ++value) {
        STORE(AS_WHOLE(found.values[value]), words[FIRST_VALUE_CHANNEL + value]);
    }
    for (int lane = 0; lane < LANES; ++lane) {
        if (slots[lane] != NO_SLOT) {
            UNROLLED for (int word = 0; word < FIRST_VALUE_CHANNEL + VALUES; ++word) {
                samples[slots[lane] + word * channel_length] = words[word][lane];
            }
        }
    }
}

kernel void sample_points(FrameParams frame, PointSet set, LaunchParams launch,
                          global const TrappingDisc* discs, global const FormulaTable* formula,
                          global const OrbitPoint* points, global const int4* bla_entries,
                          global const int* list, global Status* status, global const int* paused,
                          global int* saved, global uint* marks, global int* samples) {
    const int first = item_number() * ITEM_POINTS;
    if (first >= launch.count) {
        return;
    }
    Item item;
    find_points(&item, first, &frame.layout, &set, &launch, list, paused);
    if (LANES == 1 && PACKS == 1 && item.slots[0] == NO_SLOT) {
        return;
    }

    const Tables tables = {discs, formula, points, bla_entries, status};
    Orbit orbits[PACKS];
    UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
        const int lane = pack * LANES;
        if (launch.resuming) {
            orbits[pack] = restore(saved, item.numbers + lane);
        } else {
            orbits[pack] =
                start(&frame, &tables, right_of_middle(&frame.layout, LOAD(item.xs + lane)),
                      above_middle(&frame.layout, LOAD(item.ys + lane)));
        }
    }
    advance(orbits, &frame, &tables, launch.steps);

    UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
        const int lane = pack * LANES;
        if (launch.may_pause && ANY(orbits[pack].running)) {
            atomic_add(&status->paused,
                       pause(orbits[pack], item.numbers + lane, item.slots + lane, saved, marks));
        }
        const Measured found = measure(&orbits[pack], &frame, &tables,
                                       right_of_middle(&frame.layout, LOAD(item.xs + lane)),
                                       above_middle(&frame.layout, LOAD(item.ys + lane)));
        keep(found, item.slots + lane, set.channel_length, samples);
    }
}
