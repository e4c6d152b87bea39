// A power in float, shaped for CPUs: several vectors in flight to hide the latency of a step, and
// no test inside a block of steps. A lane that escapes stays at the start of its last block, and
// the exact count is found afterwards by bisection, for all lanes at once.

typedef struct {
    real x, y;
    whole count;
    mask running;
} Orbit;

INLINE Orbit start(const FrameParams* frame, const Tables* tables, real right, real up) {
    Orbit orbit;
    plane_position(frame, right, up, &orbit.x, &orbit.y);
    orbit.count = 0;
    orbit.running = EVERY_LANE;
    return orbit;
}

// Moves the lanes of `active` on by `steps` if that leaves them bounded, and returns those.
INLINE mask accept(Orbit* orbit, const FrameParams* frame, mask active, real x, real y, int steps) {
    const mask moved = active & bounded(frame, x, y);
    orbit->x = moved ? x : orbit->x;
    orbit->y = moved ? y : orbit->y;
    orbit->count += moved ? (whole)steps : (whole)0;
    return moved;
}

INLINE void advance(Orbit* orbits, const FrameParams* frame, const Tables* tables, int steps) {
    mask running;
    do {
        real x[PACKS], y[PACKS];
        UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
            x[pack] = orbits[pack].x;
            y[pack] = orbits[pack].y;
        }
        // Unrolled in full, this loop would be rescheduled one vector after the other.
#pragma unroll 4
        for (int step = 0; step < BLOCK_STEPS; ++step) {
            UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
                take_step(&x[pack], &y[pack], frame->seed);
            }
        }
        running = 0;
        UNROLLED for (int pack = 0; pack < PACKS; ++pack) {
            Orbit* orbit = &orbits[pack];
            const mask moved = accept(orbit, frame, orbit->running, x[pack], y[pack], BLOCK_STEPS);
            const mask trapped = moved & in_any_disc(frame, tables, x[pack], y[pack]);
            orbit->count = trapped ? (whole)TRAPPED_COUNT : orbit->count;
            orbit->running = moved & (orbit->count < frame->limit);
            running |= orbit->running;
        }
        steps -= BLOCK_STEPS;
    } while (steps > 0 && ANY(running));
}

INLINE Outcome outcome(Orbit orbit, const FrameParams* frame, const Tables* tables) {
    UNROLLED for (int steps = BLOCK_STEPS / 2; steps > 0; steps /= 2) {
        real x = orbit.x, y = orbit.y;
        UNROLLED for (int step = 0; step < steps; ++step) {
            take_step(&x, &y, frame->seed);
        }
        accept(&orbit, frame, EVERY_LANE, x, y, steps);
    }
    const mask started_inside = bounded(frame, orbit.x, orbit.y);
    real x = orbit.x, y = orbit.y;
    take_step(&x, &y, frame->seed);
    const whole count = started_inside ? orbit.count + 1 : orbit.count;
    return power_outcome(count_within_limit(frame, count), started_inside ? x : orbit.x,
                         started_inside ? y : orbit.y, start_trace(frame));
}
