#include "viewer/painters/thumbnail_painter.hpp"

#include <algorithm>

namespace juliascope {
namespace {

constexpr const char* layerProgram = "layers.cl";
constexpr Seconds thumbnailAllowance(0.02);

}  // namespace

ThumbnailPainter::ThumbnailPainter(ProgramLibrary& programs)
    : renderer_(programs),
      scratch_(programs.compute().makeImage(size, CL_UNORM_INT8, CL_MEM_READ_WRITE)) {}

void ThumbnailPainter::show(std::vector<Request> requests) {
    resting_ = false;
    for (Request& request : requests) {
        request.scene.size = size;
        request.scene.samples = std::min(request.scene.samples, 4);
        request.capLimit = true;
    }
    if (requests != requests_) {
        requests_ = std::move(requests);
        canvas_.emplace(Canvas::Kind::Layers, size, static_cast<int>(requests_.size()));
        invalidate();
    }
}

bool ThumbnailPainter::hasLayer(int layer) const {
    return layer < current_ && requests_[layer].hasFormula();
}

void ThumbnailPainter::invalidate() {
    beginAt(0);
}

bool ThumbnailPainter::ready() {
    return renderer_.programs().prepareEmbedded(layerProgram, {}) &&
           renderer_.ready(Seconds(0.005));
}

void ThumbnailPainter::paint() {
    const Stopwatch spent;
    do {
        renderer_.advance(scratch_, thumbnailAllowance);
        if (renderer_.phase() == Renderer::Phase::Done) {
            cl::Kernel& fill = renderer_.programs().kernel(layerProgram, "fill_layer");
            setArguments(fill, scratch_, current_, canvas_->image());
            renderer_.compute().enqueueGrid(fill, size, {16, 4});
            beginAt(current_ + 1);
        }
    } while (!finished() && spent.seconds() < thumbnailAllowance.count() && ready());
}

void ThumbnailPainter::beginAt(int layer) {
    for (current_ = layer; current_ < std::ssize(requests_); ++current_) {
        if (requests_[current_].hasFormula()) {
            return renderer_.begin(requests_[current_]);
        }
    }
}

}  // namespace juliascope
