// What the host tells the kernels. Both sides compile this file, so they cannot disagree; every
// field is four bytes, so neither pads.
#ifndef JULIASCOPE_KERNELS_PARAMS_H
#define JULIASCOPE_KERNELS_PARAMS_H

#ifdef __OPENCL_VERSION__
typedef struct Pair Pair;
typedef struct DoublePair DoublePair;
typedef struct BoundaryParams BoundaryParams;
typedef struct Layout Layout;
typedef struct OrbitTrap OrbitTrap;
typedef struct Levels Levels;
typedef struct Neutral Neutral;
typedef struct FrameParams FrameParams;
typedef struct ColorParams ColorParams;
typedef struct PointSet PointSet;
typedef struct LaunchParams LaunchParams;
typedef struct TrappingDisc TrappingDisc;
typedef struct Status Status;
#else
namespace juliascope::kernel {
#endif

enum {
    PALETTE_STEPS = 1024,     // A table has one entry more, which repeats the first.
    PALETTE_ENTRIES = 256,    // The colours that the mapping by entries chooses from.
    BLOCK_STEPS = 16,         // Steps between the escape tests of the tuned kernels.
    SAVED_BYTES = 96,         // Room for one point's state between two launches,
    ACCUMULATOR_BYTES = 12,   // and for each accumulator's value.
    FORMULA_BYTES = 112,      // What a formula needs besides.
    PERTURBATION_BYTES = 48,  // A deep one needs all that twice, and this.
    VARIABLE_BYTES = 48,      // For each of its variables.
    VISITS_BYTES = 40,        // For entries/visits.cl.
    MOST_PARAMETERS = 8,
    MOST_ACCUMULATORS = 8,
    RANK_QUANTILES = 128,  // See scene/color_fit.hpp.
    // The float4s of a layer's tables: its palette in sRGB, the same in linear light, and either a
    // log map or the quantiles of a fit by rank.
    LAYER_TABLES = 2 * (PALETTE_STEPS + 1) + PALETTE_ENTRIES / 4,
    PATCH_SIDE = 16,        // Pixels are handed to a launch in squares of this side.
    SMOOTHING_TAPS = 8,     // Colours that are averaged in a pixel on a steep slope.
    NOMINAL_HEIGHT = 1080,  // Distances are in pixels of such a frame, so that lines scale.
    MARK_RUN = 32,          // Marks that share one word.
    SCAN_RUN = 32,          // Numbers that one work item of the prefix sum adds up.
    CRITICAL_POINTS = 6,    // Points of the orbit of 0 that the boundary plot looks out for.
    LATENESS_PER_STEP = 3,  // Of a rich interior. See sampling/inside.cl.
    NO_ESCAPE = -1,         // In place of a count: the orbit is known to stay,
    UNFINISHED = -2,        // or it reached the limit,
    UNKNOWN = -3,           // or no reference orbit served it.
    NO_RADIUS = -(1 << 30)
};

struct Pair {
    float x, y;
};

// The bits of two doubles, and the nearest floats for devices that have no double.
struct DoublePair {
    unsigned x_low, x_high, y_low, y_high;
    Pair rounded;
};

#include "deep/deep_params.h"
#include "entries/entry_params.h"

// The pixels that have samples: a tile of a frame. A pixel's slot is y * pitch + x in the tile.
struct Layout {
    int frame_width, frame_height;
    int tile_x, tile_y, tile_width, tile_height;
    int mirror;  // Only the top half has samples; z -> -z gives the rest.
    int pitch, rows;
};

// What the trap colouring measures an orbit's distance from. See trace.cl.
struct OrbitTrap {
    int shape;
    Pair place;
    float size;
};

enum { NOT_NEUTRAL, PETAL, RINGS };

// What the first trapping disc means for a parabolic or a Siegel seed. See
// dynamics/neutral_trap.hpp.
struct Neutral {
    int kind, petals;
    Pair direction;
    float least_cosine;  // Of the angle between that and a point of the sector.
    float rim_rounds, critical_rounds;
};

// All that decides an orbit.
struct FrameParams {
    Pair seed;
    Pair center;     // In a deep view, the offset from the reference point.
    Pair right, up;  // The steps of one pixel.
    int exponent;    // In a deep view, those three are in units of 2^exponent.
    DoublePair double_seed, double_center, double_right, double_up;  // For formulas.
    int smooths_escape;  // By the formula's escape level.
    Layout layout;
    Pair subsamples;  // Across a pixel and down it, in the present pass.

