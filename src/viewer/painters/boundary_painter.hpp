#pragma once

#include <optional>

#include "display/dots.hpp"
#include "render/boundary_plot.hpp"
#include "viewer/painters/painter.hpp"

namespace juliascope {

/// Keeps a vertex buffer filled with a scene's boundary plot.
class BoundaryPainter final : public Painter {
public:
    explicit BoundaryPainter(ProgramLibrary& programs) : plot_(programs) {}

    void show(const Scene& scene);
    /// Over whatever is in the viewport.
    void draw() const;

    Canvas* canvas() override { return canvas_ ? &*canvas_ : nullptr; }
    void invalidate() override { plotted_.reset(); }
    [[nodiscard]] bool finished() const override { return !wanted_ || wanted_ == plotted_; }
    bool ready() override { return plot_.prepare({}); }
    void paint() override;

private:
    BoundaryPlot plot_;
    Dots dots_;
    std::optional<Canvas> canvas_;
    std::optional<Scene> wanted_;  // With only what places the points.
    std::optional<Scene> plotted_;
    BoundaryDots look_;
};

}  // namespace juliascope
