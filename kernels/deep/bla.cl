// Reads the tables of the reference orbits, and finds bilinear approximations (BLAs) in them.

#include "deep/floatexp.cl"
#include "deep/look_up.cl"

#if IS_POWER
#define MIRRORS FOLDS
#else
#define MIRRORS (!IS_ANALYTIC)
#endif

// A Coefficient.
typedef struct {
    FloatExp value;
    whole radius;
} Bounded;

// d -> straight d + mirrored conj(d)
typedef struct {
    FloatExp straight, mirrored;
} LinearMap;

#define SAME_MAP ((LinearMap){{1, 0, 0}, {0, 0, ZERO_EXPONENT}})

typedef struct {
    LinearMap a, b;
    whole length, steps;  // In entries and in steps. Both are 1 where there is none.
    int tries;
} Bla;

INLINE FloatExp mapped(LinearMap map, FloatExp d) {
    const FloatExp straight = product(map.straight, d);
    return MIRRORS ? sum(straight, product(map.mirrored, conjugated(d))) : straight;
}

INLINE Bounded coefficient_at(const Tables* tables, mask active, whole entry) {
    const Words words = words_at(tables->bla_entries, active, entry);
    return (Bounded){{AS_REAL(words.a), AS_REAL(words.b), words.c}, words.d};
}

// The reference's point Z, and the radius within which the step from there is linear.
INLINE Bounded reference_at(const Tables* tables, mask active, whole index) {
    return coefficient_at(tables, active, 2 * index);
}

INLINE whole steps_of_node(const FrameParams* frame, const Tables* tables, mask active,
                           whole node) {
    return words_at(tables->bla_entries, active, frame->deep.tables.first_length + node).a;
}

// Of those from `index` that hold for offsets with these exponents. The one of `length` entries is
// tried first.
INLINE Bla longest_bla(const FrameParams* frame, const Tables* tables, mask searching, whole index,
                       whole length, whole exponent, whole seed_exponent) {
    const BlaLayout layout = frame->deep.tables;
    Bla bla = {SAME_MAP, SAME_MAP, 1, 1, 0};
#pragma unroll 1
    for (;; length >>= 1, ++bla.tries) {
        searching = searching & (length > 1);
        if (!ANY(searching)) {
            break;
        }
        const whole node = index + (length >> 1) - 1;
        const Bounded a = coefficient_at(tables, searching, 2 * node + 1);
        mask valid = searching & (exponent <= a.radius);
#if PARAMETER_PLANE
        if (ANY(valid)) {
            const Bounded b = coefficient_at(tables, valid, layout.first_b + node);
            valid = valid & (seed_exponent <= b.radius);
            bla.b.straight = either(valid, b.value, bla.b.straight);
        }
#endif
        bla.a.straight = either(valid, a.value, bla.a.straight);
        bla.length = valid ? length : bla.length;
        searching = searching & !valid;
    }
    const mask found = bla.length > 1;
    if (ANY(found)) {
        const whole node = index + (bla.length >> 1) - 1;
        bla.steps = found ? steps_of_node(frame, tables, found, node) : bla.steps;
        if (MIRRORS) {
            const Bounded a = coefficient_at(tables, found, layout.first_mirrored_a + node);
            bla.a.mirrored = either(found, a.value, bla.a.mirrored);
        }
        if (MIRRORS && PARAMETER_PLANE) {
            const Bounded b = coefficient_at(tables, found, layout.first_mirrored_b + node);
            bla.b.mirrored = either(found, b.value, bla.b.mirrored);
        }
    }
    return bla;
}
