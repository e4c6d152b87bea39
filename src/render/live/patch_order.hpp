#pragma once

#include <vector>

#include "dynamics/cycle.hpp"
#include "render/sampling/grid.hpp"

namespace juliascope {

/// The patches of a grid, from a spot outwards.
class PatchOrder {
public:
    PatchOrder(const Grid& grid, Complex from);

    /// The slots of their top left pixels.
    [[nodiscard]] const std::vector<int>& corners() const { return corners_; }

    /// A disc of spots in which every pixel belongs to one of the first `count` patches, or to the
    /// mirror image of one. There must be more than `count`.
    [[nodiscard]] Disc discWithin(std::size_t count) const;

private:
    Complex from_;
    std::vector<int> corners_;
    std::vector<double> gaps_;  // From the spot to each, in spots.
};

}  // namespace juliascope
