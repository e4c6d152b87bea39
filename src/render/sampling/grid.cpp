#include "render/sampling/grid.hpp"

namespace juliascope {
namespace {

/// Whether z and -z have the same sample.
bool isSymmetric(const Request& request) {
    const Formula& formula = request.scene.formula;
    const Measures measures = request.measures();
    // Only a power's kernels find the cycle of an interior without regard to the start.
    if (!measures.ignoreSign() || (measures.interior && !formula.has(Ability::Power))) {
        return false;
    }
    const bool ignoresSides = measures.accumulators() == 0 && !measures.interior;
    return formula.symmetry() == Parity::Even ||
           (formula.symmetry() == Parity::Odd && ignoresSides);
}

}  // namespace

Grid Grid::of(const Request& request, Size frame, const Rect& tile) {
    const Scene& scene = request.scene;
    const bool centered = 2 * tile.x + tile.size.width == frame.width &&
                          2 * tile.y + tile.size.height == frame.height;
    return {frame, tile,
            centered && scene.view.center.isZero() && !scene.isParameterPlane() &&
                isSymmetric(request)};
}

Size Grid::patches() const {
    return {divideUp<int>(tile.size.width, kernel::PATCH_SIDE),
            divideUp<int>(rows(), kernel::PATCH_SIDE)};
}

Complex Grid::pixelAt(Complex spot) const {
    return pixelAtSpot(spot, frame) - Complex(tile.x, tile.y);
}

kernel::Layout Grid::layout() const {
    return {.frame_width = frame.width,
            .frame_height = frame.height,
            .tile_x = tile.x,
            .tile_y = tile.y,
            .tile_width = tile.size.width,
            .tile_height = tile.size.height,
            .mirror = static_cast<int>(mirror),
            .pitch = pitch(),
            .rows = rows()};
}

}  // namespace juliascope
