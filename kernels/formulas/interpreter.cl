// Runs any typed formula from its instructions in the table. It is several times slower than a
// compiled formula, but a new text needs no build.

#include "formulas/typed.cl"

INLINE Number whole_power(Number base, int exponent) {
    Number result = base;
    for (int bit = 30 - clz(exponent); bit >= 0; --bit) {
        result = op_square(result);
        if (exponent >> bit & 1) {
            result = op_multiply(result, base);
        }
    }
    return result;
}

// clang-format off
#define UNARY(name) case OP_##name: return op_##name(registers[step.first])
#define BINARY(name) case OP_##name: return op_##name(registers[step.first], registers[step.second])
// clang-format on

INLINE Number executed(Formula formula, Instruction step, const Number* registers) {
    switch (step.op) {
        BINARY(add);
        BINARY(subtract);
        BINARY(multiply);
        BINARY(divide);
        BINARY(power);
        BINARY(min);
        BINARY(max);
        BINARY(less);
        BINARY(less_or_equal);
        UNARY(negate);
        UNARY(times_i);
        UNARY(conjugate);
        UNARY(re);
        UNARY(im);
        UNARY(norm);
        UNARY(abs);
        UNARY(arg);
        UNARY(sqrt);
        UNARY(exp);
        UNARY(log);
        UNARY(sin);
        UNARY(cos);
        UNARY(tan);
        case OP_whole_power: return whole_power(registers[step.first], step.second);
        default: return number_at(formula, step.second);
    }
}

MAYBE_INLINE Number interpreted(Formula formula, int routine, Number z, Number previous, Number c) {
    const Listing listing = formula->listings[routine];
    Number registers[REGISTERS];
    registers[0] = z;
    registers[1] = previous;
    registers[2] = c;
    for (int index = listing.begin; index < listing.end; ++index) {
        const Instruction step = formula->instructions[index];
        registers[step.target] = executed(formula, step, registers);
    }
    return registers[listing.result];
}

#define INTERPRETED(name, routine)                                     \
    INLINE Number name(Formula formula, Inputs in) {                   \
        return interpreted(formula, routine, in.z, in.previous, in.c); \
    }

INTERPRETED(run_step, STEP_ROUTINE)
INTERPRETED(run_test, TEST_ROUTINE)
INTERPRETED(run_escape_level, ESCAPE_LEVEL_ROUTINE)
INTERPRETED(run_arrival_level, ARRIVAL_LEVEL_ROUTINE)
INTERPRETED(run_start, START_ROUTINE)
INTERPRETED(run_start_correction, START_CORRECTION_ROUTINE)

INLINE FormulaTraits traits_of(Formula formula) {
    return formula->traits;
}

#include "formulas/differences.cl"
