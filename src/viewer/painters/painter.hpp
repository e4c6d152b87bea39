#pragma once

#include "display/canvas.hpp"

namespace juliascope {

/// Keeps one canvas up to date, a frame's share of the work at a time.
class Painter {
public:
    Painter() = default;
    Painter(const Painter&) = delete;
    Painter& operator=(const Painter&) = delete;
    virtual ~Painter() = default;

    /// Null until it is first needed.
    virtual Canvas* canvas() = 0;

    /// The canvas has lost its content.
    virtual void invalidate() = 0;

    [[nodiscard]] virtual bool finished() const = 0;

    /// Whether `paint` has something to do right now.
    virtual bool ready() = 0;

    /// Enqueues kernels that write the canvas's twin.
    virtual void paint() = 0;
};

}  // namespace juliascope
