#pragma once

#include <atomic>
#include <thread>
#include <vector>

#include "base/task.hpp"

namespace juliascope {

/// The results of `work(index, report)` for each index below `count`, in that order. One core is
/// left for the rest of the program, unless there are only two.
template <typename Work>
auto inParallel(int count, const ProgressReport& report, Work work) {
    std::vector<std::invoke_result_t<Work, int, const ProgressReport&>> results(count);
    std::atomic<int> next = 0;
    std::atomic<int> done = 0;
    const int threads = std::max(static_cast<int>(std::thread::hardware_concurrency()) - 1, 2);
    std::vector<Task<bool>> tasks;
    tasks.reserve(threads);
    for (int thread = 0; thread < std::min(threads, count); ++thread) {
        tasks.emplace_back([&](const ProgressReport& own) {
            for (int index = next++; index < count; index = next++, ++done) {
                results[index] = work(index, own);
            }
            return true;
        });
    }
    for (Task<bool>& task : tasks) {
        while (!task.ready(Seconds(0.02))) {
            report(static_cast<double>(done) / count);
        }
        task.take();
    }
    tasks.clear();
    return results;
}

}  // namespace juliascope
