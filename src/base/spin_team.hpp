#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <vector>

namespace juliascope {

/// Shares a job of a few microseconds among threads, again and again. To wake a thread would take
/// longer than that, so the helpers spin. The caller takes any part that no helper has begun, and
/// so loses little when the cores are busy with other work.
class SpinTeam {
public:
    /// `job` is called with each number below `parts`, and must not throw.
    SpinTeam(int parts, std::function<void(int)> job);
    SpinTeam(const SpinTeam&) = delete;
    SpinTeam& operator=(const SpinTeam&) = delete;
    ~SpinTeam();

    /// Returns when all parts are done.
    void run();

private:
    bool takePart();
    void help();

    int parts_;
    std::function<void(int)> job_;
    std::atomic<int> unclaimed_ = 0;
    std::atomic<int> unfinished_ = 0;
    std::atomic<bool> isOver_ = false;
    std::vector<std::future<void>> helpers_;
};

}  // namespace juliascope
