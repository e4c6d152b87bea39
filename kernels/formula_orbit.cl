// One orbit of a formula, for the overlays. It takes a single work item.

#include "formula.cl"

kernel void trace_orbit(WidePair seed, WidePair start, int from_critical_point, int steps,
                        global Complex* points, global int* escape_count) {
    const Complex c = from_wide(seed);
    Complex z = from_critical_point ? formula_critical_point(c) : from_wide(start);
    for (int count = 0; count <= steps; ++count, z = formula_step(z, c)) {
        points[count] = z;
        if (has_escaped(z)) {
            *escape_count = count;
            return;
        }
    }
    *escape_count = -1;
}
