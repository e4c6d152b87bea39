#pragma once

#include <vector>

#include "base/progress.hpp"
#include "formula/family.hpp"
#include "numbers/big.hpp"
#include "scene/view.hpp"

namespace juliascope {

// Run backwards, an analytic step contracts and keeps a point on the set. That finds points of the
// set at any depth: follow a view forwards until it is large, choose a point there, and come back.

/// An orbit, known well enough to tell which root each backward step must take.
using Itinerary = std::vector<FloatExp>;

/// A point's orbit, up to where a view around it has grown to an ordinary size.
struct Ascent {
    Itinerary itinerary;  ///< All but the last point.
    Complex end;
    FloatExp extent;    ///< The view's span and rotation at the end.
    bool grew = false;  ///< False if the view is empty: all of it escaped or settled first.
};

/// Views smaller than this need an ascent.
constexpr double ordinarySpan = 0.02;

Ascent ascend(const Family& family, const Point& seed, const Point& start, FloatExp extent,
              const ProgressReport& report);

/// The repelling fixed point of z² + c, which lies on every Julia set.
BigComplex fixedPoint(const BigComplex& seed);

/// The bits for a disc of this radius about the start of an itinerary, which may pass over 0.
long bitsForPullBack(Power power, double log2Radius);

/// Runs `itinerary` backwards from `end`, replacing it with the points really found. The result is
/// right to well within 2^log2Radius.
BigComplex pullBack(Power power, const BigComplex& seed, BigComplex end, Itinerary& itinerary,
                    double log2Radius, const ProgressReport& report);

/// The view, with all its digits, that has this ascent for `seed`. The itinerary may be that of a
/// nearby seed, whose view had this span. Empty if some step cannot be undone.
std::optional<View> viewPulledBack(const Family& family, const Point& seed, Ascent ascent,
                                   double log2Span, const ProgressReport& report);

/// Of the roots of that degree, the one on the side of `guide`.
FloatExp rootTowards(const FloatExp& z, int degree, Complex guide);

/// Of the points that a step takes to `z`, the one on the side of `guide`.
inline Complex preimageNear(Complex seed, Complex z, Complex guide, Power power = {}) {
    if (power.degree > 2) {
        return rootTowards(FloatExp(z - seed), power.degree, guide).value();
    }
    // std::sqrt takes twice as long, for its care with huge numbers.
    const Complex square = z - seed;
    const double larger = std::sqrt((std::sqrt(std::norm(square)) + std::abs(square.real())) / 2);
    const double smaller = larger > 0 ? square.imag() / (2 * larger) : 0;
    const Complex root = square.real() >= 0 ? Complex(larger, smaller) : Complex(smaller, larger);
    return root.real() * guide.real() + root.imag() * guide.imag() < 0 ? -root : root;
}

/// The span and rotation of a view about `z` that a step takes to one of `extent`.
FloatExp extentBeforeStep(Power power, const FloatExp& extent, const FloatExp& z);
/// The same for a step with these first two Taylor terms.
FloatExp extentBeforeStep(const FloatExp& slope, const FloatExp& bend, const FloatExp& extent);

}  // namespace juliascope
