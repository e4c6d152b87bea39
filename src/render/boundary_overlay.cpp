#include "render/boundary_overlay.hpp"

#include <algorithm>
#include <cstring>

namespace juliascope {
namespace {

int rowOf(const cl_float2& corner) {
    return static_cast<int>(corner.s[1]);
}

}  // namespace

BoundaryOverlay::BoundaryOverlay(ProgramLibrary& programs, const Scene& scene,
                                 std::size_t pixelBytes)
    : dots_(BoundaryDots::of(scene)), width_(scene.size.width), pixelBytes_(pixelBytes) {
    if (BoundaryPlot::isWanted(scene)) {
        corners_ = BoundaryPlot(programs).plot(scene);
        std::ranges::sort(corners_, {}, rowOf);
    }
}

void BoundaryOverlay::drawInto(std::string& strip, int top, int rows) const {
    for (auto corner = std::ranges::upper_bound(corners_, top - dots_.side, {}, rowOf);
         corner != corners_.end() && rowOf(*corner) < top + rows; ++corner) {
        const int first = rowOf(*corner) - top;
        for (int row = std::max(first, 0); row < std::min(first + dots_.side, rows); ++row) {
            const std::size_t pixel = Size{width_, row}.area() + static_cast<int>(corner->s[0]);
            std::memset(&strip[pixel * pixelBytes_], dots_.level, dots_.side * pixelBytes_);
        }
    }
}

}  // namespace juliascope
