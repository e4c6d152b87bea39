#include "viewer/painters/picture_painter.hpp"

#include <utility>

namespace juliascope {

void PicturePainter::show(const Request& request, bool whole) {
    if (!canvas_ || canvas_->size() != request.scene.size) {
        request_.reset();
        hasContent_ = false;
        canvas_.emplace(Canvas::Kind::Picture, request.scene.size);
        refinement_.invalidate();
    }
    if (request_ && request_->formulaFile != request.formulaFile) {
        refinement_.invalidate();
    }
    const bool changed = !request_ || request_->scene != request.scene ||
                         request_->formulaFile != request.formulaFile || whole != whole_;
    if (!changed && !(whole && finished())) {
        return;
    }
    request_ = request;
    whole_ = whole;
    kernelSeconds_ = 0;
    whole ? refinement_.showWhole(request) : refinement_.show(request);
}

void PicturePainter::invalidate() {
    hasContent_ = false;
    refinement_.invalidate();
    if (const auto request = std::exchange(request_, std::nullopt)) {
        show(*request, whole_);
    }
}

bool PicturePainter::ready() {
    // Long enough for the reference orbits of most deep views, which then cost no extra frame.
    return refinement_.ready(Seconds(0.01));
}

void PicturePainter::paint() {
    const Stopwatch watch;
    completedWhole_ = refinement_.advance(canvas_->image());
    hasContent_ = hasContent_ || refinement_.covered();
    if (refinement_.renderer().compute().device().isCpu) {
        // The host's clock is as good as the device's here, and some CPU drivers have none.
        refinement_.renderer().takeKernelSeconds();
        hostSeconds_ = watch.seconds();
    }
}

PicturePainter::KernelTime PicturePainter::takeKernelTime() {
    const double latest =
        refinement_.renderer().takeKernelSeconds() + std::exchange(hostSeconds_, 0);
    kernelSeconds_ += latest;
    return {latest,
            std::exchange(completedWhole_, false) ? std::optional(kernelSeconds_) : std::nullopt};
}

}  // namespace juliascope
