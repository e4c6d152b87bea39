#include "viewer/viewer.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"

#include "viewer/panels/panels.hpp"

namespace juliascope {
namespace {

/// How often a window with nothing to do looks for interrupts and ages its notices.
constexpr Seconds idleWait(0.1);

/// ImGui takes a few frames to react to an event and lay itself out.
constexpr int framesPerEvent = 3;

Size fittedToScreen(Size size) {
    const Size screen = Window::screenSize();
    const double scale =
        std::min({1.0, 0.85 * screen.width / size.width, 0.85 * screen.height / size.height});
    return {std::max(static_cast<int>(size.width * scale), 1),
            std::max(static_cast<int>(size.height * scale), 1)};
}

}  // namespace

Viewer::Viewer(const Scene& scene, ViewerOptions options)
    : options_(std::move(options)), state_(scene), devices_(candidateDevices("")) {
    try {
        useDevice(candidateDevices(options_.device));
    } catch (const cl::Error& error) {
        say(fmt::format("Starting the device again, since {}.", describe(error)));
        useDevice(candidateDevices(options_.device));
    }
    requireWantedPath();
    if (!state_.whyNotShared.empty() && !options_.path) {
        options_.warn("using readback. " + state_.whyNotShared);
    }
    state_.formulaFile = {options_.formulaFile};
    state_.fullscreen = options_.fullscreen;
    state_.vsync = options_.vsync;
    state_.showOverlays = options_.overlays;
    state_.motion.animate = options_.animate;
    state_.motion.follow = options_.follow;

    const Size size = options_.fitToScreen ? fittedToScreen(scene.size) : scene.size;
    checkTextureSize(size);
    window_.show(size);
    state_.scene.size = size;
    state_.enforceLimits();
    // The panels find their places, so that the first click knows whether it hit one.
    for (int frame = 0; frame < framesPerEvent; ++frame) {
        drawOverlays();
    }
    if (options_.dive) {
        state_.perform(Action::Dive);
    }
}

void Viewer::run(const Interrupts& interrupts) {
    const bool counting = options_.frames > 0;
    while (!counting || wholeFrames_ < options_.frames) {
        const bool visible = takeInput();

        // A frame after a long pause must not make up for it with a leap.
        advanceState(std::min(sinceFrame_.lap(), 0.25));
        if (state_.quitting() || interrupts.pending()) {
            break;
        }
        syncWindow();
        if (visible && (busy() || framesOwed_ > 0)) {
            drawFrame(counting || state_.comparison.measuring());
            window_.swapBuffers();
            framesOwed_ = std::max(framesOwed_ - 1, 0);
        }
    }
    state_.motion.settle(state_.scene, state_.notices);
}

bool Viewer::takeInput() {
    const bool resting = window_.size().area() == 0 || (!busy() && framesOwed_ == 0);
    const std::vector<Event> events = window_.takeEvents(resting ? idleWait : Seconds(0));
    if (resting && !events.empty()) {
        sinceFrame_.lap();
    }
    const Size size = window_.size();
    if (size.area() > 0 && size != state_.scene.size) {
        state_.scene.size = size;
        state_.comparison.forget();
        framesOwed_ = framesPerEvent;
    }
    for (const Event& event : events) {
        input_.handle(event, gui_.claims());
        framesOwed_ = framesPerEvent;
    }
    return size.area() > 0;
}

void Viewer::advanceState(double seconds) {
    const bool news = errands_.run(stage_->programs());
    input_.advance(seconds);
    if (!state_.comparison.measuring()) {
        state_.motion.advance(state_.scene, seconds, state_.notices);
    }
    state_.enforceLimits();
    if (!input_.inGesture() && !Gui::inGesture() && !state_.motion.active()) {
        state_.history.record(state_.scene);
    }
    const std::size_t notices = state_.notices.all().size();
    state_.notices.age(seconds);
    if (news || state_.notices.all().size() != notices || Gui::inGesture() ||
        !stage_->shows(state_.scene)) {
        framesOwed_ = std::max(framesOwed_, 1);
    }
    if (options_.frames > 0 && !state_.canDraw() && !state_.formulaFile.error.empty()) {
        throw InputError("the formula does not compile:\n" + state_.formulaFile.error);
    }
}

void Viewer::syncWindow() {
    window_.setFullscreen(state_.fullscreen);
    window_.setVsync(state_.vsync && !state_.comparison.measuring());
    if (state_.device != stage_->device().index) {
        switchDevice();
    }
}

void Viewer::switchDevice() {
    const Device before = stage_->device();
    try {
        useDevice({*std::ranges::find(devices_, state_.device, &Device::index)});
    } catch (const cl::Error& error) {
        state_.notices.warn(fmt::format("That device cannot be used: {}.", describe(error)));
        useDevice({before});
    }
}

void Viewer::drawFrame(bool whole) {
    drawStage(whole);
    drawOverlays();
}

void Viewer::drawOverlays() {
    gui_.beginFrame();
    drawPanels(state_, stage_->report(), devices_);
    Gui::endFrame();
}

void Viewer::drawStage(bool whole) {
    const Path path = state_.comparison.measuring().value_or(state_.path);
    try {
        if (const auto cost = stage_->draw(state_, path, whole)) {
            state_.comparison.record(path, *cost);
            // Counted from the start of the first, which leaves out the building of the kernels.
            const double sinceLast = sinceWholeFrame_.lap();
            wholeFrameSeconds_ += wholeFrames_++ == 0 ? cost->total() : sinceLast;
        }
        framesSinceRebuild_ += framesSinceRebuild_ < framesToTrustDevice ? 1 : 0;
    } catch (const cl::Error& error) {
        recoverFrom(error, path);
    }
}

void Viewer::recoverFrom(const cl::Error& error, Path path) {
    const Device device = stage_->device();
    const bool handOverFailed = std::string_view(error.what()).find("GL") != std::string_view::npos;
    if (handOverFailed && options_.path != Path::ZeroCopy) {
        stage_.reset();
        useLink({Compute(device), fmt::format("Sharing broke down: {}.", describe(error))});
    } else if (std::exchange(framesSinceRebuild_, 0) < framesToTrustDevice) {
        throw error;
    } else {
        say(fmt::format("Starting {} again, since {}.", device.name, describe(error)));
        useDevice({device});
    }
    if (path == Path::ZeroCopy && !state_.whyNotShared.empty()) {
        requireWantedPath();
        say("Carrying on with readback. " + state_.whyNotShared);
    } else {
        state_.path = path;
    }
}

void Viewer::requireWantedPath() const {
    if (!state_.whyNotShared.empty() && options_.path == Path::ZeroCopy) {
        throw std::runtime_error("zero-copy cannot run. " + state_.whyNotShared);
    }
}

void Viewer::say(const std::string& message) {
    state_.notices.warn(message);
    options_.warn(message);
}

void Viewer::useDevice(const std::vector<Device>& candidates) {
    stage_.reset();
    useLink(linkBestDevice(candidates));
}

void Viewer::useLink(const Link& link) {
    stage_.emplace(link.compute);
    state_.device = link.compute.device().index;
    state_.motion.hasDouble = link.compute.device().hasDouble();
    state_.formulaFile = {state_.formulaFile.path};  // It may not compile for this device.
    state_.whyNotShared = link.whyNotShared;
    state_.path = link.shares() ? options_.path.value_or(Path::ZeroCopy) : Path::Readback;
    state_.comparison.forget();
}

std::string Viewer::screenshot(const Interrupts& interrupts) {
    for (int frame = 0; frame < framesPerEvent;
         frame += static_cast<int>(stage_->finished() && !state_.formulaFile.onTrial)) {
        interrupts.check();
        window_.takeEvents({});
        errands_.run(stage_->programs());
        drawFrame(false);
    }
    // Pixels of a window that something covers are undefined, so the last frame goes off screen.
    const OffscreenTarget target(state_.scene.size);
    drawFrame(false);
    return readFramebuffer(state_.scene.size);
}

double Viewer::framesPerSecond() const {
    return wholeFrames_ > 0 ? wholeFrames_ / wholeFrameSeconds_ : 0;
}

bool Viewer::busy() {
    return options_.frames > 0 || state_.motion.active() || input_.inGesture() ||
           state_.comparison.measuring() || !stage_->finished();
}

}  // namespace juliascope
