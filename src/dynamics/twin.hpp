#pragma once

#include "base/progress.hpp"
#include "formula/family.hpp"
#include "scene/view.hpp"

namespace juliascope {

// About z = c, the Julia set of a seed c looks like the Mandelbrot set about c. The step from 0 to
// c squares, so about 0 it shows that shape twice, at the root of the span. That is its *twin*. Any
// analytic formula has twins about its critical point, and a flatter one shows the shape more
// often.

/// How much larger that shape is in the Julia set, and how it is turned, for `seed` in a view of
/// the parameter plane.
FloatExp twinSimilarity(const Family& family, const Point& seed, const View& parameters,
                        const ProgressReport& report = {});

/// The part of the Julia set that holds the twin of all that a view of the parameter plane shows.
struct Twin {
    Point center;
    FloatExp extent;

    static Twin of(const Family& family, const Point& seed, const View& parameters,
                   const FloatExp& similarity = FloatExp(1.0));

    [[nodiscard]] View view() const { return View::about(center, extent); }
};

/// The view about `seed` whose twin is about as large as `julia`. Empty unless that shows the
/// critical point.
std::optional<View> placeOfTwin(const Family& family, const Point& seed, const View& julia);

}  // namespace juliascope
