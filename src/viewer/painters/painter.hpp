#pragma once

#include <vector>

#include "display/surface.hpp"

namespace juliascope {

/// Keeps some canvases up to date. It never waits for an orbit or a compiler.
class Painter {
public:
    Painter() = default;
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    virtual ~Painter() = default;

    /// The canvases that `paint` would write now; none if it has nothing to do yet.
    virtual std::vector<Canvas*> due() = 0;

    /// Enqueues kernels that write their aliases.
    virtual void paint() = 0;

    /// The path has changed: drops the aliases of all its canvases, and paints them again.
    virtual void dropAliases() = 0;

    [[nodiscard]] virtual bool finished() const = 0;

    /// Whether a frame drawn now would differ from the last. If not, it may be waiting for a
    /// thread.
    [[nodiscard]] virtual bool hasNews() const = 0;
};

/// Those that are due, each with an alias.
inline std::vector<Canvas*> attachedCanvasesOf(Painter& painter, const Surface& surface) {
    std::vector<Canvas*> canvases = painter.due();
    for (Canvas* canvas : canvases) {
        if (!canvas->hasAlias()) {
            surface.attach(*canvas);
        }
    }
    return canvases;
}

}  // namespace juliascope
