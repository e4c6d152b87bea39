// c sin z. Orbits escape along the imaginary axis.

#define ESCAPE_LEVEL(z) (fabs((z).y) / 50)
#define CRITICAL_POINT cmake(asin((Real)1), 0)

Complex iterate(Complex z, Complex c) {
    return cmul(c, csin(z));
}
