// One careful step of a formula. A small offset takes a BLA, or the terms in its entry's record. A
// larger one goes through the formula's rules.

#include "deep/formulas/arrival.cl"

#define IS_POLYNOMIAL (IS_ANALYTIC && !STEP_REMEMBERS)
// A float rounds by 2 to minus this.
#define FLOAT_BITS 24

// Where the lanes of a step have come to.
typedef struct {
    FinePoint z;
    whole entries, steps;
    whole error;  // Its exponent.
    mask ends;
} Landing;

INLINE FinePoint either_point(mask first, FinePoint one, FinePoint other) {
    FinePoint result = {either(first, one.value, other.value),
                        either(first, one.offset, other.offset)};
    EACH_SLOPE {
        result.slope.along[way] = either(first, one.slope.along[way], other.slope.along[way]);
    }
    return result;
}

INLINE Record record_at(const FrameParams* frame, const Tables* tables, mask attached,
                        whole index) {
    const BlaLayout layout = frame->deep.tables;
    return (Record){tables, layout.first_record + RECORD_LENGTH * index, layout.first_constant,
                    attached, 0};
}

// The pixel's own offset from the reference. In the parameter plane it is the seed's.
INLINE FinePoint pixel_of(const Orbit* orbit, const FrameParams* frame) {
    const Plain place = orbit->deep.place;
    FinePoint pixel = {NOTHING, normalised(place.x, place.y, frame->exponent)};
    EACH_SLOPE {
        const Pair step = nominal(frame, way == 0 ? frame->right : frame->up);
        pixel.slope.along[way] = normalised(step.x, step.y, frame->exponent);
    }
    return pixel;
}

// Leaves its value out, as does the next.
INLINE FinePoint mapped_point(LinearMap map, FinePoint point) {
    point.offset = mapped(map, point.offset);
    EACH_SLOPE {
        point.slope.along[way] = mapped(map, point.slope.along[way]);
    }
    return point;
}

INLINE FinePoint plus_mapped(FinePoint total, LinearMap map, FinePoint point) {
    point = mapped_point(map, point);
    total.offset = sum(total.offset, point.offset);
    EACH_SLOPE {
        total.slope.along[way] = sum(total.slope.along[way], point.slope.along[way]);
    }
    return total;
}

INLINE LinearMap map_at(const Record* record, int term) {
    return (LinearMap){stored(record, FIRST_TERM_SLOT + term),
                       stored(record, FIRST_TERM_SLOT + term + 1)};
}

INLINE FinePoint step_by_terms(const Orbit* orbit, const Record* record, FinePoint seed) {
    FinePoint next = orbit->deep.z;
#if IS_POLYNOMIAL
    // Horner's rule, for the polynomial and its derivative.
    const FloatExp d = next.offset;
    const LinearMap of_seed = map_at(record, TAYLOR_TERMS);
    FloatExp rest = stored(record, FIRST_TERM_SLOT + TAYLOR_TERMS - 1), slope = rest;
    UNROLLED for (int term = TAYLOR_TERMS - 2; term >= 0; --term) {
        rest = sum(product(rest, d), stored(record, FIRST_TERM_SLOT + term));
        slope = sum(product(slope, d), rest);
    }
    next.offset = product(rest, d);
    next.slope.along[0] = product(slope, next.slope.along[0]);
    const LinearMap by_seed = {sum(of_seed.straight, product(of_seed.mirrored, d))};
#else
    next = mapped_point(map_at(record, 0), next);
#if STEP_REMEMBERS
    next = plus_mapped(next, map_at(record, 2), orbit->deep.previous);
#endif
    const LinearMap by_seed = map_at(record, 4);
#endif
    return PARAMETER_PLANE ? plus_mapped(next, by_seed, seed) : next;
}

INLINE Carried carried(FloatExp reference, FinePoint point) {
    return (Carried){reference, point.value, point.offset, point.slope, true};
}

