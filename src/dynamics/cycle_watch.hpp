#pragma once

#include <optional>
#include <vector>

#include "formula/power.hpp"

namespace juliascope {

/// Finds the attracting cycle of an orbit at any scale, such as one of a seed deep in the
/// Mandelbrot set, which a double cannot hold.
class CycleWatch {
public:
    /// A disc about the orbit's latest point, which no orbit leaves.
    struct Capture {
        int period = 0;
        double log2Radius = 0;
    };

    explicit CycleWatch(Power power) : power_(power) {}

    /// Call it after each point that is added to `orbit`.
    std::optional<Capture> look(const std::vector<FloatExp>& orbit);

private:
    [[nodiscard]] std::optional<Capture> trapSinceLandmark(const std::vector<FloatExp>& orbit);

    Power power_;
    std::size_t landmark_ = 0;  // An earlier pass near 0.
    std::size_t checkedSteps_ = 0;
    double log2Slope_ = 0;  // Of the steps between that and the latest point.
};

}  // namespace juliascope
