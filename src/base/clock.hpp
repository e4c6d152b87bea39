#pragma once

#include <chrono>

namespace juliascope {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

class Stopwatch {
public:
    [[nodiscard]] double seconds() const { return Seconds(Clock::now() - start_).count(); }

    /// Returns the time so far and starts again.
    double lap() {
        const auto previous = start_;
        start_ = Clock::now();
        return Seconds(start_ - previous).count();
    }

private:
    Clock::time_point start_ = Clock::now();
};

}  // namespace juliascope
