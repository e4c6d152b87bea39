// Follows a formula's text, and fills in what that did not declare. It calls nothing of the
// library, whose names the formula may have taken for itself.

#undef z
#undef c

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

// The host expands this on the formula's last line, so that a missing brace or a missing `iterate`
// is reported in the user's file.
#define END_OF_FORMULA                           \
    Complex formula_step(Complex z, Complex c) { \
        return iterate(z, c);                    \
    }                                            \
    Complex formula_critical_point(Complex c) {  \
        return CRITICAL_POINT;                   \
    }                                            \
    bool formula_escaped(Complex z) {            \
        return ESCAPED(z);                       \
    }                                            \
    float formula_degree(void) {                 \
        return DEGREE;                           \
    }
