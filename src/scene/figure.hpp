#pragma once

#include <string>
#include <vector>

#include "numbers/angle.hpp"

namespace juliascope {

/// The mathematics that is drawn over a picture.
struct Figure {
    static constexpr std::size_t mostRays = 256;
    static constexpr int longestPeriod = 10;
    static constexpr std::size_t mostOrbits = 32;
    static constexpr int mostOrbitSteps = 300;
    static constexpr std::size_t longestCaption = 400;

    std::vector<Angle> rays;
    int periods = 0;  ///< The periodic points up to this period are marked.
    bool axes = false;
    /// The pixels whose orbits are pinned: their starts, or in the parameter plane their seeds.
    std::vector<Point> orbits;
    int orbitSteps = 8;
    std::string caption;

    /// Whether it has anything that only the host's own arithmetic can find.
    [[nodiscard]] bool hasDynamics() const {
        return !rays.empty() || periods > 0 || !orbits.empty();
    }
    [[nodiscard]] bool isEmpty() const { return !hasDynamics() && !axes && caption.empty(); }

    bool operator==(const Figure&) const = default;
};

}  // namespace juliascope
