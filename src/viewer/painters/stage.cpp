#include "viewer/painters/stage.hpp"

namespace juliascope {

Stage::Stage(const Compute& compute)
    : programs_(compute),
      picture_(programs_),
      boundary_(programs_),
      seedMap_(programs_),
      thumbnails_(programs_),
      cursorOrbit_(programs_),
      criticalOrbit_(programs_) {}

std::optional<FrameCost> Stage::draw(const ViewerState& state, Path path, bool whole) {
    show(state, whole);
    attachCanvases(path);

    std::vector<Painter*> working;
    std::vector<Canvas*> canvases;
    for (Painter* painter : painters()) {
        // The rest waits for the first picture, since programs are built one at a time.
        const bool itsTurn =
            painter == &picture_ || picture_.picture() != nullptr || picture_.finished();
        if (itsTurn && !painter->finished() && painter->ready()) {
            working.push_back(painter);
            canvases.push_back(painter->canvas());
        }
    }
    Stopwatch watch;
    std::size_t hostBytes = 0;
    if (!working.empty()) {
        hostBytes =
            surface_->paint(canvases, [&] { std::ranges::for_each(working, &Painter::paint); });
    }
    const auto kernel = picture_.takeKernelTime();
    const double painting = watch.lap();
    drawPicture(state.ui.frame);
    glFinish();
    const double drawing = watch.lap();

    traceOrbits(state);
    if (!kernel.wholeFrame) {
        return std::nullopt;
    }
    return FrameCost{*kernel.wholeFrame, std::max(painting - kernel.latest, 0.0), drawing,
                     hostBytes, working.size() == 1};
}

bool Stage::finished() {
    return std::ranges::all_of(painters(), &Painter::finished) && cursorOrbit_.finished() &&
           criticalOrbit_.finished();
}

StageReport Stage::report() {
    const Refinement& refinement = picture_.refinement();
    StageReport report{.activity = picture_.finished() ? "" : refinement.activity(),
                       .hasPicture = picture_.picture() != nullptr,
                       .progress = refinement.progress(),
                       .limit = refinement.renderer().limit(),
                       .lostPrecision = refinement.renderer().lostPrecision(),
                       .cursorOrbit = cursorOrbit_.orbit(),
                       .criticalOrbit = criticalOrbit_.orbit()};
    if (const Canvas* map = seedMap_.picture()) {
        report.seedMap = [this, map] { quad_.draw(*map); };
    }
    report.thumbnail = [this](int layer) {
        const auto draw = [this, layer] { quad_.drawLayer(*thumbnails_.canvas(), layer); };
        return thumbnails_.hasLayer(layer) ? draw : StageReport::Drawing();
    };
    return report;
}

void Stage::show(const ViewerState& state, bool whole) {
    const Scene scene = state.shownScene();
    const auto formulaFile = state.document.formulas.workingFor(scene);
    if (state.document.canDraw()) {
        picture_.show({.scene = scene,
                       .formulaFile = formulaFile,
                       .reuseOrbits = true,
                       .focus = state.motion.focus(scene)},
                      whole);
    }
    if (state.document.canDraw() && state.ui.seedMap.size.area() > 0) {
        seedMap_.show({.scene = state.ui.seedMap.sceneBeside(scene),
                       .formulaFile = formulaFile,
                       .seedMap = true});
    }
    boundary_.show(scene);

    thumbnails_.rest();
    if (state.ui.gallery.shown) {
        std::vector<Request> requests;
        for (const Gallery::Entry& entry : state.ui.gallery.entriesOnPage()) {
            requests.push_back({entry.scene, state.document.formulas.workingFor(entry.scene)});
        }
        thumbnails_.show(std::move(requests));
    }
}

void Stage::traceOrbits(const ViewerState& state) {
    const Request request{state.document.scene,
                          state.document.formulas.workingFor(state.document.scene)};
    const int limit = picture_.refinement().renderer().limit();
    const bool possible = state.ui.layout.overlays && state.document.canDraw() && limit > 0;
    if (possible && state.ui.pointing) {
        cursorOrbit_.trace(request, state.document.scene.view.pointAt(state.ui.cursor), limit);
    } else {
        cursorOrbit_.stop();
    }
    // For a formula, this orbit also tells what kind of seed it is.
    if (possible &&
        (state.ui.showCriticalOrbit || !state.document.scene.formula.has(Ability::ExactOrbits))) {
        criticalOrbit_.trace(request, std::nullopt, 4096);
    } else {
        criticalOrbit_.stop();
    }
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
        boundary_.draw();
    } else {
        glClearColor(0.02F, 0.025F, 0.08F, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
}

}  // namespace juliascope
