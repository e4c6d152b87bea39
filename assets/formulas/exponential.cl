// c exp z. Orbits escape to the right. It has no critical point; 0, the one value that it never
// takes, plays that part.

#define ESCAPE_LEVEL(z) ((z).x / 50)

Complex iterate(Complex z, Complex c) {
    return cmul(c, cexp(z));
}
