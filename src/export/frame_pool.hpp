#pragma once

#include <deque>

#include "render/renderer.hpp"

namespace juliascope {

/// Draws several frames at once. Each slot has a queue of its own on one device, so one frame is
/// drawn while another is read back and a third is compressed.
class FramePool {
public:
    /// Returns the frame's bytes, if the caller wants them. `slot` counts from 0.
    using Work = std::function<std::string(int frame, std::size_t slot, Renderer& renderer,
                                           const ProgressReport& report)>;

    /// As many slots as the cores and the memory allow, for frames of this size. They have the
    /// `model`'s device and options, and share its memory.
    FramePool(const Renderer& model, Size frame);

    [[nodiscard]] std::size_t size() const { return slots_.size(); }

    /// `take` and `report` are called on this thread, the frames in order.
    void run(int frames, const Work& work, const std::function<void(std::string)>& take,
             const ProgressReport& report);

private:
    struct Slot {
        Slot(const Renderer& model, double memoryShare)
            : programs(model.compute().withOwnQueue(memoryShare)),
              renderer(programs, model.options().forAnotherThread()) {}

        ProgramLibrary programs;
        Renderer renderer;
    };

    std::deque<Slot> slots_;
};

}  // namespace juliascope
