#pragma once

#include "display/surface.hpp"
#include "support/support.hpp"
#include "viewer/painters/painter.hpp"

namespace juliascope {

/// What a frame of the viewer does for one painter.
inline void paintOnce(Painter& painter, const Surface& surface) {
    const std::vector<Canvas*> due = attachedCanvasesOf(painter, surface);
    if (!due.empty()) {
        surface.paint(due, [&] { painter.paint(); });
    }
}

inline bool paintToTheEnd(Painter& painter, const Surface& surface) {
    return eventually([&] {
        paintOnce(painter, surface);
        return painter.finished();
    });
}

}  // namespace juliascope