// An orbit's first step, from its pixel, has a routine of its own.
INLINE void step_by_rules(Landing* landing, const Orbit* orbit, Record* record, mask lanes,
                          FloatExp reference, FinePoint seed) {
    const Carried z = carried(reference, orbit->deep.z);
    Carried c = constant_at(record, SEED_NODE), previous = constant_at(record, SEED_NODE);
    if (PARAMETER_PLANE) {
        seed.value = sum(c.reference, seed.offset);
        c = carried(c.reference, seed);
    }
    previous.reference = previous.value = stored(record, PREVIOUS_SLOT);
    const mask starting = lanes & (orbit->count < 0);
    const mask stepping = lanes & !starting;
    mask crossed = 0;
    if (ANY(starting)) {
        const Move move = carry_start(record, z, previous, c);
        const FinePoint next = {move.next.value, move.next.offset, move.next.slope};
        landing->z = either_point(starting, next, landing->z);
        landing->ends = starting & move.ends;
        crossed = starting & record->crossed;
        record->crossed = 0;
    }
    if (ANY(stepping)) {
#if STEP_REMEMBERS
        previous = carried(previous.reference, orbit->deep.previous);
#endif
        const Move move = carry_step(record, z, previous, c);
        const FinePoint next = {move.next.value, move.next.offset, move.next.slope};
        landing->z = either_point(stepping, next, landing->z);
        landing->ends = landing->ends | (stepping & move.ends);
        crossed = crossed | (stepping & record->crossed);
    }
    record->crossed = crossed & record->attached;
}

INLINE void take_link(Orbit* orbit, mask lanes, whole index, FloatExp offset) {
    orbit->deep.index = lanes ? index : orbit->deep.index;
    orbit->deep.z.offset = either(lanes, offset, orbit->deep.z.offset);
}

// An orbit that has settled rebases at the same offset again and again. As in Brent's method, it
// is compared with the latest rebasing whose number is a power of two.
INLINE void note_return(Orbit* orbit, mask lanes) {
    Perturbation* deep = &orbit->deep;
    const FloatExp gap = difference(deep->z.offset, deep->return_offset);
    const mask repeats =
        lanes & (deep->index == deep->return_index) & (gap.exponent < deep->z.offset.exponent - 20);
    stay(orbit, repeats);
    deep->returns += lanes ? (whole)1 : (whole)0;
    const mask marks = lanes & ((deep->returns & (deep->returns - 1)) == 0);
    deep->return_offset = either(marks, deep->z.offset, deep->return_offset);
    deep->return_index = marks ? deep->index : deep->return_index;
}

// Returns the lanes that leave their entry without a step. `size` is the exponent of their offsets.
INLINE mask leave_entry(Orbit* orbit, const FrameParams* frame, const Record* record,
                        Words junction, whole size, whole trap_radius) {
    const mask trapped = record->attached & (size <= trap_radius);
    const mask inside_leap = record->attached & ((junction.d & IN_LEAP) != 0);
    if (ANY(trapped | inside_leap)) {
        const mask is_fine = (junction.d & TRAP_IS_FINE) != 0;
        if (NEEDS_LAST_POINT(frame)) {
            give_up(orbit, record->tables, trapped & is_fine);
        } else {
            stay(orbit, trapped & is_fine);
        }
        release(orbit, frame, trapped & !is_fine);
        give_up(orbit, record->tables, inside_leap);
    }
    mask rebased = record->attached & !trapped & !inside_leap & (junction.a != NO_LINK);
    if (!STEP_REMEMBERS && ANY(rebased)) {
        // As for a power, no pixel then stays further from the reference than the critical point.
        const FloatExp d = orbit->deep.z.offset;
        const FloatExp moved = sum(stored(record, CRITICAL_OFFSET_SLOT), d);
        const whole unit = larger_of(moved.exponent, d.exponent);
        const mask is_nearer =
            norm_in_unit(in_unit(moved, unit)) < 4 * norm_in_unit(in_unit(d, unit));
        rebased = rebased & (is_nearer | ((junction.d & FORCES_LINK) != 0));
        take_link(orbit, rebased, junction.a, moved);
        note_return(orbit, NEEDS_LAST_POINT(frame) ? !EVERY_LANE : rebased);
    }
    return trapped | inside_leap | rebased;
}

