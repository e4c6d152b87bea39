#pragma once

#include <atomic>
#include <deque>
#include <functional>

#include "base/task.hpp"
#include "render/tiled_picture.hpp"
#include "viewer/state/state.hpp"

namespace juliascope {

/// Saves pictures and videos in the background, one after the other, into the current folder. It
/// never replaces a file. Each job has an OpenCL context of its own, so the window's is not held
/// up.
class Exporter {
public:
    void addPicture(const ViewerState& state);
    void addVideo(const ViewerState& state);
    /// The job under way leaves no file, and those behind it are dropped.
    void cancel();

    /// Starts the next job on `device` when it can, and reports in `state`. True if there is news.
    bool update(ViewerState& state, const Device& device);

private:
    struct Written {
        fs::path path;
        bool precise = true;
    };
    struct Job {
        std::string name;
        std::function<Written(Renderer&, const ProgressReport&)> write;
    };

    void report(ViewerState& state);

    std::deque<Job> jobs_;  // The first is under way.
    std::atomic<double> share_ = 0;
    std::optional<Task<Written>> task_;
};

}  // namespace juliascope
