#pragma once

#include <optional>
#include <vector>

#include "display/link.hpp"
#include "viewer/options.hpp"
#include "viewer/painters/stage.hpp"

namespace juliascope {

/// The OpenCL device that draws the window, with the stage that is built on it. It chooses the
/// first device, switches to another, and starts again after a fault.
class ActiveDevice {
public:
    /// The window's OpenGL context must be current. Throws if no device can take the wanted path.
    ActiveDevice(ViewerState& state, const ViewerOptions& options);

    [[nodiscard]] Stage& stage() { return *stage_; }
    [[nodiscard]] const std::vector<Device>& all() const { return devices_; }
    /// The one that the user has chosen, or else the fastest that `--device` allows.
    [[nodiscard]] const Device& forExports() const;

    /// Switches if the user has chosen another device.
    void followChoice();
    /// Calls `draw`, which draws one frame on `path`. If the device fails in it, this carries on
    /// with readback or with a new context, and throws only if that has just been tried.
    void drawOrRecover(Path path, const std::function<void()>& draw);

private:
    void use(const std::vector<Device>& candidates);
    void useLink(const Link& link);
    void recoverFrom(const cl::Error& error, Path path, bool giveUpSharing);
    void requireWantedPath() const;

    /// A device that fails again sooner than this after a rebuild is given up.
    static constexpr int framesToTrustDevice = 300;

    ViewerState& state_;
    std::optional<Path> wantedPath_;
    std::vector<Device> devices_ = candidateDevices("");
    Device fastestAllowed_;
    std::optional<Stage> stage_;
    int framesSinceRebuild_ = framesToTrustDevice;
};

}  // namespace juliascope
