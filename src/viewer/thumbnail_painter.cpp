#include "viewer/thumbnail_painter.hpp"

#include <algorithm>

namespace juliascope {
namespace {

constexpr const char* layerProgram = "layers.cl";
constexpr Seconds thumbnailAllowance(0.02);

}  // namespace

ThumbnailPainter::ThumbnailPainter(ProgramLibrary& programs)
    : renderer_(programs),
      scratch_(programs.compute().makeImage(size, CL_UNORM_INT8, CL_MEM_READ_WRITE)) {}

void ThumbnailPainter::show(std::vector<Scene> scenes,
                            const std::shared_ptr<const Formula>& formulaFile,
                            std::string_view formulaName) {
    resting_ = false;
    for (Scene& scene : scenes) {
        scene.size = size;
        scene.samples = std::min(scene.samples, 4);
    }
    if (scenes != scenes_ || formulaFile != formulaFile_) {
        scenes_ = std::move(scenes);
        formulaFile_ = formulaFile;
        formulaName_ = formulaName;

        canvas_.emplace(Canvas::Kind::Layers, size, static_cast<int>(scenes_.size()));
        invalidate();
    }
}

bool ThumbnailPainter::hasLayer(int layer) const {
    return layer < current_ && canDraw(scenes_[layer]);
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

bool ThumbnailPainter::canDraw(const Scene& scene) const {
    return !scene.needsFormulaFile() || (formulaFile_ && scene.formula == formulaName_);
}

void ThumbnailPainter::beginAt(int layer) {
    for (current_ = layer; current_ < std::ssize(scenes_); ++current_) {
        if (canDraw(scenes_[current_])) {
            return renderer_.begin(
                {.scene = scenes_[current_], .formulaFile = formulaFile_, .capLimit = true});
        }
    }
}

}  // namespace juliascope
