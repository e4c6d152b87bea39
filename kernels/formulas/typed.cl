// What the two back ends for typed formulas have in common.

#include "formulas/formula.cl"

INLINE float degree_of(Formula formula) {
    return formula->degree;
}

// It has a degree only if far points leave for good.
INLINE mask comes_back(Formula formula, Inputs in) {
    return !EVERY_LANE;
}
