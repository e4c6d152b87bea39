#pragma once

#include <optional>
#include <vector>

#include "numbers/scaled.hpp"

namespace juliascope {

/// Finds the attracting cycle of an orbit at any scale, such as one of a seed deep in the
/// Mandelbrot set, which a double cannot hold.
class CycleWatch {
public:
    /// A disc about the orbit's latest point, which no orbit leaves.
    struct Trap {
        int period = 0;
        double log2Radius = 0;
    };

    /// Call it after each point that is added to `orbit`.
    std::optional<Trap> look(const std::vector<Scaled>& orbit);

private:
    [[nodiscard]] std::optional<Trap> trapSinceLandmark(const std::vector<Scaled>& orbit) const;

    std::size_t landmark_ = 0;  // An earlier pass near 0.
    double log2Slope_ = 0;      // Of the steps between that and the latest point.
};

}  // namespace juliascope
