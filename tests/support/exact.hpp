#pragma once

#include <optional>

#include "scene/scene.hpp"

namespace juliascope {

// The tests' independent answers: plain iteration in MPFR, with none of the program's arithmetic.

/// The count of the point (x, y) pixels from the frame's top left corner, or -1.
int exactCount(const Scene& scene, double x, double y);

/// The count of a pixel's centre, if it is the same 1/256 of a pixel away in four directions.
std::optional<int> stableCount(const Scene& scene, int x, int y);

/// How many different counts a 10x10 grid over the view has.
std::size_t distinctCounts(const Scene& scene);

/// Runs backwards from `end` with random roots, until they have contracted by `shrinking`. The
/// result is exact enough for a view of `span`.
Point inverseIterate(const Point& seed, const Point& end, const Decimal& shrinking,
                     const Decimal& span, unsigned randomSeed);

/// The fixed point 1/2 + sign * sqrt(1/4 - c), to `digits`.
Point exactFixedPoint(const Point& seed, int sign, int digits);

/// The real seed near -1.5437 whose orbit of 0 lands on a fixed point, to `digits`.
Point misiurewiczSeed(int digits);

/// log10 of the distance between two points of the orbit of 0.
double log10Gap(const Point& seed, int first, int second);

/// Where `point` lies in the frame, in pixels.
Complex exactPixelOf(const Scene& scene, const Point& point);

}  // namespace juliascope
