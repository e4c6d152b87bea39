#include "viewer/active_device.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"
#include "display/window.hpp"

namespace juliascope {

ActiveDevice::ActiveDevice(ViewerState& state, const ViewerOptions& options)
    : state_(state),
      wantedPath_(options.path),
      fastestAllowed_(candidateDevices(options.device).front()) {
    state_.notices.echo = options.warn;
    try {
        use(candidateDevices(options.device));
    } catch (const cl::Error& error) {
        state_.notices.alarm(fmt::format("Starting the device again, since {}.", describe(error)));
        use(candidateDevices(options.device));
    }
    requireWantedPath();
    if (!state_.device.whyNotShared.empty() && !wantedPath_) {
        options.warn("using readback. " + state_.device.whyNotShared);
    }
    if (!state_.device.advice.empty()) {
        state_.notices.alarm(state_.device.advice);
    }
}

const Device& ActiveDevice::forExports() const {
    return state_.device.byUser ? stage_->device() : fastestAllowed_;
}

void ActiveDevice::followChoice() {
    const Device before = stage_->device();
    if (state_.device.index == before.index) {
        return;
    }
    try {
        use({*std::ranges::find(devices_, state_.device.index, &Device::index)});
    } catch (const cl::Error& error) {
        state_.notices.warn(fmt::format("That device cannot be used: {}.", describe(error)));
        use({before});
    }
}

void ActiveDevice::drawOrRecover(Path path, const std::function<void()>& draw) {
    try {
        draw();
        framesSinceRebuild_ += framesSinceRebuild_ < framesToTrustDevice ? 1 : 0;
    } catch (const SharingError& error) {
        recoverFrom(error, path, wantedPath_ != Path::ZeroCopy);
    } catch (const cl::Error& error) {
        recoverFrom(error, path, false);
    }
}

void ActiveDevice::recoverFrom(const cl::Error& error, Path path, bool giveUpSharing) {
    const Device device = stage_->device();
    if (giveUpSharing) {
        stage_.reset();
        useLink({Compute(device), fmt::format("Sharing broke down: {}.", describe(error))});
    } else if (std::exchange(framesSinceRebuild_, 0) < framesToTrustDevice) {
        throw error;
    } else {
        state_.notices.alarm(
            fmt::format("Starting {} again, since {}.", device.name, describe(error)));
        use({device});
    }
    if (path == Path::ZeroCopy && !state_.device.whyNotShared.empty()) {
        requireWantedPath();
        state_.notices.alarm("Carrying on with readback. " + state_.device.whyNotShared);
    } else {
        state_.device.path = path;
    }
}

void ActiveDevice::requireWantedPath() const {
    if (!state_.device.whyNotShared.empty() && wantedPath_ == Path::ZeroCopy) {
        throw std::runtime_error("zero-copy cannot run. " + state_.device.whyNotShared);
    }
}

void ActiveDevice::use(const std::vector<Device>& candidates) {
    stage_.reset();
    useLink(linkBestDevice(candidates));
}

void ActiveDevice::useLink(const Link& link) {
    stage_.emplace(link.compute, Window::screenPeriod());
    state_.device.index = link.compute.device().index;
    state_.motion.hasDouble = link.compute.device().hasDouble;
    state_.document.formulas.retryWorking();
    state_.device.whyNotShared = link.whyNotShared;
    state_.device.advice = link.advice;
    state_.device.path = link.shares() ? wantedPath_.value_or(Path::ZeroCopy) : Path::Readback;
    state_.comparison.forget();
}

}  // namespace juliascope