    Pair up_over_right;   // It is i, unless the view is distorted.
    float nominal_pixel;  // One of a picture of NOMINAL_HEIGHT, in those of the frame.

    int limit;
    float bailout;   // For the mapping by entries.
    int disc_count;  // The first disc is the largest.
    int period;
    float settle_rate;  // 1 / log2 of how much one period shrinks the first disc.
    Neutral neutral;
    DeepParams deep;
    int stripe_frequencies[MOST_ACCUMULATORS];
    OrbitTrap traps[MOST_ACCUMULATORS];
    IndexRules entries;
};

struct Levels {
    float r, g, b;
};

// All that turns a sample into one layer's colour, besides the palette. See shading.cl.
struct ColorParams {
    int coloring, shades_interior, rich_inside, by_entries;
    int value_channel;  // Of the samples: where this layer's value is, or 0 if it has none.
    int basin_channel;  // The same for the basin.
    float density, offset;
    float quiet_slope;  // In turns a pixel. Up to it, the palette has no step that needs smoothing.
    float dither;       // The most that is added to a level, or taken from it.

    float fixed_weight;        // Of the scale that is the same for every view.
    float step_rate;           // Turns of the palette for each step,
    unsigned step_rate_fixed;  // and the same in units of 2^-32, exact for any count.
    int last_rated_step;       // Slower orbits than any depth explains would turn into noise.

    float fitted_weight;  // Of the scale that is fitted to the view. See scene/color_fit.hpp.
    int base_count;
    float base_fraction, inverse_scale, rate;
    float highest_position;  // Of that scale.
    float squeeze_from, squeeze_length, squeeze_rate;
    float rank;  // The share of that scale that goes by rank instead.
    float inside_base, inverse_inside_scale;

    EntryMap entries;

    Pair to_lamp;          // A slope's light is its product with this,
    float overhead_light;  // and this.
    float gloss, inverse_fullest_light;
    float line_shift, line_steepness;  // From log2 of a distance to that in widths of a line.
    float sharpness, trap_scale;

    int paints_inside;  // A flat interior is not black, but this colour.
    Levels inside_srgb, inside_linear;
    int marks_unknown;  // Some samples are UNKNOWN.

    int blend;
    float opacity, inside_opacity;

    // The grade of the whole picture, which only the first layer has. See grade.cl.
    int is_graded;
    float brightness, contrast, saturation;
};

enum { ALL_PATCHES, LISTED_PATCHES, LISTED_PIXELS, SUBSAMPLES_OF_LISTED_PIXELS };

// Numbers the points of a pass. Its list holds slots: of a patch, that of its top left pixel.
struct PointSet {
    int kind;
    int first_listed;     // Of the list.
    int columns, rows;    // Of the subsamples in a pixel.
    Pair subsample_size;  // In pixels.
    int channel_length;   // Words from a sample's count to its fraction, and on to each value.
};

struct LaunchParams {
    int first, count;  // Of the pass's points; when resuming, `count` is that of the paused ones.
    int steps;         // The most that one point may take in this launch.
    int may_pause, resuming;
};

struct BoundaryParams {
    Pair seed, center;
    Pair real_way, imaginary_way;  // 1 and i, in pixels to the right and down.
    Pair last_corner;              // Of a dot that is still wholly inside the frame.
    Pair critical[CRITICAL_POINTS];
    float finest;  // The reach at which a branch ends.
    int roots, most_visits, most_points;
};

struct Status {
    int paused;   // Points that need another launch.
    int unknown;  // The count of some point is UNKNOWN.
};

struct TrappingDisc {
    Pair center;
    float radius_squared, unused;
};

#ifndef __OPENCL_VERSION__
}  // namespace juliascope::kernel
#endif
#endif
