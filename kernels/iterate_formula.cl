// Any formula, one step at a time, in double where the device has it. With SEED_MAP the pixel is
// the seed, and the orbit is that of the critical point.

#include "formula.cl"

typedef struct {
    Complex z, c;
    int count;
    mask running;
    Trace trace;
} Orbit;

INLINE Orbit start(const FrameParams* frame, float right, float up) {
    const Complex place =
        from_wide(frame->wide_center) + cmul(from_wide(frame->wide_step), cmake(right, up));
    const Complex z = SEED_MAP ? formula_critical_point(place) : place;
    return (Orbit){z, SEED_MAP ? place : from_wide(frame->wide_seed), 0, !has_escaped(z),
                   start_trace(frame)};
}

INLINE void advance(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
    for (; steps > 0 && orbit->running; --steps) {
        orbit->z = formula_step(orbit->z, orbit->c);
        const float2 seen = fmin(fmax(convert_float2(orbit->z), -1e9f), 1e9f);
        trace_visit(&orbit->trace, true, seen.x, seen.y);
        orbit->running = ++orbit->count < frame->limit && !has_escaped(orbit->z);
    }
}

// The smooth count of degree d adds 1 - log_d(ln|z| / ln 256). Shading knows only degree 2, so it
// is given the point at which that adds the same.
INLINE Outcome outcome(Orbit orbit, const FrameParams* frame) {
    const Real norm = cnorm(orbit.z);
    float overshoot = 0.5f;
    if (formula_degree() > 1 && isfinite(norm) && norm > 2) {
        overshoot = clamp(log2((float)log2(norm) / 16) / log2(formula_degree()), -2.0f, 1.5f);
    }
    return (Outcome){has_escaped(orbit.z) ? orbit.count : NO_ESCAPE, exp2(8 * exp2(overshoot)), 0,
                     orbit.trace};
}
