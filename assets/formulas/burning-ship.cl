// (|Re z| + i |Im z|)^2 + c

Complex iterate(Complex z, Complex c) {
    return csqr(fabs(z)) + c;
}
