#pragma once

#include <stop_token>
#include <vector>

#include "numbers/big.hpp"
#include "scene/view.hpp"

namespace juliascope {

// Run backwards, z -> ±sqrt(z - c) contracts and keeps a point on the set. That finds points of the
// set at any depth: follow a view forwards until it is large, choose a point there, and come back.

/// An orbit, known well enough to tell which root each backward step must take.
using Itinerary = std::vector<Scaled>;

/// A point's orbit, up to where a view around it has grown to an ordinary size.
struct Ascent {
    Itinerary itinerary;  ///< All but the last point.
    Complex end;
    Scaled extent;      ///< The view's span and rotation at the end.
    bool grew = false;  ///< False if the view is empty: all of it escaped or settled first.
};

/// Views smaller than this need an ascent.
constexpr double ordinarySpan = 0.02;

Ascent ascend(const Point& seed, const Point& start, Scaled extent, const std::stop_token& stop);

/// The repelling fixed point, which lies on every Julia set.
BigComplex fixedPoint(const BigComplex& seed);

/// The itinerary, to the fixed point, of a point of the set near `z`. Its last `wanderSteps` or
/// more are random, so that the set around that point looks different at each depth.
Itinerary itineraryNear(Complex seed, Complex z, int wanderSteps);

/// Runs `itinerary` backwards from `end`, replacing it with the points really found.
BigComplex pullBack(const BigComplex& seed, BigComplex end, Itinerary& itinerary,
                    const std::stop_token& stop);

}  // namespace juliascope
