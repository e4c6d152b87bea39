#pragma once

#include "base/progress.hpp"
#include "formula/power.hpp"
#include "scene/view.hpp"

namespace juliascope {

// About z = c, the Julia set of a seed c looks like the Mandelbrot set about c. The step from 0 to
// c squares, so about 0 it shows that shape twice, at the root of the span. That is its *twin*. A
// higher power shows it more often.

/// How much larger that shape is in the Julia set, and how it is turned, for `seed` in a view of
/// the parameter plane.
FloatExp twinSimilarity(Power power, const Point& seed, const View& parameters,
                        const ProgressReport& report = {});

/// The span and rotation about 0 that hold the twin of all that `parameters` shows.
FloatExp twinExtent(Power power, const Point& seed, const View& parameters,
                    const FloatExp& similarity = FloatExp(1.0));

/// The view about `seed` whose twin is about as large as `julia`.
View placeOfTwin(Power power, const Point& seed, const View& julia);

}  // namespace juliascope
