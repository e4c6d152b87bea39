// z^2 + c + p / z^2, which has a pole at 0.

PARAMETER(p, 0.001, 0)

#define CONVERGES 1
#define CRITICAL_POINT csqrt(csqrt(p))

Complex iterate(Complex z, Complex c) {
    return csqr(z) + c + cdiv(p, csqr(z));
}
