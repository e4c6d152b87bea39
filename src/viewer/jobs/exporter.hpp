#pragma once

#include <deque>
#include <functional>

#include "base/task.hpp"
#include "render/tiled_picture.hpp"
#include "viewer/jobs/destination.hpp"
#include "viewer/state/state.hpp"

namespace juliascope {

/// Saves pictures and videos in the background, one after the other. Each job has an OpenCL context
/// of its own, so the window's is not held up.
class Exporter {
public:
    /// It holds all that it draws, as that was when it was made.
    struct Job {
        std::string name;
        /// Returns the file or the folder that it wrote.
        std::function<fs::path(const Destination&, Renderer&, const ProgressReport&)> write;
        Destination destination;  ///< At first, a new file in the current folder.
    };

    /// What a picture would show, and the levels that a PNG of it would have.
    static Shot shotOf(const ViewerState& state);
    static PixelFormat formatOf(const ViewerState& state);

    /// The destination's extension decides the format.
    static Job picture(const ViewerState& state);
    /// The destination's extension decides the format. With none of a video's, it is a new folder
    /// of PNGs.
    static Job video(const ViewerState& state);

    void add(Job job) { jobs_.push_back(std::move(job)); }
    /// The job under way leaves no file, and those behind it are dropped.
    void cancel();

    /// Starts the next job on `device` when it can, and reports in `state`. True if there is news.
    bool update(ViewerState& state, const Device& device);

private:
    void report(ViewerState& state);

    std::deque<Job> jobs_;  // The first is under way.
    std::optional<Task<fs::path>> task_;
    Stopwatch sinceStart_;
};

}  // namespace juliascope
