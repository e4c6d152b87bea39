// conj(z)^2 + c

Complex iterate(Complex z, Complex c) {
    return csqr(cconj(z)) + c;
}
