#pragma once

#include <optional>

#include "render/refinement.hpp"
#include "viewer/painters/painter.hpp"

namespace juliascope {

/// Paints a scene that may change at any moment.
class PicturePainter final : public Painter {
public:
    explicit PicturePainter(ProgramLibrary& programs) : refinement_(programs) {}

    /// With `whole`, the scene is drawn in full again and again, to be timed.
    void show(const Request& request, bool whole = false);

    Canvas* canvas() override { return canvas_ ? &*canvas_ : nullptr; }
    void invalidate() override;
    [[nodiscard]] bool finished() const override { return refinement_.finished(); }
    bool ready() override;
    void paint() override;

    [[nodiscard]] bool shows(const Scene& scene) const {
        return request_ && request_->scene == scene && !whole_;
    }

    /// Null until every pixel has been drawn once.
    [[nodiscard]] const Canvas* picture() const { return hasContent_ ? &*canvas_ : nullptr; }

    /// The kernels' time in the latest `paint`, and in all those of the frame if it completed a
    /// whole one. Waits for the kernels.
    struct KernelTime {
        double latest = 0;
        std::optional<double> wholeFrame;
    };
    KernelTime takeKernelTime();

    [[nodiscard]] const Refinement& refinement() const { return refinement_; }

private:
    Refinement refinement_;
    std::optional<Canvas> canvas_;
    std::optional<Request> request_;
    bool whole_ = false;
    bool hasContent_ = false;
    bool completedWhole_ = false;
    double hostSeconds_ = 0;
    double kernelSeconds_ = 0;
};

}  // namespace juliascope
