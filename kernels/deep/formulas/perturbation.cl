// What an orbit of a formula has besides, while it is too near its neighbours for plain numbers.

#include "deep/formulas/rules.cl"

// In place of an index. An orbit is `careful` while it has a reference or is ALONE.
enum { ALONE = -1, PLAIN = -2, ENDED = -3, AT_START = -4 };

// A pixel's point, and how that differs from the reference's and from its neighbours'.
typedef struct {
    FloatExp value, offset;
    Tangent slope;
} FinePoint;

typedef struct {
    whole index;  // Of its entry of the reference orbits.
    Plain place;  // Its offset at the start, in the frame's unit.
    FinePoint z;
#if STEP_REMEMBERS
    FinePoint previous;
#endif
    // The square of how many pixels its rounding has moved it by. That is no longer counted once
    // it has been as large as a pixel of an ordinary view.
    FloatExp doubt;
    mask was_ordinary;
    whole since;  // The step at which it became ALONE or PLAIN.

    // An earlier rebasing, to which a cycle would come back.
    FloatExp return_offset;
    whole return_index, returns;

#if RICH_INSIDE
    // As they were when it became PLAIN.
    Inside inside;
    Number first_z, first_before;
    Trace first_trace;
#endif
} Perturbation;
