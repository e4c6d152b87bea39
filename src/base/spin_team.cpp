#include "base/spin_team.hpp"

#include <algorithm>
#include <thread>

#include "base/clock.hpp"
#include "base/thread_pool.hpp"

namespace juliascope {
namespace {

/// Some tens of microseconds.
constexpr int patientRounds = 1 << 15;

}  // namespace

SpinTeam::SpinTeam(int parts, std::function<void(int)> job) : parts_(parts), job_(std::move(job)) {
    const int threads = std::min(parts, static_cast<int>(std::thread::hardware_concurrency()));
    for (int helper = 1; helper < threads; ++helper) {
        helpers_.push_back(ThreadPool::shared().run([this] { help(); }));
    }
}

SpinTeam::~SpinTeam() {
    isOver_ = true;
    for (const std::future<void>& helper : helpers_) {
        helper.wait();
    }
}

void SpinTeam::run() {
    unfinished_ = parts_;
    unclaimed_ = parts_;
    while (takePart()) {
    }
    for (int round = 0; unfinished_ > 0; round += round < patientRounds ? 1 : 0) {
        if (round == patientRounds) {
            std::this_thread::yield();
        }
    }
}

bool SpinTeam::takePart() {
    for (int left = unclaimed_; left > 0;) {
        if (unclaimed_.compare_exchange_weak(left, left - 1)) {
            job_(left - 1);
            --unfinished_;
            return true;
        }
    }
    return false;
}

void SpinTeam::help() {
    constexpr Seconds nap(0.0005);
    for (int idleRounds = 0; !isOver_;) {
        idleRounds = takePart() ? 0 : std::min(idleRounds + 1, 4 * patientRounds);
        if (idleRounds == 4 * patientRounds) {
            std::this_thread::sleep_for(nap);
        }
    }
}

}  // namespace juliascope
