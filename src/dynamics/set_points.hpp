#pragma once

#include <vector>

#include "formula/power.hpp"

namespace juliascope {

// Points of a Julia set, each given by its orbit up to the repelling fixed point. That orbit can be
// run backwards for any nearby seed and to any precision.

using Shadow = std::vector<Complex>;

/// The point of the set nearest `z`.
Shadow nearestShadow(Complex seed, Complex z, Power power = {});

/// For z² + c: a point within about `reach` of the one nearest `z`, which the set surrounds on all
/// sides at every magnification up to 2^doublings.
Shadow fullestShadow(Complex seed, Complex z, double reach, int doublings);

/// Where the point is for another seed.
Complex startOf(const Shadow& shadow, Complex seed, Power power);

}  // namespace juliascope
