// What is kept of an orbit: all that colours depend on, and nothing that depends on the colours.
// A buffer of samples is three planes of words, or two where there are no values.

#include "lanes.cl"

// Where there is no escape, `fraction` and `value` serve the interior's colour; see measure.cl.
typedef struct {
    whole count;    // Or NO_ESCAPE, or UNFINISHED.
    real fraction;  // What the smooth count adds to it.
    real value;     // What the colouring found along the orbit.
} Sample;
