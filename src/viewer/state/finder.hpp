#pragma once

#include <atomic>
#include <functional>
#include <string>

#include "base/progress.hpp"
#include "base/task.hpp"

namespace juliascope {

struct ViewerState;

/// One search in the parameter plane at a time, on a thread of its own.
class Finder {
public:
    /// What to do with the result, on the window's thread.
    using Conclusion = std::function<void(ViewerState&)>;
    using Search = std::function<Conclusion(const ProgressReport&)>;

    /// It takes the place of the one under way.
    void start(std::string name, Search search) {
        cancel();
        name_ = std::move(name);
        share_ = 0;
        age_.lap();
        task_.emplace([this, search = std::move(search)](const std::stop_token& stop) {
            return search([&](double share) {
                throwIfCancelled(stop);
                share_ = share;
            });
        });
    }
    void cancel() { task_.reset(); }

    /// Empty until the search has ended.
    Conclusion take() {
        return task_ && task_->ready() ? std::exchange(task_, std::nullopt)->take() : nullptr;
    }

    [[nodiscard]] bool busy() const { return task_.has_value(); }
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] double share() const { return share_; }
    [[nodiscard]] double seconds() const { return age_.seconds(); }

private:
    std::string name_;
    std::atomic<double> share_ = 0;
    Stopwatch age_;
    std::optional<Task<Conclusion>> task_;  // Last, so that it ends first.
};

}  // namespace juliascope
