// What the host tells the kernels of a formula that is no power. It is compiled by both, as
// params.h is. A new value for a number or a parameter changes only this, and no program.
#ifndef JULIASCOPE_KERNELS_FORMULA_TABLE_H
#define JULIASCOPE_KERNELS_FORMULA_TABLE_H

#ifdef __OPENCL_VERSION__
#include "params.h"
typedef struct Instruction Instruction;
typedef struct Listing Listing;
typedef struct FormulaTraits FormulaTraits;
typedef struct FormulaTable FormulaTable;
#else
#include "kernels/params.h"
namespace juliascope::kernel {
#endif

enum {
    MOST_NUMBERS = 1024,
    MOST_INSTRUCTIONS = 1024,
    REGISTERS = 24,
    LOAD_NUMBER = -1,  // In place of an operation.
    // The routines that the interpreter has. See formula.cl.
    STEP_ROUTINE = 0,
    TEST_ROUTINE,
    ESCAPE_LEVEL_ROUTINE,
    ARRIVAL_LEVEL_ROUTINE,
    START_ROUTINE,
    START_CORRECTION_ROUTINE,
    ROUTINES
};

// Its fields name registers, but `second` is the exponent of a whole power, or a number's index.
// The first three registers start with z, the point before it, and c.
struct Instruction {
    int op, target, first, second;
};

// The instructions of one routine.
struct Listing {
    int begin, end, result;
};

// A compiled formula has these as constants. See formula/ending.hpp.
struct FormulaTraits {
    int converges, has_detours, has_arrival, remembers, corrects_start, spares_start;
};

struct FormulaTable {
    float degree;            // By which escapes are smoothed; 0 where they are not.
    float log2_escape_norm;  // Of the circle that they pass.
    FormulaTraits traits;
    Listing listings[ROUTINES];
    Instruction instructions[MOST_INSTRUCTIONS];
    DoublePair numbers[MOST_NUMBERS];  // For a .cl file, its parameters.
};

#ifndef __OPENCL_VERSION__
}  // namespace juliascope::kernel
#endif
#endif
