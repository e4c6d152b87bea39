#pragma once

#include <memory>
#include <optional>

#include "display/quad.hpp"
#include "display/surface.hpp"
#include "viewer/picture_painter.hpp"
#include "viewer/stage_report.hpp"
#include "viewer/state.hpp"

namespace juliascope {

/// All that lives on the device, and one frame of work on it.
class Stage {
public:
    explicit Stage(const Compute& compute);

    /// Brings the canvases closer to `state` over `path`, and draws the picture. With `whole` the
    /// picture is computed in full whether it changed or not. Gives the cost of a frame that was.
    std::optional<FrameCost> draw(const ViewerState& state, Path path, bool whole);

    [[nodiscard]] bool shows(const Scene& scene) const { return picture_.shows(scene); }
    [[nodiscard]] bool finished() const;
    [[nodiscard]] StageReport report() const;
    [[nodiscard]] const Device& device() const { return programs_.compute().device(); }

private:
    std::vector<Painter*> painters();
    void attachCanvases(Path path);
    void drawPicture(Size size) const;

    ProgramLibrary programs_;
    std::optional<Path> path_;
    std::unique_ptr<Surface> surface_;
    Quad quad_;
    PicturePainter picture_;
};

}  // namespace juliascope
