#include "viewer/stage.hpp"

namespace juliascope {

Stage::Stage(const Compute& compute) : programs_(compute), picture_(programs_) {}

std::optional<FrameCost> Stage::draw(const ViewerState& state, Path path, bool whole) {
    const Scene& scene = state.scene;
    picture_.show({.scene = scene, .reuseOrbits = true, .focus = state.motion.focus(scene)}, whole);
    attachCanvases(path);

    std::vector<Painter*> working = painters();
    std::erase_if(working,
                  [](Painter* painter) { return painter->finished() || !painter->ready(); });
    std::vector<Canvas*> canvases(working.size());
    std::ranges::transform(working, canvases.begin(), &Painter::canvas);

    Stopwatch watch;
    std::size_t hostBytes = 0;
    if (!working.empty()) {
        hostBytes =
            surface_->paint(canvases, [&] { std::ranges::for_each(working, &Painter::paint); });
    }
    const auto kernel = picture_.takeKernelTime();
    const double painting = watch.lap();
    drawPicture(scene.size);
    glFinish();
    if (!kernel.wholeFrame || working.size() > 1) {
        return std::nullopt;
    }
    return FrameCost{*kernel.wholeFrame, std::max(painting - kernel.latest, 0.0), watch.lap(),
                     hostBytes};
}

bool Stage::finished() const {
    return picture_.finished();
}

StageReport Stage::report() const {
    const Refinement& refinement = picture_.refinement();
    return {.activity = picture_.finished() ? "" : refinement.activity(),
            .progress = refinement.progress(),
            .limit = refinement.renderer().limit(),
            .lostPrecision = refinement.renderer().lostPrecision()};
}

std::vector<Painter*> Stage::painters() {
    return {&picture_};
}

void Stage::attachCanvases(Path path) {
    const bool switched = std::exchange(path_, path) != path;
    if (switched) {
        surface_ = makeSurface(path, programs_.compute());
    }
    for (Painter* painter : painters()) {
        Canvas* canvas = painter->canvas();
        if (canvas != nullptr && (switched || canvas->twin().memory() == nullptr)) {
            surface_->attach(*canvas);
            painter->invalidate();
        }
    }
}

void Stage::drawPicture(Size size) const {
    glViewport(0, 0, size.width, size.height);
    if (const Canvas* picture = picture_.picture()) {
        quad_.draw(*picture);
    } else {
        glClearColor(0.02F, 0.025F, 0.08F, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
}

}  // namespace juliascope
