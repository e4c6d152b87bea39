// One orbit of a user's OpenCL C, for the overlays. It takes a single work item.

#include "formulas/files/opaque.cl"

kernel void trace_orbit(DoublePair seed, Formula formula, DoublePair start, int from_critical_point,
                        int steps, global Complex* points, global int* escape_count) {
    Inputs in = {.z = number_of(start), .c = number_of(seed)};
    if (from_critical_point) {
        in.z = run_start(formula, in);
    }
    for (int count = 0; count <= steps; ++count) {
        points[count] = as_vector(in.z);
        if (!is_finite(in.z) || run_test(formula, in).x > 0) {
            *escape_count = count;
            return;
        }
        in = (Inputs){run_step(formula, in), in.z, in.c};
    }
    *escape_count = -1;
}
