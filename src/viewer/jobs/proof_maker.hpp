#pragma once

#include "base/task.hpp"
#include "render/tiled_picture.hpp"
#include "viewer/state/state.hpp"

namespace juliascope {

/// Fills in the state's Proof while that shows, on the device and in the way of an export.
class ProofMaker {
public:
    /// True if there is news.
    bool update(ViewerState& state, const Device& device);
    [[nodiscard]] bool underWay() const { return drawing_ || timing_; }

private:
    struct Studio {
        explicit Studio(const Device& device)
            : programs(Compute(device).withOwnQueue(MemoryBudget::exportShare)) {}
        ProgramLibrary programs;
        Renderer renderer{programs, RenderOptions::besideWindow()};
    };

    void start(ViewerState& state, const Device& device);
    bool takeResults(Proof& proof);

    std::optional<Scene> scene_;
    Rect part_;
    PixelFormat format_ = PixelFormat::Rgb8;  // Of the export that was timed.
    std::optional<Studio> studio_;  // Only one task at a time uses it, and the first makes it.
    std::optional<Task<RgbPicture>> drawing_;
    std::optional<Task<Seconds>> timing_;
};

}  // namespace juliascope
