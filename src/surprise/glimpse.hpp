#pragma once

#include <vector>

#include "surprise/pixel_tracer.hpp"

namespace juliascope {

/// A very small picture of a scene's counts and distances, by which a search judges it.
class Glimpse {
public:
    struct Cell {
        Complex spot;
        PixelFate fate;
        double rank = 0;  ///< The share of the cells whose orbits took fewer steps.
    };

    /// A picture whose orbits are longer would be slow to draw.
    static constexpr int mostSteps = 6000;

    /// One span high. Empty if no PixelTracer can follow the scene.
    static std::optional<Glimpse> of(const Scene& scene, Size size, const ProgressReport& report);

    [[nodiscard]] Size size() const { return size_; }
    /// Row by row.
    [[nodiscard]] const std::vector<Cell>& cells() const { return cells_; }
    [[nodiscard]] PixelTracer& tracer() const { return *tracer_; }

    /// Each is the mean rank of a square of cells, which reaches so many cells from its middle.
    [[nodiscard]] std::vector<double> blurredRanks(int reach) const;

private:
    Size size_;
    std::vector<Cell> cells_;
    std::shared_ptr<PixelTracer> tracer_;
};

}  // namespace juliascope
