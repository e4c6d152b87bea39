#pragma once

#include <condition_variable>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <utility>
#include <vector>

#include "base/clock.hpp"
#include "base/errors.hpp"

namespace juliascope {

/// A thread that does the latest job it was given, and delivers results as it goes. A job ends
/// early by throwing Cancelled. Destruction waits until the job under way has ended.
template <typename Job, typename Result>
class Worker {
public:
    explicit Worker(std::function<void(const Job&)> work)
        : work_(std::move(work)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

    /// It takes the place of any job that has not begun.
    void post(Job job) {
        const std::scoped_lock lock(mutex_);
        next_ = std::move(job);
        changed_.notify_all();
    }

    /// What has been delivered, after waiting for the first of it at most `patience`. Throws what a
    /// job threw.
    std::vector<Result> take(Seconds patience = {}) {
        std::unique_lock lock(mutex_);
        if (patience > Seconds()) {
            changed_.wait_for(lock, patience, [&] { return holdsNews() || !(working_ || next_); });
        }
        if (failure_) {
            std::rethrow_exception(std::exchange(failure_, nullptr));
        }
        return std::exchange(results_, {});
    }

    [[nodiscard]] bool hasNews() const {
        const std::scoped_lock lock(mutex_);
        return holdsNews();
    }

    /// Whether every job has ended, and all that they delivered has been taken.
    [[nodiscard]] bool idle() const {
        const std::scoped_lock lock(mutex_);
        return !working_ && !next_ && !holdsNews();
    }

    // The rest is for the job.

    void deliver(Result result) {
        const std::scoped_lock lock(mutex_);
        results_.push_back(std::move(result));
        changed_.notify_all();
    }

    /// Throws Cancelled if the worker is being destroyed, or if a job is waiting for which
    /// `outranks` is true.
    template <typename Outranks>
    void yieldIf(Outranks outranks) const {
        const std::scoped_lock lock(mutex_);
        if (stop_.stop_requested() || (next_ && outranks(*next_))) {
            throw Cancelled();
        }
    }

    /// The same for any job that is waiting, or that comes within `patience`.
    void yield(Seconds patience = {}) const {
        std::unique_lock lock(mutex_);
        if (changed_.wait_for(lock, stop_, patience, [&] { return next_.has_value(); }) ||
            stop_.stop_requested()) {
            throw Cancelled();
        }
    }

private:
    [[nodiscard]] bool holdsNews() const { return !results_.empty() || failure_; }

    void run(const std::stop_token& stop) {
        std::unique_lock lock(mutex_);
        stop_ = stop;
        while (changed_.wait(lock, stop, [&] { return next_.has_value(); }) &&
               !stop.stop_requested()) {
            const Job job = *std::exchange(next_, std::nullopt);
            working_ = true;
            lock.unlock();
            const std::exception_ptr failure = attempt(job);
            lock.lock();
            failure_ = failure_ ? failure_ : failure;
            working_ = false;
            changed_.notify_all();
        }
    }

    std::exception_ptr attempt(const Job& job) try {
        work_(job);
        return nullptr;
    } catch (const Cancelled&) {
        return nullptr;
    } catch (const std::exception&) {
        return std::current_exception();
    }

    std::function<void(const Job&)> work_;
    mutable std::mutex mutex_;  // For all that follows.
    mutable std::condition_variable_any changed_;
    std::stop_token stop_;
    std::optional<Job> next_;
    bool working_ = false;
    std::vector<Result> results_;
    std::exception_ptr failure_;
    std::jthread thread_;  // Last, so that it ends first.
};

}  // namespace juliascope
