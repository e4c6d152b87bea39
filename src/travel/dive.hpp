#pragma once

#include <optional>

#include "base/task.hpp"
#include "travel/approach.hpp"

namespace juliascope {

/// A point of the Julia set near `spot`, which the set surrounds in every view down to `doublings`
/// deeper than this one.
Point nearestSetPoint(const Point& seed, const View& view, Complex spot, int doublings,
                      const std::stop_token& stop = {});

/// A flight into the set. Its target is made more exact in the background as the flight goes on.
class Dive {
public:
    Dive(Point seed, const View& view, Complex spot);

    /// The view a little later. It stands still while the target is being found.
    View advance(const View& view, double seconds);

    [[nodiscard]] const std::optional<Point>& target() const { return target_; }

private:
    void search(const View& view, Complex spot);

    Point seed_;
    std::optional<Point> target_;
    double goodToLog2Span_ = 0;
    double searchLog2Span_ = 0;
    Approach approach_;
    std::optional<Task<Point>> search_;
};

}  // namespace juliascope
