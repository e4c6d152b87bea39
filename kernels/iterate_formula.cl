// Any formula, one step at a time, in double where the device has it. In the parameter plane the
// pixel is the seed, and the orbit is that of the critical point.

#include "formula.cl"

typedef struct {
    Complex z, c;
    Complex landmark;  // The point at the latest step whose number is a power of two.
    int count;
    mask running;
    Trace trace;
} Orbit;

// The bailout is for formulas that grow like a power of z. Others keep their own test.
INLINE bool formula_ends(const FrameParams* frame, Complex z, int count) {
#if ENTRIES
    if (formula_degree() > 0) {
        return count >= FIRST_BAILOUT_STEP && !(cnorm(z) < frame->bailout);
    }
#endif
    return has_escaped(z);
}

INLINE Orbit start(const FrameParams* frame, float right, float up) {
    const Complex place =
        from_wide(frame->wide_center) + cmul(from_wide(frame->wide_step), cmake(right, up));
    const Complex z = PARAMETER_PLANE ? formula_critical_point(place) : place;
    return (Orbit){z,
                   PARAMETER_PLANE ? place : from_wide(frame->wide_seed),
                   z,
                   0,
                   !formula_ends(frame, z, 0),
                   start_trace(frame)};
}

INLINE void advance(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
    for (; steps > 0 && orbit->running; --steps) {
        orbit->z = formula_step(orbit->z, orbit->c);
        const float2 seen = fmin(fmax(convert_float2(orbit->z), -1e9f), 1e9f);
        trace_visit(&orbit->trace, frame, true, seen.x, seen.y);
        ++orbit->count;
        trace_nearest(&orbit->trace, true, seen.x, seen.y, orbit->count);

        // An orbit that is drawn to a cycle soon repeats itself to the last bit, and then for ever.
        const bool repeats = orbit->z.x == orbit->landmark.x && orbit->z.y == orbit->landmark.y &&
                             orbit->count > FIRST_BAILOUT_STEP;
        if (repeats) {
            orbit->trace.settled = orbit->count;
        }
        if ((orbit->count & (orbit->count - 1)) == 0) {
            orbit->landmark = orbit->z;
        }
        orbit->running =
            !repeats && orbit->count < frame->limit && !formula_ends(frame, orbit->z, orbit->count);
    }
}

// The smooth count of degree d adds 1 - log_d(ln|z| / ln 256). Measuring knows only degree 2, so it
// is given the size at which that adds the same.
INLINE Outcome outcome(Orbit orbit, const FrameParams* frame) {
    const Real norm = cnorm(orbit.z);
    float overshoot = 0.5f;
    if (formula_degree() > 1 && isfinite(norm) && norm > 2) {
        overshoot = clamp(log2((float)log2(norm) / 16) / log2(formula_degree()), -2.0f, 1.5f);
    }
    const int count =
        formula_ends(frame, orbit.z, orbit.count) ? orbit.count : count_of_stay(&orbit.trace);
    return (Outcome){count, orbit.z.x, orbit.z.y, 16 * exp2(overshoot), orbit.trace};
}