INLINE void land(Orbit* orbit, const FrameParams* frame, const Tables* tables, mask lanes,
                 const Landing* landing) {
    Perturbation* deep = &orbit->deep;
    const mask has_started = lanes & (orbit->count >= 0);
#if RICH_INSIDE
    const FloatExp before = deep->z.slope.along[0], after = landing->z.slope.along[0];
    const real gain = norm_in_unit(after) / fmax(norm_in_unit(before), 0.25f) *
                      power_of_two(2 * clamp(after.exponent - before.exponent, -40, 40));
    note_gain(&deep->inside, has_started, gain);
#endif
#if STEP_REMEMBERS
    deep->previous = either_point(has_started, deep->z, deep->previous);
#endif
    deep->z = either_point(lanes, landing->z, deep->z);
    leave_point(orbit, frame, tables->formula, has_started);
    const mask leaps = lanes & (landing->steps > 1);
    if (remembers(tables->formula) && ANY(leaps)) {
        const Record there = record_at(frame, tables, leaps, deep->index);
        orbit->before = chosen(leaps, seen_point(stored(&there, PREVIOUS_SLOT)), orbit->before);
    }
    orbit->z = chosen(lanes, seen_point(deep->z.value), orbit->z);
    orbit->count += lanes ? landing->steps : (whole)0;
    show_slope(orbit, frame, lanes);
    visit_carefully(orbit, frame, has_started, orbit->z, orbit->count);
    arrive(orbit, frame, tables, lanes, landing->ends, landing->error);
}

// Returns how many BLAs it tried in vain.
INLINE int take_careful_step(Orbit* orbit, const FrameParams* frame, const Tables* tables,
                             mask active) {
    Perturbation* deep = &orbit->deep;
    const whole index = deep->index;
    Record record = record_at(frame, tables, active & (index >= 0), index);
    const Words junction =
        words_at(tables->bla_entries, record.attached, record.first + JUNCTION_SLOT);
    const Words limits = words_at(tables->bla_entries, record.attached, record.first + LIMITS_SLOT);
    whole size = deep->z.offset.exponent;
#if STEP_REMEMBERS
    size = larger_of(size, deep->previous.offset.exponent);
#endif
    active = active & !leave_entry(orbit, frame, &record, junction, size, limits.d);
    record.attached = record.attached & active;
    const mask goes_on = record.attached & ((junction.d & IS_LAST) == 0);
    const Bounded reference = reference_at(tables, record.attached, index);
    const FinePoint seed = pixel_of(orbit, frame);
    const whole seed_size = PARAMETER_PLANE ? seed.offset.exponent : (whole)ZERO_EXPONENT;

    Landing landing = {deep->z, 1, 1, 0, 0};
    mask by_table = 0;
    int tries = 0;
    // A BLA might pass the point nearest 0.
    const mask linear = goes_on & (size <= reference.radius);
    if (!STEP_REMEMBERS && !VISITS_POINTS && ANY(linear)) {
        const Bla bla = longest_bla(frame, tables, linear, index, junction.c, size, seed_size);
        const FinePoint next = mapped_point(bla.a, deep->z);
        by_table = bla.length > 1;
        landing.z = PARAMETER_PLANE ? plus_mapped(next, bla.b, seed) : next;
        landing.entries = bla.length;
        landing.steps = bla.steps;
        tries = bla.tries;
    }
    const mask by_terms = goes_on & !by_table & (size <= limits.a) & (seed_size <= limits.b);
    if (ANY(by_terms)) {
        landing.z = either_point(by_terms, step_by_terms(orbit, &record, seed), landing.z);
        by_table = by_table | by_terms;
    }
    if (ANY(by_table)) {
        const FloatExp next = reference_at(tables, by_table, index + landing.entries).value;
        landing.z.value = sum(next, landing.z.offset);
        landing.error = landing.z.offset.exponent - FLOAT_BITS;
    }
    const mask by_rules = active & !by_table;
    if (ANY(by_rules)) {
        step_by_rules(&landing, orbit, &record, by_rules, reference.value, seed);
        const whole of_terms = larger_of(limits.c + size, larger_of(limits.c, 0) + seed_size);
        const whole of_offset = larger_of(of_terms, landing.z.offset.exponent);
        const whole of_value = larger_of(landing.z.value.exponent, 0);
        const whole error = (goes_on ? min(of_offset, of_value) : of_value) - FLOAT_BITS;
        landing.error = by_rules ? error : landing.error;
        landing.z.offset = either(by_rules & !goes_on, NOTHING, landing.z.offset);
        // Those take the step again, beside a reference on their own side.
        const mask crosses = record.crossed & (junction.b != NO_LINK);
        if (ANY(crosses)) {
            take_link(orbit, crosses, junction.b,
                      sum(stored(&record, CUT_OFFSET_SLOT), deep->z.offset));
            active = active & !crosses;
        }
    }
    deep->since = active & record.attached ? orbit->count : deep->since;
    deep->index = active ? (goes_on ? index + landing.entries : (whole)ALONE) : deep->index;
    land(orbit, frame, tables, active, &landing);
    return tries;
}
