// The baseline of `bench`: one work item a pixel, float, and an escape test at every step.

typedef struct {
    float x, y;
    int count;
    mask running;
} Orbit;

// The steps and the tests are written by hand, one for each formula that `bench` compares.
#if TEXTBOOK == TEXTBOOK_rational

// z^3 + c / z^3
INLINE void textbook_step(float* x, float* y, Pair c) {
    const float xx = *x * *x, yy = *y * *y;
    const float u = *x * (xx - 3 * yy), v = *y * (3 * xx - yy);
    const float scale = 1 / (u * u + v * v);
    *x = u + (c.x * u + c.y * v) * scale;
    *y = v + (c.y * u - c.x * v) * scale;
}
#define textbook_goes_on bounded

#elif TEXTBOOK == TEXTBOOK_sine

// c sin z
INLINE void textbook_step(float* x, float* y, Pair c) {
    const float u = sin(*x) * cosh(*y), v = cos(*x) * sinh(*y);
    *x = c.x * u - c.y * v;
    *y = c.x * v + c.y * u;
}
INLINE bool textbook_goes_on(const FrameParams* frame, float x, float y) {
    return fabs(y) <= 50;
}

#else

#define textbook_step take_step
#define textbook_goes_on bounded

#endif

INLINE Orbit start(const FrameParams* frame, const Tables* tables, float right, float up) {
    Orbit orbit = {0, 0, 0, false};
    plane_position(frame, right, up, &orbit.x, &orbit.y);
    return orbit;
}

INLINE void advance(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
    while (orbit->count < frame->limit && textbook_goes_on(frame, orbit->x, orbit->y)) {
        textbook_step(&orbit->x, &orbit->y, frame->seed);
        ++orbit->count;
    }
}

INLINE Outcome outcome(Orbit orbit, const FrameParams* frame, const Tables* tables) {
    const int count = textbook_goes_on(frame, orbit.x, orbit.y) ? NO_ESCAPE : orbit.count;
    return power_outcome(count, orbit.x, orbit.y, start_trace(frame));
}
