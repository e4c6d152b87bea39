#include "render/live/patch_order.hpp"

#include <algorithm>
#include <numbers>

namespace juliascope {

PatchOrder::PatchOrder(const Grid& grid, Complex from) : from_(from) {
    constexpr int side = kernel::PATCH_SIDE;
    // With a pixel to spare, since enlarging a picture reads its neighbours.
    constexpr double reach = side / std::numbers::sqrt2 + 1;
    const Complex start = grid.pixelAt(from);
    const Complex mirrored = grid.mirror ? grid.pixelAt(-from) : start;
    std::vector<std::pair<double, int>> patches;
    for (int y = 0; y < grid.rows(); y += side) {
        for (int x = 0; x < grid.tile.size.width; x += side) {
            const Complex middle(x + side / 2.0, y + side / 2.0);
            patches.emplace_back(std::min(std::norm(middle - start), std::norm(middle - mirrored)),
                                 y * grid.pitch() + x);
        }
    }
    std::ranges::sort(patches);
    for (const auto& [norm, corner] : patches) {
        corners_.push_back(corner);
        gaps_.push_back(std::max(std::sqrt(norm) - reach, 0.0) / grid.frame.height);
    }
}

Disc PatchOrder::discWithin(std::size_t count) const {
    return {from_, gaps_.at(count)};
}

}  // namespace juliascope
