// z^4 + c

#define DEGREE 4

Complex iterate(Complex z, Complex c) {
    return csqr(csqr(z)) + c;
}
