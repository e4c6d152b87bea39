#pragma once

#include <future>
#include <stop_token>
#include <thread>
#include <utility>

#include "base/clock.hpp"
#include "base/errors.hpp"

namespace juliascope {

/// Work on a thread of its own. Destruction asks it to stop, and waits until it has.
template <typename Result>
class Task {
public:
    /// `work` takes a std::stop_token.
    template <typename Work>
    explicit Task(Work work) {
        std::packaged_task<Result(std::stop_token)> task(std::move(work));
        result_ = task.get_future();
        thread_ = std::jthread(std::move(task));
    }

    /// Whether the work has ended, after waiting for that at most `patience`.
    [[nodiscard]] bool ready(Seconds patience = {}) const {
        return result_.wait_for(patience) == std::future_status::ready;
    }

    /// Waits for the result, or throws what the work threw. Call it once.
    Result take() { return result_.get(); }

    void cancel() { thread_.request_stop(); }

private:
    std::future<Result> result_;
    std::jthread thread_;
};

inline void throwIfCancelled(const std::stop_token& stop) {
    if (stop.stop_requested()) {
        throw Cancelled();
    }
}

}  // namespace juliascope
