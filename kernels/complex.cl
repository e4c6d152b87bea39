// Complex arithmetic for formulas. A Complex is a vector of two Reals: .x is its real part and .y
// its imaginary part. Add and subtract with + and -, and scale by a Real with *.

#ifndef JULIASCOPE_COMPLEX
#define JULIASCOPE_COMPLEX

#if HAS_DOUBLE
#pragma OPENCL EXTENSION cl_khr_fp64 : enable
typedef double Real;
typedef double2 Complex;
#else
typedef float Real;
typedef float2 Complex;
#endif

Complex cmake(Real re, Real im) {
    return (Complex)(re, im);
}

Complex cconj(Complex z) {
    return (Complex)(z.x, -z.y);
}

// The squared magnitude.
Real cnorm(Complex z) {
    return z.x * z.x + z.y * z.y;
}

Real cabs(Complex z) {
    return hypot(z.x, z.y);
}

Real carg(Complex z) {
    return atan2(z.y, z.x);
}

Complex cmul(Complex a, Complex b) {
    return (Complex)(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}

Complex csqr(Complex z) {
    return cmul(z, z);
}

Complex cdiv(Complex a, Complex b) {
    return cmul(a, cconj(b)) / cnorm(b);
}

Complex cexp(Complex z) {
    return exp(z.x) * (Complex)(cos(z.y), sin(z.y));
}

// The principal value, with the cut along the negative real axis.
Complex clog(Complex z) {
    return (Complex)(log(cabs(z)), carg(z));
}

// To a whole power, by squaring.
Complex cpown(Complex z, int power) {
    Complex result = (Complex)(1, 0);
    for (uint bits = abs(power); bits != 0; bits >>= 1, z = csqr(z)) {
        result = bits & 1 ? cmul(result, z) : result;
    }
    return power < 0 ? cdiv((Complex)(1, 0), result) : result;
}

Complex cpow(Complex z, Complex power) {
    return z.x == 0 && z.y == 0 && power.x > 0 ? z : cexp(cmul(power, clog(z)));
}

Complex csqrt(Complex z) {
    return sqrt(cabs(z)) * (Complex)(cos(carg(z) / 2), sin(carg(z) / 2));
}

Complex csin(Complex z) {
    return (Complex)(sin(z.x) * cosh(z.y), cos(z.x) * sinh(z.y));
}

Complex ccos(Complex z) {
    return (Complex)(cos(z.x) * cosh(z.y), -sin(z.x) * sinh(z.y));
}

#endif
