#pragma once

#include "kernels/params.h"
#include "render/request.hpp"

namespace juliascope {

/// The points at which a view is sampled: the pixels of a tile of a frame. The frame need not have
/// the scene's size, and the tile may reach beyond it.
struct Grid {
    Size frame;
    Rect tile;
    bool mirror = false;  ///< Only the top half is sampled.

    /// Mirrored, where that gives the same picture.
    static Grid of(const Request& request, Size frame, const Rect& tile);
    static Grid of(const Request& request, Size frame) { return of(request, frame, {0, 0, frame}); }
    static Grid of(const Request& request) { return of(request, request.scene.size); }

    /// The rows that are sampled, and the slots from one to the next.
    [[nodiscard]] int rows() const {
        return mirror ? divideUp(tile.size.height, 2) : tile.size.height;
    }
    [[nodiscard]] int pitch() const { return roundUp<int>(tile.size.width, kernel::MARK_RUN); }
    [[nodiscard]] int slots() const { return pitch() * rows(); }
    [[nodiscard]] Size patches() const;

    /// From a spot of the view to a position in the tile.
    [[nodiscard]] Complex pixelAt(Complex spot) const;

    [[nodiscard]] kernel::Layout layout() const;
};

}  // namespace juliascope
