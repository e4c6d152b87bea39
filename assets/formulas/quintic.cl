// z^5 + c

#define DEGREE 5

Complex iterate(Complex z, Complex c) {
    return cmul(csqr(csqr(z)), z) + c;
}
