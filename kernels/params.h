// What the host tells the kernels. Both sides compile this file, so they cannot disagree; every
// field is four bytes, so neither pads.
#ifndef JULIASCOPE_KERNELS_PARAMS_H
#define JULIASCOPE_KERNELS_PARAMS_H

#ifdef __OPENCL_VERSION__
typedef struct Pair Pair;
typedef struct WidePair WidePair;
typedef struct BoundaryParams BoundaryParams;
typedef struct FrameParams FrameParams;
typedef struct LaunchParams LaunchParams;
typedef struct TrapDisc TrapDisc;
typedef struct Status Status;
#else
namespace juliascope::kernel {
#endif

enum {
    PALETTE_STEPS = 1024,   // A table has one entry more, which repeats the first.
    PALETTE_ENTRIES = 256,  // The colours that the mapping by entries chooses from.
    BLOCK_STEPS = 16,       // Steps between the escape tests of the tuned kernels.
    SAVED_BYTES = 64,       // Room for one point's state between two launches.
    MARK_RUN = 32,          // Pixels that share one word of anti-aliasing marks.
    SCAN_RUN = 32,          // Numbers that one work item of the prefix sum adds up.
    CRITICAL_POINTS = 6,    // Points of the orbit of 0 that the boundary plot looks out for.
    NO_ESCAPE = -1,         // In place of a count: the orbit is known to stay,
    UNFINISHED = -2,        // or it reached the limit.
    NO_RADIUS = -(1 << 30)
};

struct Pair {
    float x, y;
};

// The bits of two doubles, and the nearest floats for devices that have no double.
struct WidePair {
    unsigned x_low, x_high, y_low, y_high;
    Pair rounded;
};

#include "deep_params.h"

struct FrameParams {
    Pair seed;
    Pair center;   // In a deep view, the offset from the reference point.
    Pair step;     // One pixel to the right.
    int exponent;  // In a deep view, center and step are in units of 2^exponent.
    WidePair wide_seed, wide_center, wide_step;  // For formulas.

    int frame_width, frame_height;
    int tile_x, tile_y, tile_width, tile_height;
    int stride;  // Each point fills a square this many pixels wide.
    int mirror;  // Only the top half is computed; z -> -z gives the rest.
    int keep_counts, keep_colors;
    int sample_columns, sample_rows;

    int limit;
    int disc_count;  // The first disc is the largest.
    int period;
    float settle_rate;  // 1 / log2 of how much one period shrinks the first disc.
    DeepParams deep;

    float density, offset;
    float step_rate;           // Turns of the palette for each step,
    unsigned step_rate_fixed;  // and the same in units of 2^-32, exact for any count.
    int last_rated_step;       // Slower orbits than any depth explains would turn into noise.

    // For the mapping by entries.
    float bailout;
    int has_log_map;
    int inside_entry;
    int inside_by_step;  // Of the orbit's point nearest 0, the step counts, not the distance.
};

struct LaunchParams {
    int first, count;  // Rows of work items, or entries of the list of pixels.
    int steps;         // The most that one point may take in this launch.
    int may_pause, resuming;
};

struct BoundaryParams {
    Pair seed, center;
    Pair to_pixels;    // The inverse of one pixel to the right.
    Pair last_corner;  // Of a dot that is still wholly inside the frame.
    Pair critical[CRITICAL_POINTS];
    float finest;  // The reach at which a branch ends.
    int roots, most_visits, most_points;
};

struct Status {
    int paused;  // Work items that need another launch.
    int lost_precision;
};

struct TrapDisc {
    Pair center;
    float radius_squared, unused;
};

#ifndef __OPENCL_VERSION__
}  // namespace juliascope::kernel
#endif
#endif
