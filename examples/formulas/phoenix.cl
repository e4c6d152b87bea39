// z^2 + c, plus p times the point before z.

PARAMETER(p, -0.5, 0)
PREVIOUS(before)

Complex iterate(Complex z, Complex c) {
    return csqr(z) + c + cmul(p, before);
}
