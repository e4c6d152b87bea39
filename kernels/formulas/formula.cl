// What the kernels know of a formula. There are three back ends: the routines that the host writes
// for a typed formula, interpreter.cl, and files/opaque.cl for a user's OpenCL C. Each defines:
//
//   run_step, run_test          the next point; and a number above 0 if the orbit ends at this one
//   run_escape_level            see formula/ending.hpp; NaN if it has none
//   run_arrival_level
//   run_start                   where an orbit starts in the parameter plane,
//   run_start_correction        and what is taken off that until it stays
//   run_offset                  the offset of a neighbouring orbit after the step
//   traits_of, degree_of        as in formula_table.h
//   comes_back                  whether a point beyond Fractint's bailout goes on all the same
//
// A formula with VARIABLES has run_start and run_step also in a form that sets those. See
// variables.cl.

#include "formulas/formula_table.h"
#include "formulas/operations.cl"

typedef global const FormulaTable* Formula;

// `previous` is the point before z, and 0 at the start. Only `run_offset` reads the offsets.
typedef struct {
    Number z, previous, c;
    Number z_offset, previous_offset, c_offset;
#if VARIABLES
    Number screen_pixel, screen_size;  // Only for a start.
    Number variables[VARIABLES];
#endif
} Inputs;

// A step by which a derivative is estimated, as a share of the point's size.
#if HAS_DOUBLE
#define NUDGE 0x1p-22f
#else
#define NUDGE 0x1p-8f
#endif

INLINE Number number_at(Formula formula, int index) {
    return number_of(formula->numbers[index]);
}
