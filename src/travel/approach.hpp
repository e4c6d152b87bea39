#pragma once

#include "scene/view.hpp"

namespace juliascope {

/// Steers a view towards a target, which drifts to the middle as the view closes in.
class Approach {
public:
    static constexpr double diveSpeed = 2.5;

    /// `speed` is in doublings a second. It slows down and stops at a span of 2^log2End.
    explicit Approach(double speed = diveSpeed, double log2End = -HUGE_VAL)
        : speed_(speed), log2End_(log2End) {}

    /// The view a little later.
    View advance(const View& view, const Point& target, double seconds);
    [[nodiscard]] bool hasArrived() const { return arrived_; }

private:
    double speed_;
    double log2End_;
    double flown_ = 0;
    bool arrived_ = false;
};

}  // namespace juliascope
