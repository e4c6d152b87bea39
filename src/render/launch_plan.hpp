#pragma once

#include <cstddef>

#include "compute/device.hpp"
#include "kernels/params.h"
#include "render/variant.hpp"

namespace juliascope {

/// What one launch may do, so that it ends in time even if no point escapes. That keeps the window
/// responsive and the driver's watchdog quiet.
struct LaunchBudget {
    double steps = 0;        ///< Of all points together.
    int unbrokenLimit = 0;   ///< Up to this iteration limit, points never pause.
    int firstSlice = 0;      ///< Above it, the steps of a point in its first launch,
    int longestSlice = 0;    ///< and at most in a later one.
    std::size_t points = 0;  ///< The most points that have room to pause, or to leave a sample.

    static constexpr double seconds = 0.03;
    static LaunchBudget estimate(const Device& device, const Variant& variant);
};

/// Cuts one pass into launches. A pass is `units` equal parts, such as rows; a batch of them is
/// launched, and launched again until none of its points is paused.
class LaunchPlan {
public:
    struct Work {
        int units = 0;
        std::size_t pointsInUnit = 0;
        int limit = 0;
        bool needsRoom = false;  ///< Every point needs memory, even if it never pauses.
    };

    LaunchPlan() = default;
    explicit LaunchPlan(Work work) : work_(work) {}

    [[nodiscard]] bool finished() const { return done_ >= work_.units; }
    [[nodiscard]] double progress() const;

    kernel::LaunchParams next(const LaunchBudget& budget);

    /// Reports on the launch that `next` described.
    void completed(std::size_t pausedPoints);

    /// For when the pass turns out shorter than its bound.
    void shorten(int units) { work_.units = std::min(work_.units, units); }

private:
    Work work_;
    int done_ = 0;
    int batch_ = 0;
    double batchSteps_ = 0;
    std::size_t paused_ = 0;
};

}  // namespace juliascope
