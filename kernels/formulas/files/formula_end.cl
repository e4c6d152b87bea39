// Follows a formula's text, and fills in what that did not declare. It calls nothing of the
// library, whose names the formula may have taken for itself.

#undef z
#undef c

#if defined(ESCAPE_LEVEL) && !defined(ESCAPED)
#define ESCAPED(z) (ESCAPE_LEVEL(z) > 1)
#endif

#ifndef ESCAPE_LEVEL
#define ESCAPE_LEVEL(z) NAN
#endif

#ifndef DEGREE
#ifdef ESCAPED
#define DEGREE 0
#else
#define DEGREE 2
#endif
#endif

#ifndef ESCAPED
#define ESCAPED(z) formula_default_escaped(z)
#endif

#ifndef CRITICAL_POINT
#define CRITICAL_POINT ((Complex)(0, 0))
#endif

#ifndef CONVERGES
#define CONVERGES 0
#endif

// render/formulas/formula_inputs.cpp defines these for a formula that has more inputs than z and c.
#ifndef INPUT_NAMES__
#define INPUT_NAMES__
#define INPUTS__
#endif

// The host expands this on the formula's last line, so that a missing brace or a missing `iterate`
// is reported in the user's file.
#define END_OF_FORMULA                                                                     \
    Complex formula_step(const Complex* knobs__, Complex before__, Complex z, Complex c) { \
        return iterate(INPUTS__ z, c);                                                     \
    }                                                                                      \
    Complex formula_critical_point(const Complex* knobs__, Complex before__, Complex c) {  \
        INPUT_NAMES__ return CRITICAL_POINT;                                               \
    }                                                                                      \
    bool formula_escaped(const Complex* knobs__, Complex before__, Complex z) {            \
        INPUT_NAMES__ return ESCAPED(z);                                                   \
    }                                                                                      \
    Real formula_escape_level(const Complex* knobs__, Complex before__, Complex z) {       \
        INPUT_NAMES__ return ESCAPE_LEVEL(z);                                              \
    }                                                                                      \
    float formula_degree(void) {                                                           \
        return DEGREE;                                                                     \
    }                                                                                      \
    bool formula_converges(void) {                                                         \
        return CONVERGES + 0;                                                              \
    }
