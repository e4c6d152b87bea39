// Follows an orbit again from its start, once it is known not to escape, for the values of
// inside.cl. So the first pass stays as fast as it can be, and points that escape pay nothing.
// Plain floats are enough for colours unless the view is deep, and then the first pass does most
// of it.

#define RETRACED_STEPS 400

#if IS_POWER

// Goes on from the point (x, y) of step `count`, until the activity has died.
INLINE Inside followed(Inside inside, Trace trace, const FrameParams* frame, mask lanes, real x,
                       real y, whole count) {
    for (int left = min(frame->limit, RETRACED_STEPS); left >= 0 && ANY(lanes); --left) {
        visit_inside(&inside, frame, &trace, lanes & (count > 0), (Plain){x, y}, count);
        note_gain(&inside, lanes, power_gain((Plain){x, y}));
        trace_step(&trace, lanes, (Plain){x, y});
        take_step(&x, &y, frame->seed);
        count += 1;
        lanes = lanes & is_active(&inside) & bounded(frame, x, y);
    }
    return inside;
}

INLINE Inside inside_of(const Orbit* orbit, const FrameParams* frame, const Tables* tables,
                        mask lanes, real right, real up) {
#if TRACES_INSIDE
    // A trapping disc may have ended the orbit while it was still active.
    return followed(orbit->inside, orbit->trace, frame, lanes & (orbit->index == NO_REFERENCE),
                    orbit->d.x, orbit->d.y, orbit->count);
#else
    const Pair center = frame->double_center.rounded;
    const Pair across = frame->double_right.rounded, along = frame->double_up.rounded;
    const Trace trace = start_trace(frame);
    return followed(start_inside(&trace), trace, frame, lanes,
                    center.x + (across.x * right + along.x * up),
                    center.y + (across.y * right + along.y * up), (whole)0);
#endif
}

#elif RICH_INSIDE

INLINE Inside inside_of(const Orbit* ended, const FrameParams* frame, const Tables* tables,
                        mask lanes, real right, real up) {
#if IS_DEEP
    Orbit orbit = *ended;
    orbit.z = ended->deep.first_z;
    orbit.before = ended->deep.first_before;
    orbit.trace = ended->deep.first_trace;
    orbit.count = ended->deep.since;
    Inside inside = ended->deep.inside;
    lanes = lanes & IS_PLAIN(ended);
#else
    Orbit orbit = start(frame, tables, right, up);
    Inside inside = start_inside(&orbit.trace);
#endif
    // The offset of a neighbouring orbit, at the point before and at this one. Its length is 1.
    const Plain none = {0, 0};
    Plain before = none, now = {1, 0};
    for (int left = min(frame->limit, RETRACED_STEPS); left > 0 && ANY(lanes); --left) {
        const Plain next =
            held_within(offset_after_step(&orbit, frame, tables->formula, before, now, none), 1e6f);
        before = chosen_plain(remembers(tables->formula) ? EVERY_LANE : !EVERY_LANE, now, none);
        const real gain =
            before.x * before.x + before.y * before.y + next.x * next.x + next.y * next.y;
        note_gain(&inside, lanes, gain);
        const real to_unit = rsqrt(gain + 1e-30f);
        before = (Plain){before.x * to_unit, before.y * to_unit};
        now = (Plain){next.x * to_unit, next.y * to_unit};
        take_formula_step(&orbit, frame, tables->formula, EVERY_LANE);
        visit_inside(&inside, frame, &orbit.trace, lanes, held_within(narrowed(orbit.z), 1e9f),
                     orbit.count);
        lanes = lanes & is_active(&inside);
    }
    return inside;
}

#endif
