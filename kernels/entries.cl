// From the outcome of an orbit to one of the palette's entries, by the rules in docs/colour.md.

// `firsts` holds the least count of each entry. The host works those out in double, so that every
// device agrees on them.
INLINE whole entry_by_table(global const int* firsts, whole count) {
    int values[LANES];
    STORE(count, values);
    for (int lane = 0; lane < LANES; ++lane) {
        int entry = 0;
        UNROLLED for (int step = PALETTE_ENTRIES / 2; step > 0; step /= 2) {
            entry += firsts[entry + step] <= values[lane] ? step : 0;
        }
        values[lane] = entry;
    }
    return LOAD(values);
}

INLINE whole entry_of(const FrameParams* frame, global const int* firsts, whole count) {
    if (frame->has_log_map) {
        return entry_by_table(firsts, count);
    }
    return count < PALETTE_ENTRIES ? count : (count - 1) % (PALETTE_ENTRIES - 1) + 1;
}

// In turns of the palette.
INLINE real entry_position(const FrameParams* frame, global const int* firsts, const Outcome* end) {
    const mask inside = end->count < 0;
    whole count = max(end->count - 1, (whole)1);  // Fractint does not count the first step.
#if TRACES_NEAREST
    const whole by_distance = TO_WHOLE(75 * sqrt(end->trace.nearest_norm));
    const whole by_nearest = frame->inside_by_step ? end->trace.nearest_step : by_distance;
    count = inside ? by_nearest : count;
#endif
    real entry = frame->density * TO_REAL(entry_of(frame, firsts, count));
#if !TRACES_NEAREST
    entry = inside ? (real)frame->inside_entry : entry;
#endif
    return entry * (1.0f / PALETTE_ENTRIES);
}
