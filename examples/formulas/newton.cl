// Newton's method for z^3 = 1, plus c. An orbit that goes far out comes back.

#define CONVERGES 1
#define ESCAPED(z) false
#define CRITICAL_POINT cmake(1, 0)

Complex iterate(Complex z, Complex c) {
    return z - cdiv(cpown(z, 3) - cmake(1, 0), 3 * csqr(z)) + c;
}
