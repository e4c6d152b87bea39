// A power in float, shaped for GPUs: one point a work item, and no test inside a block of steps.
// Registers are plentiful, so a block keeps a checkpoint every few steps, and only the steps after
// the last good checkpoint are done again to find the exact count.

#define CHECKPOINT_STEPS 4
#define CHECKPOINTS (BLOCK_STEPS / CHECKPOINT_STEPS)

typedef struct {
    float x, y;  // A point from which escape is at most CHECKPOINT_STEPS away, once not running.
    int count;
    mask running;
} Orbit;

INLINE Orbit start(const FrameParams* frame, const Tables* tables, float right, float up) {
    Orbit orbit = {0, 0, 0, true};
    plane_position(frame, right, up, &orbit.x, &orbit.y);
    return orbit;
}

INLINE void run_blocks(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps,
                       bool has_trap) {
    const int end = orbit->count + min(steps, frame->limit - orbit->count);
    float x[CHECKPOINTS + 1], y[CHECKPOINTS + 1];
    x[CHECKPOINTS] = orbit->x;
    y[CHECKPOINTS] = orbit->y;
    int count = orbit->count;
    do {
        x[0] = x[CHECKPOINTS];
        y[0] = y[CHECKPOINTS];
        UNROLLED for (int k = 1; k <= CHECKPOINTS; ++k) {
            x[k] = x[k - 1];
            y[k] = y[k - 1];
            UNROLLED for (int step = 0; step < CHECKPOINT_STEPS; ++step) {
                take_step(&x[k], &y[k], frame->seed);
            }
        }
        count += BLOCK_STEPS;
        if (has_trap && in_any_disc(frame, tables, x[CHECKPOINTS], y[CHECKPOINTS])) {
            count = TRAPPED_COUNT + BLOCK_STEPS;
        }
    } while (bounded(frame, x[CHECKPOINTS], y[CHECKPOINTS]) & (count < end));

    *orbit = (Orbit){x[0], y[0], count - BLOCK_STEPS, false};
    UNROLLED for (int k = 1; k <= CHECKPOINTS; ++k) {
        if (bounded(frame, x[k], y[k])) {
            orbit->x = x[k];
            orbit->y = y[k];
            orbit->count += CHECKPOINT_STEPS;
        }
    }
    orbit->running = orbit->count == count && count < frame->limit;
}

// Two copies of the loop, so that seeds without a trap pay nothing for it.
INLINE void advance(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
    if (frame->disc_count > 0) {
        run_blocks(orbit, frame, tables, steps, true);
    } else {
        run_blocks(orbit, frame, tables, steps, false);
    }
}

INLINE Outcome outcome(Orbit orbit, const FrameParams* frame, const Tables* tables) {
    UNROLLED for (int step = 0; step < CHECKPOINT_STEPS; ++step) {
        if (bounded(frame, orbit.x, orbit.y)) {
            take_step(&orbit.x, &orbit.y, frame->seed);
            ++orbit.count;
        }
    }
    const int count = count_within_limit(frame, orbit.count);
    return power_outcome(count, orbit.x, orbit.y, start_trace(frame));
}
