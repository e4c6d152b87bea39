// z^2 + c at any depth, in float alone: each point is a small offset d from a reference orbit Z
// that the host computed in full precision. docs/deep-zoom.md has the method.

// An offset is kept as mantissa and exponent while its exponent is at most TINY_EXPONENT, and goes
// back to that form when its square falls below TINY_AGAIN_NORM.
#define TINY_EXPONENT (-24)
#define TINY_AGAIN_NORM 0x1p-80f
#define ZERO_EXPONENT (-(1 << 28))

// value * 2^exponent
typedef struct {
    float x, y;
    int exponent;
} Scaled;

typedef struct {
    Scaled d;   // Once the orbit has stopped, its last point itself.
    int index;  // Into the buffer of points, which holds both reference orbits.
    int count;
    mask running;
    Trace trace;
} Orbit;

// 2^power, or 0 where that is too small for a float.
INLINE float power_of_two(int power) {
    return as_float(max(power + 127, 0) << 23);
}

// Brings the larger part into [0.5, 1).
INLINE Scaled normalised(float x, float y, int exponent) {
    const int biased = max(as_int(x) & 0x7f800000, as_int(y) & 0x7f800000) >> 23;
    const float scale = power_of_two(126 - biased);
    return (Scaled){x * scale, y * scale,
                    biased == 0 ? ZERO_EXPONENT : max(exponent + biased - 126, ZERO_EXPONENT)};
}

INLINE Scaled product(Scaled a, Scaled b) {
    return normalised(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x, a.exponent + b.exponent);
}

INLINE Scaled sum(Scaled a, Scaled b) {
    const int unit = max(a.exponent, b.exponent);
    const float a_scale = power_of_two(a.exponent - unit);
    const float b_scale = power_of_two(b.exponent - unit);
    return normalised(a.x * a_scale + b.x * b_scale, a.y * a_scale + b.y * b_scale, unit);
}

INLINE bool smaller(Scaled a, Scaled b) {
    const float scale = power_of_two(2 * clamp(a.exponent - b.exponent, -4, 4));
    return (a.x * a.x + a.y * a.y) * scale < b.x * b.x + b.y * b.y;
}

INLINE Scaled factor_of(Skip skip) {
    return (Scaled){skip.factor.x, skip.factor.y, skip.exponent};
}

INLINE OrbitRange range_at(const FrameParams* frame, int index) {
    return index >= frame->deep.critical_orbit.first ? frame->deep.critical_orbit
                                                     : frame->deep.view_orbit;
}

INLINE Orbit start(const FrameParams* frame, float right, float up) {
    float x, y;
    plane_position(frame, right, up, &x, &y);
    return (Orbit){normalised(x, y, frame->exponent), frame->deep.view_orbit.first, 0, true,
                   start_trace(frame)};
}

// Ends the orbit at (x, y) if it has escaped, entered the trap or reached the limit.
INLINE bool ends_at(Orbit* orbit, const FrameParams* frame, TrapDisc disc, float x, float y) {
    trace_nearest(&orbit->trace, orbit->count > 0, x, y, orbit->count);
    const bool trapped = in_disc(disc, x, y);
    if (survives(frame, x, y, orbit->count) & !trapped & (orbit->count < frame->limit)) {
        return false;
    }
    orbit->d = (Scaled){x, y, 0};
    orbit->trace.settled = trapped ? orbit->count : NO_ESCAPE;
    orbit->running = false;
    return true;
}

