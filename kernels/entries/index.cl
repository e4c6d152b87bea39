// From the outcome of an orbit to its index, by Fractint's rules, which docs/fractint.md lists. An
// index goes through the log map or the ranges on its way to an entry. A negative one, -1 - e, is
// the entry e itself. Its fraction is cut off only then, so that pixels can be smoothed.

#if KEEPS_INDEX

INLINE real final_entry(real entry) {
    return -1 - entry;
}

// From 0 to pi. The far point has its direction even where the last one has overflowed.
INLINE real size_of_angle(const Outcome* end) {
    const mask is_finite = fabs(end->x) + fabs(end->y) < INFINITY;
    return fabs(atan2(is_finite ? end->y : end->far_y, is_finite ? end->x : end->far_x));
}

INLINE real closeness_index(const IndexRules* rules, const Visits* visits) {
    return visits->close_norm * PALETTE_ENTRIES / rules->proximity;
}

INLINE real outside_index(const IndexRules* rules, const Outcome* end, const Visits* visits,
                          real count) {
    real index;
    switch (rules->outside) {
        case OUTSIDE_real: index = count + 7 + trunc(end->x); break;
        case OUTSIDE_imag: index = count + 7 + trunc(end->y); break;
        case OUTSIDE_summ: index = count + trunc(end->x + end->y); break;
        case OUTSIDE_mult: index = end->y != 0 ? count * (end->x / end->y) : count; break;
        case OUTSIDE_atan: index = size_of_angle(end) * M_1_PI_F * rules->half_turn; break;
        case OUTSIDE_tdis: index = visits->way_before; break;
        case OUTSIDE_fmod: return closeness_index(rules, visits);
        default: return count;
    }
    return (index >= 1) & (index < rules->limit + 1.0f) ? index : (real)rules->stray_index;
}

// The negative real axis counts as above.
INLINE real sector_index(const IndexRules* rules, const Outcome* end) {
    const whole upper = min(TO_WHOLE(size_of_angle(end) * M_1_PI_F * (rules->sectors / 2)),
                            (whole)(rules->sectors / 2 - 1));
    const whole sector = end->y < 0 ? rules->sectors - 1 - upper : upper;
    return TO_REAL((sector & rules->sector_bits) + rules->first_sector);
}

INLINE real potential_index(const IndexRules* rules, const Outcome* end, real count) {
    const real norm = end->x * end->x + end->y * end->y;
    const real log_norm =
        norm < 1e30f ? log(norm) : M_LN2_F * (end->log2_norm + end->log2_shrinking);
    const real potential = fmax(log_norm, 0.0f) * exp2(-fmin(count + 2, 200.0f));
    return clamp(rules->potential_top - 1 - rules->potential_slope * sqrt(potential), 1.0f,
                 PALETTE_ENTRIES - 1.0f);
}

INLINE real escape_index(const IndexRules* rules, const Outcome* end, const Visits* visits) {
    const real count = TO_REAL(max(end->count - rules->uncounted_steps, (whole)1));
    if (rules->potential_top != 0) {
        return potential_index(rules, end, count);
    }
    if (rules->outside == OUTSIDE_entry) {
        return final_entry(rules->outside_entry);
    }
    if (rules->sectors > 0) {
        return sector_index(rules, end);
    }
    const mask is_thin =
        (fabs(end->x) < rules->biomorph_width) | (fabs(end->y) < rules->biomorph_width);
    const real index = outside_index(rules, end, visits, count);
    return is_thin & ((whole)rules->biomorph_index >= 0) ? (real)rules->biomorph_index : index;
}

INLINE real inside_index(const IndexRules* rules, const Visits* visits) {
    const Plain z = visits->last;
    switch (rules->inside) {
        case INSIDE_bof60: return 75 * sqrt(fmin(visits->nearest_norm, 1e5f));
        case INSIDE_bof61: return TO_REAL(visits->nearest_step + rules->nearest_step_shift);
        case INSIDE_zmag: return (z.x * z.x + z.y * z.y) * (rules->limit / 2) + 1;
        case INSIDE_atan: return fabs(atan2(z.y, z.x)) * M_1_PI_F * rules->half_turn;
        case INSIDE_fmod: return closeness_index(rules, visits);
        default: return (real)rules->limit;
    }
}

INLINE real index_of(const IndexRules* rules, const Outcome* end) {
    const mask stays = end->count < 0;
#if VISITS_POINTS
    Visits visits = end->trace.visits;
    settle_visit(&visits, rules, stays);
#else
    const Visits visits = start_visits();
#endif
    real index = stays ? inside_index(rules, &visits) : escape_index(rules, end, &visits);
    if (rules->inside == INSIDE_epsiloncross) {
        index = stays & (rules->potential_top != 0 ? EVERY_LANE : !EVERY_LANE)
                    ? (real)fmin(rules->potential_top, PALETTE_ENTRIES - 1.0f)
                    : index;
        index = visits.crossing > 0 ? TO_REAL(visits.crossing) : index;
    }
    return fmin(index, 2e9f);
}

#endif
