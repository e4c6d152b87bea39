#pragma once

#include "numbers/point.hpp"

namespace juliascope {

/// A seed that moves by itself, starting from where it is.
class SeedTour {
public:
    /// With a `radius` the tour is a circle, for views that would not survive a long journey.
    /// Without, it runs just outside the Mandelbrot set's main cardioid, where sets are most
    /// ornate.
    SeedTour(const Point& start, std::optional<double> radius);

    [[nodiscard]] Point after(double seconds) const;

private:
    Point start_;
    std::optional<double> radius_;
    double firstPhase_ = 0;
};

/// The point `share` of the way round a circle that starts and ends at `start`.
Point aroundCircle(const Point& start, double radius, double share);

}  // namespace juliascope
