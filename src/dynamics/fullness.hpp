#pragma once

#include <vector>

#include "numbers/point.hpp"

namespace juliascope {

/// No orbit comes back from beyond this distance from 0.
double outerRadius(Complex seed);

/// How well a Julia set fills a frame of ordinary size about each point of the plane.
class Fullness {
public:
    explicit Fullness(Complex seed);

    /// From 0 to 1. It is low at an outer tip, where one side of the frame is empty.
    [[nodiscard]] double at(Complex z) const;

private:
    [[nodiscard]] double shareOnSet(int left, int top, int side) const;

    double cell_;
    std::vector<int> sums_;  // Of the cells on the set above and left of each corner.
};

}  // namespace juliascope
