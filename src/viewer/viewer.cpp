#include "viewer/viewer.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"
#include "render/scene_limits.hpp"
#include "viewer/painters/comparison_filler.hpp"
#include "viewer/panels/panels.hpp"

namespace juliascope {
namespace {

/// How often a window with nothing to do looks for interrupts and ages its notices.
constexpr Seconds idleWait(0.2);

/// Background work wakes the window when it has a result. Meanwhile its progress shows this often.
constexpr Seconds progressWait(0.1);

/// ImGui takes a few frames to react to an event and lay itself out.
constexpr int framesPerEvent = 3;

/// Shrunk, if need be, to `share` of the screen.
Size fittedToScreen(Size size, double share) {
    const Size screen = Window::screenSize();
    const double scale =
        std::min({1.0, share * screen.width / size.width, share * screen.height / size.height});
    return {std::max(static_cast<int>(size.width * scale), 1),
            std::max(static_cast<int>(size.height * scale), 1)};
}

void blame(FormulaFile& file, const std::string& fault, const Point& seed) {
    file.error = fault;
    file.judgedAt = seed;
    try {
        file.judged = file.read()->version;
    } catch (const InputError& error) {
        file.error = error.what();
    }
}

}  // namespace

Viewer::Viewer(const Scene& scene, ViewerOptions options)
    : options_(std::move(options)),
      state_(scene),
      latestScene_(scene),
      devices_(candidateDevices("")),
      fastestAllowed_(candidateDevices(options_.device).front()) {
    state_.notices.echo = options_.warn;
    try {
        useDevice(candidateDevices(options_.device));
    } catch (const cl::Error& error) {
        state_.notices.alarm(fmt::format("Starting the device again, since {}.", describe(error)));
        useDevice(candidateDevices(options_.device));
    }
    requireWantedPath();
    if (!state_.device.whyNotShared.empty() && !options_.path) {
        options_.warn("using readback. " + state_.device.whyNotShared);
    }
    if (!state_.device.advice.empty()) {
        state_.notices.alarm(state_.device.advice);
    }
    restoreOptions();
    showWindow();
    if (options_.dive) {
        perform(state_, Action::Dive);
    }
}

void Viewer::restoreOptions() {
    Document& document = state_.document;
    Layout& layout = state_.ui.layout;
    if (options_.resumed) {
        options_.resumed->scene = document.scene();
        state_.restore(*options_.resumed);
        layout = options_.resumed->layout;
    }
    for (const fs::path& file : options_.formulaFiles) {
        document.formulas.add(file);
    }
    if (options_.film) {
        state_.films.open(*options_.film);
    }
    if (!state_.findFormulas({document.scene(), "", options_.film}) && options_.frames > 0) {
        throw InputError(missingFormulaMessage({.formula = state_.ui.missingFormula->formula}));
    }
    if (!options_.formulaFault.empty()) {
        restoreAfterFault();
    }
    if (!options_.openedFile.empty()) {
        state_.ui.files.used.push_back(options_.openedFile);
    }
    state_.ui.showWelcome = workspaces_.isFirstStart();
    if (options_.offerToResume) {
        workspaces_.offerEarlierWork(state_);
    }
    if (!options_.inspectionFile.empty()) {
        inspection_.emplace(options_.inspectionFile);
    }
    layout.fullscreen = layout.fullscreen || options_.fullscreen;
    layout.overlays = layout.overlays && options_.overlays;
    state_.device.vsync = options_.vsync;
    if (options_.animate) {
        state_.motion.driver = Tour();
    }
    state_.motion.follow = options_.follow;
}

void Viewer::restoreAfterFault() {
    Document& document = state_.document;
    if (options_.resumed && !options_.resumed->history.empty()) {
        for (const Draft& step : options_.resumed->history) {
            document.formulas.find(step.scene.formula);
        }
        document.restoreSteps(options_.resumed->history);
    }
    FormulaFile* file = document.formulas.fileOf(document.scene());
    if (options_.sceneIsAtFault && file != nullptr) {
        blame(*file, options_.formulaFault, document.scene().seed);
    } else {
        state_.notices.warn(options_.formulaFault + ". This is the last scene that was drawn.");
    }
}

void Viewer::showWindow() {
    Layout& layout = state_.ui.layout;
    Size& size = layout.window.size;
    if (!options_.fitToScreen) {
        size = state_.document.scene().size;
        layout.maximized = false;
    } else if (size.area() == 0) {
        // A thumbnail's size would leave no room for the panel.
        const Size wanted = state_.document.scene().size;
        const bool isTiny = wanted.width < 800 && wanted.height < 800;
        size = fittedToScreen(isTiny ? Scene().size : wanted, 0.85);
    } else {
        size = fittedToScreen(size, 1);
    }
    checkTextureSize(size);
    window_.place(layout.window, layout.maximized);
    window_.show(size);
    state_.ui.frame = size;
    state_.ui.em = gui_.fontPixels(size);
    state_.advance(0, false);
    // The panels find their places, so that the first click knows whether it hit one.
    for (int frame = 0; frame < framesPerEvent; ++frame) {
        drawOverlays();
    }
}

void Viewer::run(const ShutdownGuard& guard) {
    const bool counting = options_.frames > 0;
    // The frames that are counted have the size that was asked for.
    state_.ui.pictureFillsWindow = counting;
    while (!counting || wholeFrames_ < options_.frames) {
        const bool visible = takeInput();
        // A frame after a long pause must not make up for it with a leap.
        advanceState(std::min(sinceFrame_.lap(), 0.25));
        if (state_.quitting() || guard.pending()) {
            break;
        }
        syncWindow();
        if (visible && needsFrame()) {
            drawFrame(counting || state_.comparison.measuring());
            window_.swapBuffers();
            state_.frameRate.count(sinceSwap_.lap(), inMotion() || Gui::inDrag());
            framesOwed_ = std::max(framesOwed_ - 1, 0);
        }
        inspect();
    }
    state_.ui.pictureFillsWindow = false;
    state_.settle();
    remember();
    fileJobs_.finish();
}

bool Viewer::takeInput() {
    const bool visible = window_.size().area() > 0;
    const bool resting = events_.empty() && !(visible && needsFrame());
    const Seconds wait = busy() || fileJobs_.underWay() ? progressWait : idleWait;
    std::ranges::copy(window_.takeEvents(resting && !woken_ ? wait : Seconds(0)),
                      std::back_inserter(events_));
    if (resting && !events_.empty()) {
        sinceFrame_.lap();
    }
    const Size size = window_.size();
    if (size.area() > 0) {
        framesOwed_ = std::exchange(state_.ui.frame, size) != size ? framesPerEvent : framesOwed_;
        state_.ui.em = gui_.fontPixels(size);
    }
    handleEvents();
    return size.area() > 0;
}

/// As many as can share a frame, so that each meets the state that those before it left.
void Viewer::handleEvents() {
    for (bool first = true; !events_.empty(); first = false) {
        const Event event = events_.front();
        const bool alone = Gui::needsOwnFrame(event);
        if (alone && !first) {
            return;
        }
        events_.pop_front();
        input_.handle(event, gui_.claims());
        gui_.handle(event);
        framesOwed_ = framesPerEvent;
        if (alone || state_.requests.any()) {
            return;
        }
    }
}

bool Viewer::quitIsWaiting() {
    std::ranges::copy(window_.takeEvents({}), std::back_inserter(events_));
    return std::ranges::any_of(events_, asksToQuit);
}

bool Viewer::runFileJobs() {
    const Device& drawing = stage_->device();
    return fileJobs_.run(drawing, state_.device.byUser ? drawing : fastestAllowed_);
}

void Viewer::advanceState(double seconds) {
    const std::size_t notices = state_.notices.all().size();
    // A result matters only if something in the window was waiting for it.
    if (woken_.exchange(false) && busy()) {
        framesOwed_ = std::max(framesOwed_, 1);
    }
    state_.now = sinceStart_.seconds();
    const bool wasFinding = state_.searching();
    const bool wasMoving = inMotion();
    const bool news = runFileJobs();
    state_.motion.paceBy(stage_->blur());
    input_.advance(seconds);
    state_.advance(seconds, input_.inGesture() || Gui::inGesture());
    state_.notices.age(seconds);
    remember();
    const bool stale = state_.document.revision() != drawnRevision_;
    // The last frames of a movement show that it has ended.
    if (news || stale || wasMoving != inMotion() || state_.frameRate.perSecond() ||
        wasFinding != state_.searching() || Gui::isHeld() ||
        state_.notices.all().size() != notices) {
        framesOwed_ = framesPerEvent;
    }
    const std::string error = state_.document.formulas.errorOf(state_.document.scene());
    if (options_.frames > 0 && !state_.document.canDraw() && !error.empty()) {
        throw InputError(error);
    }
}

void Viewer::remember() {
    if (workspaces_.update(state_, window_)) {
        framesOwed_ = framesPerEvent;
    }
    restartPoint_.noteSteps(state_.document);
    const std::scoped_lock lock(latestMutex_);
    latestScene_ = state_.document.savedScene();
}

Scene Viewer::latestScene() const {
    const std::scoped_lock lock(latestMutex_);
    return latestScene_;
}

void Viewer::inspect() {
    if (inspection_) {
        Inspection seen = gui_.seen();
        seen.frame = state_.ui.frame;
        seen.scene = state_.document.savedScene();
        seen.still = !busy() && framesOwed_ == 0 && events_.empty() && !fileJobs_.underWay();
        inspection_->add(seen, framesDrawn_);
    }
}

void Viewer::syncWindow() {
    window_.setFullscreen(state_.ui.layout.fullscreen);
    window_.setVsync(state_.device.vsync && !state_.comparison.measuring());
    if (state_.device.index != stage_->device().index) {
        switchDevice();
    }
}

void Viewer::switchDevice() {
    const Device before = stage_->device();
    try {
        useDevice({*std::ranges::find(devices_, state_.device.index, &Device::index)});
    } catch (const cl::Error& error) {
        state_.notices.warn(fmt::format("That device cannot be used: {}.", describe(error)));
        useDevice({before});
    }
}

void Viewer::drawFrame(bool whole) {
    drawnRevision_ = state_.document.revision();
    drawStage(whole);
    // After frames that were timed, the picture has to be refined again.
    framesOwed_ = whole ? framesPerEvent : framesOwed_;
    wasFinished_ = stage_->finished();
    if (wasFinished_ && state_.document.canDraw() && !state_.ui.presentation) {
        restartPoint_.noteDrawn(state_.document);
    }
    ++framesDrawn_;
    sinceDrawing_.lap();
    drawOverlays();
    checkGl("drawing a frame");
}

void Viewer::drawOverlays() {
    gui_.beginFrame(state_.ui.em, !state_.stagedScene().figure.isEmpty());
    const std::vector<Scene> previews = std::exchange(state_.ui.previews, {});
    drawPanels(state_, stage_->report(), devices_);
    // A window fits a new text only in the frame after, and the stage learns of new previews then.
    if (texts_ != gui_.seen().texts || previews != state_.ui.previews) {
        texts_ = gui_.seen().texts;
        framesOwed_ = std::max(framesOwed_, 2);
    }
    Gui::endFrame();
}

void Viewer::drawStage(bool whole) {
    const Path path = state_.comparison.measuring().value_or(state_.device.path);
    Comparison& comparison = state_.comparison;
    try {
        const auto timedFrames = stage_->draw(state_, path, whole);
        comparison.noteFrame(state_.ui.picture().size, stage_->sceneNumber(), state_.now);
        for (const auto& [timedPath, cost] : timedFrames) {
            const bool wasMeasuring = comparison.measuring().has_value();
            comparison.record(timedPath, cost);
            if (wasMeasuring && comparison.result()) {
                state_.notices.report(comparison.result()->text());
            }
            // Counted from the start of the first, which leaves out the building of the kernels.
            const double sinceLast = sinceWholeFrame_.lap();
            wholeFrameSeconds_ += wholeFrames_++ == 0 ? cost.total() : sinceLast;
        }
        if (!whole) {
            fillInComparison(state_, *stage_, options_.path, inMotion());
        }
        framesSinceRebuild_ += framesSinceRebuild_ < framesToTrustDevice ? 1 : 0;
    } catch (const SharingError& error) {
        recoverFrom(error, path, options_.path != Path::ZeroCopy);
    } catch (const cl::Error& error) {
        recoverFrom(error, path, false);
    }
}

void Viewer::recoverFrom(const cl::Error& error, Path path, bool giveUpSharing) {
    const Device device = stage_->device();
    if (giveUpSharing) {
        stage_.reset();
        useLink({Compute(device), fmt::format("Sharing broke down: {}.", describe(error))});
    } else if (std::exchange(framesSinceRebuild_, 0) < framesToTrustDevice) {
        throw error;
    } else {
        state_.notices.alarm(
            fmt::format("Starting {} again, since {}.", device.name, describe(error)));
        useDevice({device});
    }
    if (path == Path::ZeroCopy && !state_.device.whyNotShared.empty()) {
        requireWantedPath();
        state_.notices.alarm("Carrying on with readback. " + state_.device.whyNotShared);
    } else {
        state_.device.path = path;
    }
}

void Viewer::requireWantedPath() const {
    if (!state_.device.whyNotShared.empty() && options_.path == Path::ZeroCopy) {
        throw std::runtime_error("zero-copy cannot run. " + state_.device.whyNotShared);
    }
}

void Viewer::useDevice(const std::vector<Device>& candidates) {
    stage_.reset();
    useLink(linkBestDevice(candidates));
}

void Viewer::useLink(const Link& link) {
    stage_.emplace(link.compute, Window::screenPeriod());
    state_.device.index = link.compute.device().index;
    state_.motion.hasDouble = link.compute.device().hasDouble;
    state_.document.formulas.retryWorking();
    state_.device.whyNotShared = link.whyNotShared;
    state_.device.advice = link.advice;
    state_.device.path = link.shares() ? options_.path.value_or(Path::ZeroCopy) : Path::Readback;
    state_.comparison.forget();
}

std::string Viewer::screenshot(const ShutdownGuard& guard) {
    drawFrame(false);
    for (int frame = 0; frame < framesPerEvent;
         frame += static_cast<int>(stage_->finished() && !fileJobs_.underWay())) {
        guard.check();
        const bool hasNews = woken_.exchange(false) || stage_->hasNews() || stage_->finished();
        window_.takeEvents(hasNews ? Seconds() : progressWait);
        runFileJobs();
        drawFrame(false);
    }
    // Pixels of a window that something covers are undefined, so the last frame goes off screen.
    const OffscreenTarget target(state_.ui.frame);
    drawFrame(false);
    return readFramebuffer(state_.ui.frame);
}

double Viewer::framesPerSecond() const {
    return wholeFrames_ > 0 ? wholeFrames_ / wholeFrameSeconds_ : 0;
}

bool Viewer::inMotion() const {
    if (state_.ui.presentation) {
        return state_.ui.presentation->playing();
    }
    return options_.frames > 0 || state_.motion.active() || state_.films.recordedSeconds() ||
           input_.inGesture() || state_.comparison.measuring();
}

bool Viewer::busy() {
    return inMotion() || state_.searching() || !wasFinished_ || !stage_->finished();
}

bool Viewer::needsFrame() {
    return framesOwed_ > 0 || inMotion() || stage_->hasNews() ||
           (sinceDrawing_.seconds() >= progressWait.count() && busy());
}

}  // namespace juliascope
