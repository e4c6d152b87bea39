// z^2 + c. Like the other powers, it is drawn by kernels of its own. A copy is a start for yours.

Complex iterate(Complex z, Complex c) {
    return csqr(z) + c;
}
