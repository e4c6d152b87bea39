#pragma once

#include <optional>

#include "formula/power.hpp"

namespace juliascope {

/// Finds the attracting cycle of a power's orbit at any scale, such as one of a seed deep in the
/// Mandelbrot set, which a double cannot hold.
class CycleWatch {
public:
    /// A disc about the orbit's latest point, which no orbit leaves.
    struct Capture {
        int period = 0;
        double log2Radius = 0;
    };

    explicit CycleWatch(Power power) : power_(power) {}

    /// Call it with each point of the orbit.
    std::optional<Capture> look(const FloatExp& z);

private:
    [[nodiscard]] std::optional<Capture> trapSinceLandmark(const FloatExp& z) const;

    Power power_;
    int count_ = 0;
    FloatExp landmark_;  // An earlier pass near 0.
    int landmarkCount_ = 0;
    // Of the steps between that and the latest point: their slope, and the sum of the shares by
    // which an offset at their start changes each of their points.
    double log2Slope_ = 0;
    double log2Strain_ = noRadius;
};

}  // namespace juliascope
