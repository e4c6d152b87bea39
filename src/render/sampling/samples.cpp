#include "render/sampling/samples.hpp"

#include <algorithm>
#include <cmath>

namespace juliascope {

Size Cells::gridOf(int samples) {
    const auto rows = static_cast<int>(std::sqrt(samples));
    return {samples / rows, rows};
}

kernel::PointSet Cells::pointSet() const {
    return {.kind = kernel::CELLS_OF_LISTED_PIXELS,
            .first_entry = pixels.first,
            .columns = perPixel.width,
            .rows = perPixel.height,
            .cell_size = {1 / static_cast<float>(perPixel.width),
                          1 / static_cast<float>(perPixel.height)},
            .plane = samples.plane};
}

std::vector<std::int32_t> Samples::readCounts(const Compute& compute) const {
    std::vector<std::int32_t> kept(grid.slots());
    compute.queue().enqueueReadBuffer(*pixels.memory, CL_TRUE, 0, kept.size() * sizeof kept[0],
                                      kept.data());
    const auto [width, height] = grid.tile.size;
    std::vector<std::int32_t> counts;
    counts.reserve(grid.tile.size.area());
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            const int slot = y < grid.rows() ? y * grid.pitch() + x
                                             : (height - 1 - y) * grid.pitch() + (width - 1 - x);
            counts.push_back(std::max(kept[slot], -1));
        }
    }
    return counts;
}

}  // namespace juliascope
