#include "dynamics/periodic_point.hpp"

#include "numbers/big.hpp"

namespace juliascope {
namespace {

BigComplex times(const BigComplex& a, const BigComplex& b) {
    return {a.re * b.re - a.im * b.im, a.re * b.im + a.im * b.re};
}

BigComplex newtonStep(const BigComplex& seed, const BigComplex& z, int period) {
    BigComplex w = z;
    BigComplex slope{1, 0};
    for (int step = 0; step < period; ++step) {
        slope = times(slope, w + w);
        w = times(w, w) + seed;
    }
    slope.re = slope.re - 1;
    const BigReal norm = slope.re * slope.re + slope.im * slope.im;
    return z - times(w - z, {slope.re / norm, -slope.im / norm});
}

}  // namespace

Point periodicPoint(const Point& seed, Complex guess, int period, int places) {
    const long mostBits = bitsForPlaces(places);
    BigComplex z{guess.real(), guess.imag()};
    // A round doubles the bits that are right, and the precision grows a little more slowly.
    for (long bits = 53, last = 0; last < mostBits; bits = std::min(bits * 3 / 2, mostBits)) {
        z.setPrecision(bits);
        z = newtonStep(toBig(seed, bits), z, period);
        last = bits;
    }
    return roundToPlaces(z, places);
}

}  // namespace juliascope
