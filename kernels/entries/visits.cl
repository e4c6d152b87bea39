// What Fractint's rules gather from every point of an orbit. They never see the point at which it
// escapes, so each point waits until the next has come.

#include "params.h"
#include "sampling/power.cl"

#define CROSSED_UPRIGHT 2
#define CROSSED_LEVEL 6
// Then even an orbit that is known to stay must go on to the limit.
#define NEEDS_LAST_POINT(frame) (VISITS_POINTS && (frame)->entries.needs_last_point)

typedef struct {
    Plain last;       // The point that waits,
    whole last_step;  // and its step.
    real nearest_norm;
    whole nearest_step;
    real way;         // The length of the path up to the point that waits.
    real way_before;  // And up to the one before.
    real close_norm;  // The latest that was below the proximity.
    whole crossing;   // The index for the first axis that it came close to, or 0.
} Visits;

INLINE Visits start_visits(void) {
    return (Visits){.nearest_norm = 1e10f};
}

// Takes in the point that waits.
INLINE void settle_visit(Visits* visits, const IndexRules* rules, mask lanes) {
    const Plain z = visits->last;
    const real norm = z.x * z.x + z.y * z.y;
    lanes = lanes & (visits->last_step > 0);
    const mask nearer =
        lanes & (norm < visits->nearest_norm) & (visits->last_step <= rules->last_nearest_step);
    visits->nearest_norm = nearer ? norm : visits->nearest_norm;
    visits->nearest_step = nearer ? visits->last_step : visits->nearest_step;

    lanes = lanes & (visits->last_step >= rules->first_step);
    visits->way_before = lanes ? visits->way : visits->way_before;
    visits->close_norm = lanes & (norm < rules->proximity) ? norm : visits->close_norm;
    const whole crossing = fabs(z.x) < rules->proximity   ? (whole)CROSSED_UPRIGHT
                           : fabs(z.y) < rules->proximity ? (whole)CROSSED_LEVEL
                                                          : (whole)0;
    visits->crossing = lanes & (visits->crossing == 0) ? crossing : visits->crossing;
}

INLINE void visit(Visits* visits, const IndexRules* rules, mask lanes, Plain z, whole step) {
    settle_visit(visits, rules, lanes);
    const real x = z.x - visits->last.x, y = z.y - visits->last.y;
    visits->way += lanes & (step >= rules->first_step) ? sqrt(x * x + y * y) : (real)0;
    visits->last = (Plain){lanes ? z.x : visits->last.x, lanes ? z.y : visits->last.y};
    visits->last_step = lanes ? step : visits->last_step;
}
