#include "viewer/viewer.hpp"

#include "base/errors.hpp"
#include "viewer/painters/comparison_filler.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/startup.hpp"

namespace juliascope {
namespace {

/// How often a window with nothing to do looks for interrupts and ages its notices.
constexpr Seconds idleWait(0.2);

/// Background work wakes the window when it has a result. Meanwhile its progress shows this often.
constexpr Seconds progressWait(0.1);

/// ImGui takes a few frames to react to an event and lay itself out.
constexpr int framesPerEvent = 3;

}  // namespace

Viewer::Viewer(const Scene& scene, ViewerOptions options)
    : options_(std::move(options)), state_(scene), latestScene_(scene) {
    applyOptions(options_, state_, workspaces_);
    if (!options_.inspectionFile.empty()) {
        inspection_.emplace(options_.inspectionFile);
    }
    showWindow();
    if (options_.dive) {
        perform(state_, Action::Dive);
    }
}

void Viewer::showWindow() {
    Layout& layout = state_.ui.layout;
    fitWindow(layout, state_.document.scene().size, options_.fitToScreen);
    const Size size = layout.window.size;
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
    return fileJobs_.run(device_.stage().device(), device_.forExports());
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
    state_.motion.paceBy(device_.stage().blur());
    state_.motion.isHeldUp = device_.stage().isHeldUp();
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
    device_.followChoice();
}

void Viewer::drawFrame(bool whole) {
    drawnRevision_ = state_.document.revision();
    drawStage(whole);
    // After frames that were timed, the picture has to be refined again.
    framesOwed_ = whole ? framesPerEvent : framesOwed_;
    wasFinished_ = device_.stage().finished();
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
    drawPanels(state_, device_.stage().report(), device_.all());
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
    device_.drawOrRecover(path, [&] {
        const auto timedFrames = device_.stage().draw(state_, path, whole);
        comparison.noteFrame(state_.ui.picture().size, device_.stage().sceneNumber(), state_.now);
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
            fillInComparison(state_, device_.stage(), options_.path, inMotion());
        }
    });
}

std::string Viewer::screenshot(const ShutdownGuard& guard) {
    drawFrame(false);
    for (int frame = 0; frame < framesPerEvent;
         frame += static_cast<int>(device_.stage().finished() && !fileJobs_.underWay())) {
        guard.check();
        const bool hasNews =
            woken_.exchange(false) || device_.stage().hasNews() || device_.stage().finished();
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
    return inMotion() || state_.searching() || !wasFinished_ || !device_.stage().finished();
}

bool Viewer::needsFrame() {
    return framesOwed_ > 0 || inMotion() || device_.stage().hasNews() ||
           (sinceDrawing_.seconds() >= progressWait.count() && busy());
}

}  // namespace juliascope
