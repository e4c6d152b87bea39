// The complex number of a formula. Its parts are doubles, floats, or vectors of floats.

#include "common/lanes.cl"
#include "params.h"
#include "sampling/power.cl"

#if HAS_DOUBLE
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
typedef double part;
#else
typedef real part;
#endif

typedef struct {
    part x, y;
} Number;

INLINE Number number_of(DoublePair pair) {
#if HAS_DOUBLE
    return (Number){as_double((uint2)(pair.x_low, pair.x_high)),
                    as_double((uint2)(pair.y_low, pair.y_high))};
#else
    return (Number){(part)pair.rounded.x, (part)pair.rounded.y};
#endif
}

INLINE Number real_number(part x) {
    return (Number){x, (part)0};
}

INLINE Plain narrowed(Number z) {
    return (Plain){(real)z.x, (real)z.y};
}

INLINE Number widened(Plain z) {
    return (Number){(part)z.x, (part)z.y};
}

INLINE part norm_of(Number z) {
    return z.x * z.x + z.y * z.y;
}

INLINE mask is_finite(Number z) {
    return fabs(z.x) + fabs(z.y) < INFINITY;
}

INLINE Number chosen(mask first, Number one, Number other) {
    return (Number){first ? one.x : other.x, first ? one.y : other.y};
}

INLINE Plain chosen_plain(mask first, Plain one, Plain other) {
    return (Plain){first ? one.x : other.x, first ? one.y : other.y};
}

// NaN becomes the lower bound.
INLINE Plain held_within(Plain z, float bound) {
    const real x = z.x > -bound ? z.x : (real)-bound, y = z.y > -bound ? z.y : (real)-bound;
    return (Plain){x < bound ? x : (real)bound, y < bound ? y : (real)bound};
}
