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

    std::vector<Canvas*> due() override;
    void paint() override;
    void dropAliases() override;
    [[nodiscard]] bool finished() const override { return !wanted_ || wanted_ == plotted_; }
    [[nodiscard]] bool hasNews() const override { return false; }

private:
    BoundaryPlot plot_;
    Dots dots_;
    std::optional<Canvas> canvas_;
    std::optional<Scene> wanted_;  // With only what places the points.
    std::optional<Scene> plotted_;
    BoundaryDots look_;
};

}  // namespace juliascope
