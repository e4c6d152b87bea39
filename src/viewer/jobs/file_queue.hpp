#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "base/task.hpp"

namespace juliascope {

/// Reads and writes files on another thread, in the order in which that was asked for.
class FileQueue {
public:
    /// A job runs on the other thread, and returns what the window's thread should do with the
    /// result.
    using Conclusion = std::function<void()>;
    using Job = std::function<Conclusion()>;

    void add(Job job) { jobs_.push_back(std::move(job)); }
    [[nodiscard]] bool empty() const { return jobs_.empty(); }

    /// Starts the next job, and concludes it if it ends within `patience`. True if one has ended.
    /// Throws what the job or its conclusion threw.
    bool advance(Seconds patience = {});

private:
    std::deque<Job> jobs_;
    std::optional<Task<Conclusion>> running_;
};

}  // namespace juliascope
