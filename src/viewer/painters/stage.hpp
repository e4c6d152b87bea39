#pragma once

#include <memory>
#include <optional>

#include "display/dissolve.hpp"
#include "display/quad.hpp"
#include "display/surface.hpp"
#include "viewer/painters/boundary_painter.hpp"
#include "viewer/painters/figure_finder.hpp"
#include "viewer/painters/frame_timer.hpp"
#include "viewer/painters/picture_painter.hpp"
#include "viewer/painters/shipped_pictures.hpp"
#include "viewer/painters/stage_report.hpp"
#include "viewer/painters/thumbnail_painter.hpp"
#include "viewer/state/state.hpp"

namespace juliascope {

/// All that lives on the device, and one frame of work on it.
class Stage {
public:
    Stage(const Compute& compute, Seconds screenPeriod);

    /// Brings the canvases closer to `state` over `path`, and draws the picture. With `whole` the
    /// picture is computed in full whether it changed or not, and waited for. Gives the costs of
    /// the whole frames that have ended since the last call.
    std::vector<FrameTimer::Timed> draw(const ViewerState& state, Path path, bool whole);

    /// The costs of whole frames of the picture over `path`, which the window does not
    /// show. There are none while the picture is being refined.
    std::vector<FrameCost> timeHidden(Path path);

    [[nodiscard]] int sceneNumber() const { return picture_.sceneNumber(); }
    [[nodiscard]] double blur() const { return picture_.blur(); }
    /// See StageReport.
    [[nodiscard]] bool isHeldUp() const;
    [[nodiscard]] bool finished();
    /// Whether a frame drawn now would differ from the last.
    [[nodiscard]] bool hasNews();
    [[nodiscard]] StageReport report();
    [[nodiscard]] const Device& device() const { return programs_.compute().device(); }

private:
    void show(const ViewerState& state, bool whole);
    void showFainter(const ViewerState& state);
    void showThumbnails(const ViewerState& state);
    void traceOrbits(const ViewerState& state);
    std::vector<Painter*> painters();
    void usePath(Path path);
    bool paint(Path path);
    void drawPicture(const Rect& area, Size window);

    ProgramLibrary programs_;
    Seconds screenPeriod_;
    std::optional<Path> path_;
    std::unique_ptr<Surface> surface_;
    Quad quad_;
    FrameTimer timer_;
    PicturePainter picture_;
    std::optional<PicturePainter> fainter_;  // Once a film has dissolved.
    double fainterShare_ = 0;
    std::optional<Dissolve> dissolve_;
    BoundaryPainter boundary_;
    std::optional<PicturePainter> map_;  // Once it has been shown.
    bool showsMap_ = false;
    bool interprets_ = false;
    ThumbnailPainter thumbnails_;
    ShippedPictures shipped_;
    std::shared_ptr<const RgbPicture> loaded_;  // For a panel.
    std::optional<Canvas> loadedCanvas_;
    OrbitTracer cursorOrbit_;
    OrbitTracer criticalOrbit_;
    FigureFinder figure_;
    std::optional<Stopwatch> preparing_;
};

}  // namespace juliascope
