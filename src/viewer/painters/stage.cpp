#include "viewer/painters/stage.hpp"

#include "platform/shutdown_guard.hpp"
#include "viewer/painters/hidden_frames.hpp"

namespace juliascope {

namespace {

std::string_view nameOf(Refinement::Activity activity) {
    constexpr std::array<std::string_view, 3> names{"Preparing", "Refining", "Smoothing edges"};
    return names.at(static_cast<std::size_t>(activity));
}

/// For as long as the window's own thread may wait for the device.
std::optional<ShutdownGuard::FormulaPause> pauseFormulasOn(const Device& device) {
    using Pause = std::optional<ShutdownGuard::FormulaPause>;
    return device.isCpu ? Pause(std::in_place) : Pause();
}

}  // namespace

Stage::Stage(const Compute& compute, Seconds screenPeriod)
    : programs_(compute),
      screenPeriod_(screenPeriod),
      picture_(programs_, screenPeriod),
      boundary_(programs_),
      thumbnails_(programs_),
      cursorOrbit_(compute),
      criticalOrbit_(compute) {}

std::vector<FrameTimer::Timed> Stage::draw(const ViewerState& state, Path path, bool whole) {
    usePath(path);
    show(state, whole);
    const bool timed = paint(path);
    drawPicture(state.ui.picture(), state.ui.frame);
    if (timed) {
        timer_.drawn();
    }
    traceOrbits(state);
    figure_.show(state.stagedScene());
    return timer_.take(whole);
}

std::vector<FrameCost> Stage::timeHidden(Path path) {
    const auto pause = pauseFormulasOn(device());
    const auto frame = picture_.wholeFrame();
    return frame ? timeHiddenFrames(*frame, path, programs_.compute(), quad_)
                 : std::vector<FrameCost>();
}

/// True if the frame is being timed.
bool Stage::paint(Path path) {
    const auto pause = pauseFormulasOn(device());
    const Compute& compute = programs_.compute();
    std::vector<Painter*> working;
    std::vector<Canvas*> canvases;
    for (Painter* painter : painters()) {
        const std::vector<Canvas*> due = attachedCanvasesOf(*painter, *surface_);
        if (!due.empty()) {
            working.push_back(painter);
            canvases.insert(canvases.end(), due.begin(), due.end());
        }
    }
    if (working.empty()) {
        return false;
    }
    const std::optional<double> earlierKernels = picture_.wholeFrameDue();
    if (earlierKernels) {
        timer_.begin(
            compute, path,
            {.kernel = *earlierKernels, .alone = working.size() == 1, .scene = sceneNumber()});
    }
    const Stopwatch watch;
    const std::size_t hostBytes = surface_->paint(canvases, [&] {
        std::ranges::for_each(working, &Painter::paint);
        if (earlierKernels) {
            timer_.kernelsEnqueued(compute);
        }
    });
    if (working.front() == &picture_) {
        picture_.notePaintSeconds(watch.seconds());
    }
    if (earlierKernels) {
        timer_.painted(hostBytes, picture_.smoothing().seconds);
    }
    return earlierKernels.has_value();
}

bool Stage::finished() {
    return std::ranges::all_of(painters(), &Painter::finished) && cursorOrbit_.finished() &&
           criticalOrbit_.finished() && figure_.finished() && timer_.idle();
}

bool Stage::hasNews() {
    return std::ranges::any_of(painters(), &Painter::hasNews) || cursorOrbit_.hasNews() ||
           criticalOrbit_.hasNews() || figure_.hasNews();
}

bool Stage::isHeldUp() const {
    constexpr double noticeableSeconds = 0.5;
    return preparing_ && preparing_->seconds() > noticeableSeconds;
}

StageReport Stage::report() {
    if (picture_.finished() || picture_.activity() != Refinement::Activity::Preparing) {
        preparing_.reset();
    } else if (!preparing_) {
        preparing_.emplace();
    }
    const Survey survey = picture_.survey() != nullptr ? *picture_.survey() : Survey();
    StageReport report{.activity = picture_.finished() ? "" : nameOf(picture_.activity()),
                       .hasPicture = picture_.hasPicture(),
                       .isHeldUp = isHeldUp(),
                       .progress = picture_.progress(),
                       .limit = survey.limit,
                       .undecided = survey.undecided,
                       .whyUnknown = picture_.whyUnknown(),
                       .cursorOrbit = cursorOrbit_.orbit(),
                       .criticalOrbit = criticalOrbit_.orbit(),
                       .findings = figure_.findings()};
    if (showsMap_ && map_->hasPicture()) {
        report.map = [this] { map_->draw(quad_); };
    }
    report.thumbnail = [this](const Scene& scene) {
        const std::optional<int> layer = thumbnails_.layerOf(scene);
        const auto draw = [this, layer] { quad_.drawLayer(thumbnails_.canvas(), *layer); };
        return layer ? draw : StageReport::Drawing();
    };
    report.shippedPicture = [this](const std::string& preset) -> StageReport::Drawing {
        return [this, &canvas = shipped_.of(preset)] { quad_.drawLayer(canvas, 0); };
    };
    report.picture =
        [this](const std::shared_ptr<const RgbPicture>& picture) -> StageReport::Drawing {
        if (std::exchange(loaded_, picture) != picture) {
            canvasWith(*picture, loadedCanvas_);
        }
        return [this] { quad_.drawLayer(loadedCanvas_.value(), 0); };
    };
    return report;
}

std::vector<Painter*> Stage::painters() {
    std::vector<Painter*> all{&picture_, &boundary_, &thumbnails_};
    if (showsMap_) {
        all.push_back(&*map_);
    }
    if (fainterShare_ > 0) {
        all.push_back(&*fainter_);
    }
    return all;
}

void Stage::show(const ViewerState& state, bool whole) {
    const Scene scene = state.shownScene();
    const auto formulaFile = state.document.formulas.workingFor(scene);
    const bool hadPicture = picture_.hasPicture();
    if (state.ui.typesFormulas && !std::exchange(interprets_, true)) {
        picture_.useInterpreterFor({scene});
        if (map_) {
            map_->useInterpreterFor({state.shownMap()});
        }
    }
    if (state.document.formulas.canDraw(scene)) {
        picture_.show({.scene = scene,
                       .formulaFile = formulaFile,
                       .reuseOrbits = true,
                       .focus = state.motion.focus(scene),
                       .track = state.shownTrack(),
                       .widening = state.ui.spansShown()},
                      state.ui.pointing ? state.ui.cursor / state.ui.spansShown() : 0, whole);
    } else {
        picture_.hold();
    }
    // The rest waits for the first picture, since programs are built one at a time.
    if (!hadPicture && !picture_.finished()) {
        return;
    }
    showsMap_ = state.document.canDraw() && state.ui.mapSize.area() > 0;
    if (showsMap_) {
        PicturePainter& map =
            map_ ? *map_ : map_.emplace(programs_, screenPeriod_, MemoryBudget::mapShare);
        map.show({.scene = state.shownMap(),
                  .formulaFile = formulaFile,
                  .reuseOrbits = true,
                  .focus = scene.isParameterPlane() ? std::nullopt : state.motion.flightFocus(),
                  .widening = state.ui.spansInMap()},
                 state.ui.mapCursor.value_or(0) / state.ui.spansInMap());
    }
    showFainter(state);
    boundary_.show(scene);
    showThumbnails(state);
}

void Stage::showFainter(const ViewerState& state) {
    const std::optional<Exposure> fainter = state.fainter();
    fainterShare_ = fainter ? fainter->share : 0;
    if (fainterShare_ == 0) {
        return;
    }
    if (!fainter_) {
        fainter_.emplace(programs_, screenPeriod_, MemoryBudget::dissolveShare);
        dissolve_.emplace();
    }
    fainter_->show({.scene = state.asShown(fainter->scene),
                    .formulaFile = state.document.formulas.workingFor(fainter->scene),
                    .reuseOrbits = true,
                    .widening = state.ui.spansShown()});
}

void Stage::showThumbnails(const ViewerState& state) {
    const Thumbnails wanted = state.shownThumbnails();
    if (wanted.scenes.empty()) {
        return thumbnails_.rest();
    }
    std::vector<Request> requests;
    requests.reserve(wanted.scenes.size());
    for (const Scene& scene : wanted.scenes) {
        requests.push_back({scene, state.document.formulas.workingFor(scene)});
    }
    constexpr int largestPlainFont = 23;
    const int scale = state.ui.em > largestPlainFont ? 2 : 1;
    const Size usual{scale * ThumbnailPainter::size.width, scale * ThumbnailPainter::size.height};
    thumbnails_.show(std::move(requests),
                     {.each = wanted.size.value_or(usual),
                      .folder = wanted.lasting ? cacheFolder() / "thumbnails" : ""});
}

void Stage::traceOrbits(const ViewerState& state) {
    const Request request{state.document.scene(),
                          state.document.formulas.workingFor(state.document.scene())};
    const int limit = picture_.survey() != nullptr ? picture_.survey()->limit : 0;
    const bool possible = state.ui.showsOverlays() && state.document.canDraw() && limit > 0;
    if (possible && state.ui.pointing && state.motion.follower().ahead() == nullptr) {
        const Point point = request.scene.view.pointAt(state.ui.cursor);
        if (request.scene.isParameterPlane()) {
            Request ofCursor = request;
            ofCursor.scene.seed = point;
            cursorOrbit_.trace(ofCursor, std::nullopt, limit);
        } else {
            cursorOrbit_.trace(request, point, limit);
        }
    } else {
        cursorOrbit_.stop();
    }
    // For other formulas, this orbit also tells what kind of seed it is.
    if (possible &&
        (state.ui.showCriticalOrbit || !state.document.scene().formula.has(Ability::Quadratic))) {
        criticalOrbit_.trace(request, std::nullopt, 4096);
    } else {
        criticalOrbit_.stop();
    }
}

void Stage::usePath(Path path) {
    if (std::exchange(path_, path) != path) {
        surface_ = makeSurface(path, programs_.compute());
        picture_.dropAliases();
        boundary_.dropAliases();
        for (std::optional<PicturePainter>* painter : {&map_, &fainter_}) {
            if (*painter) {
                (*painter)->dropAliases();
            }
        }
        thumbnails_.dropAliases();
    }
}

void Stage::drawPicture(const Rect& area, Size window) {
    if (!picture_.hasPicture() || area.size != window) {
        glClearColor(0.02F, 0.025F, 0.08F, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }
    glViewport(area.x, window.height - area.y - area.size.height, area.size.width,
               area.size.height);
    if (!picture_.hasPicture()) {
        return;
    }
    const auto drawOwn = [&] {
        picture_.draw(quad_);
        boundary_.draw();
    };
    if (fainterShare_ > 0 && fainter_->hasPicture()) {
        dissolve_->draw(
            drawOwn, [&] { fainter_->draw(quad_); }, fainterShare_);
    } else {
        drawOwn();
    }
}

}  // namespace juliascope
