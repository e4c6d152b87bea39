#include "viewer/painters/boundary_painter.hpp"

namespace juliascope {

void BoundaryPainter::show(const Scene& scene) {
    wanted_.reset();
    if (BoundaryPlot::isWanted(scene)) {
        wanted_ = {.seed = scene.seed, .view = scene.view, .size = scene.size};
        look_ = BoundaryDots::of(scene);
        if (!canvas_) {
            canvas_.emplace(Canvas::Kind::Vertices, Size{BoundaryPlot::maxPoints, 1});
        }
    }
}

void BoundaryPainter::draw() const {
    if (wanted_ && finished()) {
        dots_.draw(*canvas_, wanted_->size, look_.side, static_cast<float>(look_.level) / 255);
    }
}

std::vector<Canvas*> BoundaryPainter::due() {
    if (finished() || !plot_.prepare({})) {
        return {};
    }
    return {&*canvas_};
}

void BoundaryPainter::dropAliases() {
    canvas_.reset();
    plotted_.reset();
}

void BoundaryPainter::paint() {
    canvas_->vertexCount = plot_.plot(*wanted_, canvas_->buffer());
    plotted_ = wanted_;
}

}  // namespace juliascope
