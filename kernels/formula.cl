// What kernels know of a formula. Its own text comes last in a program, followed by
// formula_end.cl, so that its macros cannot change the kernels.

#include "complex.cl"
#include "params.h"

Complex formula_step(Complex z, Complex c);
Complex formula_critical_point(Complex c);
bool formula_escaped(Complex z);
// 0 where counts cannot be smoothed.
float formula_degree(void);

bool formula_default_escaped(Complex z) {
    return cnorm(z) > 65536;
}

Complex from_wide(WidePair pair) {
#if HAS_DOUBLE
    return (Complex)(as_double((uint2)(pair.x_low, pair.x_high)),
                     as_double((uint2)(pair.y_low, pair.y_high)));
#else
    return (Complex)(pair.rounded.x, pair.rounded.y);
#endif
}

// A step that gives NaN or an infinity is an escape, whatever the formula's own test says.
bool has_escaped(Complex z) {
    return !isfinite(z.x) || !isfinite(z.y) || formula_escaped(z);
}
