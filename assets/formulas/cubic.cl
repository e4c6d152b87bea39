// z^3 + c

#define DEGREE 3

Complex iterate(Complex z, Complex c) {
    return cmul(csqr(z), z) + c;
}
