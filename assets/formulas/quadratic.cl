// z^2 + c. Its Julia sets have tuned kernels of their own; this draws its seed map.

Complex iterate(Complex z, Complex c) {
    return csqr(z) + c;
}
