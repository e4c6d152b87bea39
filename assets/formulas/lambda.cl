// c z (1 - z), the logistic map.

#define CRITICAL_POINT cmake(0.5, 0)

Complex iterate(Complex z, Complex c) {
    return cmul(c, z - csqr(z));
}
