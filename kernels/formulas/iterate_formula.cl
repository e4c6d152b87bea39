// Any formula, one step at a time. In the parameter plane the pixel is the seed, and the orbit is
// that of the critical point. The host puts a back end of formula.cl in front of this file.

#include "formulas/advance.cl"

INLINE Orbit start(const FrameParams* frame, const Tables* tables, real right, real up) {
    Orbit orbit = orbit_at(frame, right, up);
#if VARIABLES
    start_with_variables(&orbit, frame, tables->formula, right, up);
#else
    go_to_start(&orbit, frame, tables->formula, EVERY_LANE);
#endif
    orbit.landmark = orbit.z;
    orbit.running = !has_ended(&orbit, frame, tables->formula);
    return orbit;
}

INLINE void advance(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
    advance_plainly(orbit, frame, tables->formula, steps);
}
