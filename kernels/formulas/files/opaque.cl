// The back end for a user's OpenCL C, of which nothing is known but what formula_end.cl makes of
// it. That text comes last in a program, so that its macros cannot change the kernels.

#include "complex.cl"
#include "formulas/formula.cl"

// `before` is the point before z, and 0 at the start.
Complex formula_step(const Complex* parameters, Complex before, Complex z, Complex c);
Complex formula_critical_point(const Complex* parameters, Complex before, Complex c);
bool formula_escaped(const Complex* parameters, Complex before, Complex z);
// NaN if it has none.
Real formula_escape_level(const Complex* parameters, Complex before, Complex z);
// 0 where it does not grow like a power.
float formula_degree(void);
bool formula_converges(void);

bool formula_default_escaped(Complex z) {
    return cnorm(z) > 65536;
}

INLINE Complex as_vector(Number z) {
    return (Complex)(z.x, z.y);
}

INLINE Number as_number(Complex z) {
    return (Number){z.x, z.y};
}

typedef struct {
    Complex values[MOST_PARAMETERS];
} Knobs;

INLINE Knobs knobs_of(Formula formula) {
    Knobs knobs;
    UNROLLED for (int index = 0; index < MOST_PARAMETERS; ++index) {
        knobs.values[index] = as_vector(number_at(formula, index));
    }
    return knobs;
}

INLINE FormulaTraits traits_of(Formula formula) {
    return (FormulaTraits){
        .converges = formula_converges(), .has_detours = 1, .remembers = USES_PREVIOUS};
}

INLINE float degree_of(Formula formula) {
    return formula_degree();
}

INLINE Number run_step(Formula formula, Inputs in) {
    const Knobs knobs = knobs_of(formula);
    return as_number(
        formula_step(knobs.values, as_vector(in.previous), as_vector(in.z), as_vector(in.c)));
}

// A formula that converges, such as Newton's method, may bring a far point back. It does so if it
// draws in the point of the same direction on the escape circle. A formula without a degree has an
// escape test of its own, which has the last word.
INLINE mask comes_back(Formula formula, Inputs in) {
    if (!formula_converges() || formula_degree() == 0 || !is_finite(in.z)) {
        return false;
    }
    const Number rim = op_multiply_real(in.z, real_number(256 / op_abs(in.z).x));
    return norm_of(run_step(formula, (Inputs){rim, rim, in.c})) < norm_of(rim);
}

INLINE Number run_test(Formula formula, Inputs in) {
    const Knobs knobs = knobs_of(formula);
    return real_number(formula_escaped(knobs.values, as_vector(in.previous), as_vector(in.z)) &&
                       !comes_back(formula, in));
}

INLINE Number run_escape_level(Formula formula, Inputs in) {
    const Knobs knobs = knobs_of(formula);
    return real_number(formula_escape_level(knobs.values, as_vector(in.previous), as_vector(in.z)));
}

INLINE Number run_start(Formula formula, Inputs in) {
    const Knobs knobs = knobs_of(formula);
    return as_number(formula_critical_point(knobs.values, 0, as_vector(in.c)));
}

INLINE Number run_arrival_level(Formula formula, Inputs in) {
    return real_number(NAN);
}

INLINE Number run_start_correction(Formula formula, Inputs in) {
    return real_number(0);
}

#include "formulas/differences.cl"
