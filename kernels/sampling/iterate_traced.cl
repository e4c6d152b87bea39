// A power in float, one step at a time, for colourings that look at the whole orbit.

typedef struct {
    real x, y;
    whole count;
    mask running;
    Trace trace;
} Orbit;

INLINE Orbit start(const FrameParams* frame, const Tables* tables, real right, real up) {
    Orbit orbit;
    plane_position(frame, right, up, &orbit.x, &orbit.y);
    orbit.count = 0;
    orbit.running = survives(frame, orbit.x, orbit.y, orbit.count);
    orbit.trace = start_trace(frame);
    return orbit;
}

INLINE void advance(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
    const TrappingDisc disc = tables->discs[0];
    for (; steps > 0 && ANY(orbit->running); --steps) {
        const mask active = orbit->running;
        real x = orbit->x, y = orbit->y;
        trace_step(&orbit->trace, active, (Plain){x, y});
        take_step(&x, &y, frame->seed);
        accumulate(&orbit->trace, frame, active, x, y);
        orbit->x = active ? x : orbit->x;
        orbit->y = active ? y : orbit->y;
        orbit->count += active ? (whole)1 : (whole)0;
        trace_point(&orbit->trace, frame, active, x, y, orbit->count);

        const mask trapped = is_trapped(frame, disc, &orbit->trace, active, x, y, orbit->count);
        orbit->trace.settled = trapped ? orbit->count : orbit->trace.settled;
        orbit->running =
            active & survives(frame, x, y, orbit->count) & !trapped & (orbit->count < frame->limit);
    }
}

INLINE Outcome outcome(Orbit orbit, const FrameParams* frame, const Tables* tables) {
    const whole count =
        survives(frame, orbit.x, orbit.y, orbit.count) ? count_of_stay(&orbit.trace) : orbit.count;
    return power_outcome(count, orbit.x, orbit.y, orbit.trace);
}
