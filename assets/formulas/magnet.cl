// ((z^2 + c - 1) / (2z + c - 2))^2, from the physics of magnets. Orbits escape, or converge: most
// of those on 1.

#define CONVERGES 1

Complex iterate(Complex z, Complex c) {
    return csqr(cdiv(csqr(z) + c - cmake(1, 0), 2 * z + c - cmake(2, 0)));
}
