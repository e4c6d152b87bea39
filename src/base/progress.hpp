#pragma once

#include <functional>

#include "base/clock.hpp"

namespace juliascope {

/// Receives the share of a job that is done, every so often. It may throw to call the job off.
using ProgressReport = std::function<void(double)>;

inline void ignoreProgress(double /*share*/) {}

/// Reports a part of a job, from the share `from` to the share `to`, as progress of the whole.
inline ProgressReport partOf(const ProgressReport& report, double from, double to) {
    return [&report, from, to](double share) { report(from + share * (to - from)); };
}

/// Calls `report` once in many steps of a long loop, so that the loop can be called off.
inline void reportSometimes(const ProgressReport& report, int step, double share) {
    if (step % 128 == 0) {
        report(share);
    }
}

/// Waits for work in the background. `ready` takes the time for which it may wait itself.
template <typename Ready>
void waitUntil(Ready ready, const ProgressReport& report) {
    while (!ready(Seconds(0.02))) {
        report(0);
    }
}

}  // namespace juliascope
