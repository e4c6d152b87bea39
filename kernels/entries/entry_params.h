// The part of params.h for Fractint's way from an orbit to a colour. scene/entries/rules.hpp has
// the rules themselves.

#ifdef __OPENCL_VERSION__
typedef struct IndexRules IndexRules;
typedef struct EntryMap EntryMap;
#endif

// From an orbit to its index. See index.cl.
struct IndexRules {
    int outside, inside;     // Each is one of the host's rules.
    int limit;               // Fractint's `maxiter`.
    int uncounted_steps;     // At the start of an orbit.
    int first_step;          // From which points are visited,
    int last_nearest_step;   // and up to which the nearest is looked for.
    int nearest_step_shift;  // What `bof61` adds to the step.
    int needs_last_point;    // So an orbit that repeats itself must go on all the same.
    int stray_index;         // For what an outside rule puts beyond the counts.
    int outside_entry;
    int sectors, sector_bits, first_sector;  // No sectors if there is no decomposition.
    int biomorph_index;                      // Or -1.
    float biomorph_width, proximity, half_turn;
    float potential_top, potential_slope;  // The top is 0 if there is no potential.
};

enum { NO_TABLE, FIRST_INDICES, RANGES };

// From an index to an entry. See entry.cl.
struct EntryMap {
    int uncounted_steps;
    int outside_has_index, inside_has_index;  // Otherwise it is the count, or the entry below.
    int inside_entry;
    int table;                   // What the layer's table holds.
    int last_index, last_entry;  // From that index on, the table gives this entry.
};