// One skip, or one step, of a tiny offset. The skips form a binary tree in order: the one of
// 2^level steps from point m is entry 2m + 2^level - 1, and the factor of a single step is 2Z.
INLINE void advance_tiny(Orbit* orbit, const FrameParams* frame, const Tables* tables) {
    OrbitRange range = range_at(frame, orbit->index);
    Scaled reference = factor_of(tables->skips[2 * orbit->index]);
    --reference.exponent;
    Scaled z = sum(reference, orbit->d);
    const float scale = power_of_two(z.exponent);
    if (ends_at(orbit, frame, tables->discs[0], z.x * scale, z.y * scale)) {
        return;
    }
    if (orbit->index == range.last || smaller(z, orbit->d)) {
        if (orbit->index == range.last && range.cut_short) {
            tables->status->lost_precision = 1;
        }
        range = frame->deep.critical_orbit;
        orbit->index = range.first;
        orbit->d = z;
        reference = (Scaled){0, 0, ZERO_EXPONENT};
    }

    const int position = orbit->index - range.first;
    int length = 1 << (31 - clz(range.last - orbit->index));
    length = position == 0 ? length : min(length, position & -position);
#if TRACES_NEAREST
    length = 1;  // A skip might pass the nearest point.
#endif
    for (; length > 1; length /= 2) {
        const Skip skip = tables->skips[2 * orbit->index + length - 1];
        if (orbit->d.exponent <= skip.radius) {
            orbit->d = product(factor_of(skip), orbit->d);
            trace_factor(&orbit->trace, true, skip.factor.x, skip.factor.y, skip.exponent);
            break;
        }
    }
    if (length == 1) {
        orbit->d = product(sum(reference, z), orbit->d);
        trace_factor(&orbit->trace, true, z.x, z.y, z.exponent + 1);
    }
    orbit->index += length;
    orbit->count += length;
}

// Steps in bare floats, until the offset is tiny again. Returns the steps that are left.
INLINE int advance_plain(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
    const TrapDisc disc = tables->discs[0];
    const float scale = power_of_two(orbit->d.exponent);
    float dx = orbit->d.x * scale, dy = orbit->d.y * scale;
    float d_norm = dx * dx + dy * dy;
    int last = range_at(frame, orbit->index).last;
    do {
        OrbitPoint point = tables->points[orbit->index];
        const float x = (point.high.x + dx) + point.low.x;
        const float y = (point.high.y + dy) + point.low.y;
        trace_visit(&orbit->trace, orbit->count > 0, x, y);
        if (ends_at(orbit, frame, disc, x, y)) {
            return 0;
        }
        // Nearer to 0 than to the reference, the point is better described from 0's orbit.
        if ((x * x + y * y < d_norm) | (orbit->index == last)) {
            dx = x;
            dy = y;
            point = (OrbitPoint){{0, 0}, {0, 0}};
            orbit->index = frame->deep.critical_orbit.first;
            last = frame->deep.critical_orbit.last;
        }
        trace_factor(&orbit->trace, true, x, y, 1);

        // d = 2 Z_high d + (2 Z_low + d) d, with the small terms summed first.
        const float low_x = 2 * point.low.x + dx, low_y = 2 * point.low.y + dy;
        const float high_x = 2 * point.high.x, high_y = 2 * point.high.y;
        const float new_dx = high_x * dx + ((low_x * dx - low_y * dy) - high_y * dy);
        dy = high_x * dy + ((low_x * dy + low_y * dx) + high_y * dx);
        dx = new_dx;
        d_norm = dx * dx + dy * dy;
        ++orbit->index;
        ++orbit->count;
    } while ((--steps > 0) & (d_norm >= TINY_AGAIN_NORM));

    // An offset that is merely pausing keeps its form, so that pauses change no result.
    orbit->d = d_norm < TINY_AGAIN_NORM ? normalised(dx, dy, 0) : (Scaled){dx, dy, 0};
    return steps;
}

INLINE void advance(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
    while (orbit->running && steps > 0) {
        for (; orbit->running && steps > 0 && orbit->d.exponent <= TINY_EXPONENT; --steps) {
            advance_tiny(orbit, frame, tables);
        }
        if (orbit->running && steps > 0) {
            steps = advance_plain(orbit, frame, tables, steps);
        }
    }
}

INLINE Outcome outcome(Orbit orbit, const FrameParams* frame) {
    const bool escaped =
        !survives(frame, orbit.d.x, orbit.d.y, orbit.count) && orbit.count <= frame->limit;
    const int stayed = orbit.trace.settled >= 0 ? NO_ESCAPE : UNFINISHED;
    return (Outcome){escaped ? orbit.count : stayed, orbit.d.x, orbit.d.y, orbit.trace};
}
