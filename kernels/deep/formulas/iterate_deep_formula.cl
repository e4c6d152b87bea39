// Any formula at any depth, with no need for double. Each point is an offset from a reference orbit
// until the steps have magnified it enough, and then goes on as in a shallow view. The host puts
// the formula's routines in front of this file. docs/deep-zoom.md has the method.

#include "deep/formulas/steps.cl"
#include "deep/series.cl"

INLINE Orbit start(const FrameParams* frame, const Tables* tables, real right, real up) {
    Orbit orbit = orbit_at(frame, right, up);
    plane_position(frame, right, up, &orbit.deep.place.x, &orbit.deep.place.y);
    orbit.deep.index = AT_START;
    orbit.running = EVERY_LANE;
#if RICH_INSIDE
    orbit.deep.inside = start_inside(&orbit.trace);
#endif
    return orbit;
}

INLINE FinePoint point_of_series(const Polynomial* series, const Orbit* orbit,
                                 const FrameParams* frame, FloatExp reference) {
    const Plain u = orbit->deep.place;
    const SeriesValue at = series_at(series, u);
    const FloatExp mirrored = {(real)series->mirrored.x, (real)series->mirrored.y,
                               (whole)(series->exponent - frame->exponent)};
    const FinePoint pixel = pixel_of(orbit, frame);
    FinePoint point =
        mapped_point((LinearMap){{at.slope.x, at.slope.y, mirrored.exponent}, mirrored}, pixel);
    // A step that is not analytic has only linear terms.
    if (IS_ANALYTIC) {
        point.offset = normalised(at.value.x, at.value.y, series->exponent);
    }
    point.value = sum(reference, point.offset);
    return point;
}

// Colourings forget old points, so the last few of the skipped ones are enough.
INLINE void replay(Orbit* orbit, const FrameParams* frame, const Tables* tables, mask lanes) {
    const SeriesApproximation* series = &frame->deep.series;
    for (int back = series->replayed; back > 0; --back) {
        const FloatExp z = reference_at(tables, lanes, series->index - back).value;
        visit_carefully(orbit, frame, lanes, seen_point(z), series->count - back);
    }
    visit_carefully(orbit, frame, lanes & (orbit->count > 0), orbit->z, orbit->count);
}

// As a rule the series has grown the whole view. If nothing wants the derivative or the point
// before, a pixel then needs only its point.
INLINE void begin_plain(Orbit* orbit, const FrameParams* frame, FloatExp reference, mask lanes) {
    const SeriesApproximation* series = &frame->deep.series;
    const Plain z = bare(reference, LARGEST_SEEN_EXPONENT);
    const Plain offset = series_at(&series->offset, orbit->deep.place).value;
    const real unit = power_of_two(series->offset.exponent);
    orbit->z =
        chosen(lanes, widened((Plain){z.x + offset.x * unit, z.y + offset.y * unit}), orbit->z);
    orbit->count = lanes ? (whole)series->count : orbit->count;
    orbit->lowest_level = lanes ? (real)series->lowest_level : orbit->lowest_level;
    orbit->trace = chosen_trace(lanes, start_trace(frame), orbit->trace);
    release(orbit, frame, lanes);
}

// From the series approximation.
INLINE void begin(Orbit* orbit, const FrameParams* frame, const Tables* tables, mask lanes) {
    const SeriesApproximation* series = &frame->deep.series;
    Perturbation* deep = &orbit->deep;
    const FloatExp reference = reference_at(tables, lanes, series->index).value;
    if (!TRACES_DERIVATIVE && !remembers(tables->formula) && series->has_grown) {
        begin_plain(orbit, frame, reference, lanes);
        return;
    }
    deep->z =
        either_point(lanes, point_of_series(&series->offset, orbit, frame, reference), deep->z);
    Number before = real_number(0);
    if (remembers(tables->formula)) {
        const Record record = record_at(frame, tables, lanes, series->index);
        const FloatExp known = series->count > 0 ? stored(&record, PREVIOUS_SLOT) : NOTHING;
        const FinePoint previous = point_of_series(&series->previous, orbit, frame, known);
        before = seen_point(previous.value);
#if STEP_REMEMBERS
        deep->previous = either_point(lanes, previous, deep->previous);
#endif
    }
    deep->index = lanes ? (whole)series->index : deep->index;
    deep->doubt = either(lanes, NOTHING, deep->doubt);
    deep->was_ordinary = deep->was_ordinary & !lanes;
    deep->return_index = lanes ? (whole)NO_LINK : deep->return_index;
    orbit->z = chosen(lanes, seen_point(deep->z.value), orbit->z);
    orbit->before = chosen(lanes, before, orbit->before);
    orbit->earlier = chosen(lanes, before, orbit->earlier);
    orbit->count = lanes ? (whole)series->count : orbit->count;
    orbit->lowest_level = lanes ? (real)series->lowest_level : orbit->lowest_level;
    orbit->trace = chosen_trace(lanes, start_trace(frame), orbit->trace);
    orbit->running = (orbit->running & !lanes) | (lanes & (orbit->count <= frame->limit));
    trace_first_point(&orbit->trace, lanes, narrowed(orbit->z));
    show_slope(orbit, frame, lanes);
#if RICH_INSIDE
    deep->inside.activity = lanes ? (real)1 : deep->inside.activity;
#endif
    if (ACCUMULATORS || RICH_INSIDE) {
        replay(orbit, frame, tables, lanes);
    }
    if (series->has_grown) {
        release(orbit, frame, lanes & orbit->running);
    }
}

// An orbit that settles starts a second time. Each part has its share of the steps, and the search
// for a BLA counts too, since llvmpipe bounds the rounds of loops.
INLINE void advance(Orbit* orbit, const FrameParams* frame, const Tables* tables, int steps) {
#pragma unroll 1
    for (int round = 0; round < 2; ++round) {
        const mask starting = orbit->deep.index == AT_START;
        if (ANY(starting)) {
            begin(orbit, frame, tables, starting);
        }
        for (int left = steps / 2; left > 0 && ANY(is_careful(orbit)); --left) {
            left -= take_careful_step(orbit, frame, tables, is_careful(orbit));
        }
        const mask careful = is_careful(orbit);
        orbit->running = orbit->running & !careful;
        advance_plainly(orbit, frame, tables->formula, steps);
        const mask restarting = orbit->deep.index == AT_START;
        orbit->running = orbit->running | careful | restarting;
        if (!ANY(restarting)) {
            break;
        }
        // A launch that cannot pause must leave time for every stage.
        steps = steps > frame->limit * 4L ? steps : steps / 4;
    }
}
