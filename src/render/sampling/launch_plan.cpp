#include "render/sampling/launch_plan.hpp"

#include <algorithm>

namespace juliascope {
namespace {

/// The time of a step, in those of the device's tuned kernel.
double stepCost(const Variant& variant, bool onCpu) {
    const double scalarPenalty = onCpu && variant.lanes == 1 ? 8 : 1;
    const double visits = 3 * std::max(variant.measures.visitors() - 1, 0) * scalarPenalty;
    switch (variant.iteration) {
        case Iteration::Blocks:
        case Iteration::Vectors: return scalarPenalty;
        case Iteration::Textbook: return 2 * scalarPenalty;
        case Iteration::Traced: return 6 * scalarPenalty + visits;
        case Iteration::Deep: return DeepKernel::stepCost(variant.lanes, onCpu) + visits;
        // A formula may call sin and exp, and most GPUs are slow in double.
        case Iteration::Formula:
            return variant.measures.distance || variant.measures.slope ? 256 : 64;
    }
    return 1;
}

}  // namespace

double stepsPerSecond(const Device& device, const Variant& variant) {
    // A core with 256-bit vectors does about 2 steps a cycle, and the smallest thing that a GPU
    // calls a compute unit does as many. Large GPUs do 16 times that, and merely finish early.
    const double cycles = device.computeUnits * 1e6 * std::clamp(device.megahertz, 1000, 3000);
    const double products = variant.power.degree - 1;
    return (device.isCpu ? 1.5 : 4) * cycles / (products * stepCost(variant, device.isCpu));
}

LaunchBudget LaunchBudget::estimate(const Device& device, const Variant& variant,
                                    Seconds launchTime) {
    const auto memory = device.handle.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>();
    return {
        .steps = stepsPerSecond(device, variant) * launchTime.count(),
        .firstSlice = 1024,
        // llvmpipe silently leaves any loop after 65,535 rounds.
        .longestSlice = device.isCpu ? 1 << 14 : 1 << 17,
        .points = static_cast<int>(std::min<std::size_t>(memory / 8 / variant.savedBytes(),
                                                         device.isCpu ? 1 << 19 : 1 << 22)),
    };
}

double LaunchPlan::progress() const {
    if (finished()) {
        return 1;
    }
    const double left = paused_ * (1 - std::min(batchSteps_ / limit_, 1.0));
    return (done_ + (paused_ > 0 ? batch_ - left : 0)) / points_;
}

kernel::LaunchParams LaunchPlan::next(const LaunchBudget& budget) {
    const auto slice = [&](int points, double longest) {
        return static_cast<int>(
            std::max<double>(std::min(budget.steps / points, longest), kernel::BLOCK_STEPS));
    };
    if (paused_ > 0) {
        // Each round has four times the steps behind it, and packs the points that are left anew.
        const int steps = slice(paused_, std::min<double>(3 * batchSteps_, budget.longestSlice));
        batchSteps_ += steps;
        return {done_, paused_, steps, 1, 1};
    }
    // So few points gain nothing from being packed anew.
    const bool few = points_ <= 4 * leastBatch;
    const int steps =
        few ? slice(points_, budget.longestSlice) : slice(leastBatch, budget.firstSlice);
    const bool mayPause = limit_ > steps;
    double points = budget.steps / std::min(steps, limit_);
    if (mayPause) {
        points = std::min<double>(points, budget.points);
    }
    const auto patches = static_cast<int>(std::clamp<double>(points / leastBatch, 1, 1 << 22));
    batch_ = few ? points_ : std::min(patches * leastBatch, points_ - done_);
    batchSteps_ = steps;
    // Without pauses only the limit ends an orbit, however a kernel counts its steps.
    return {done_, batch_, mayPause ? steps : maxIterations, static_cast<int>(mayPause), 0};
}

void LaunchPlan::completed(int pausedPoints) {
    paused_ = pausedPoints;
    if (paused_ == 0) {
        done_ += batch_;
    }
}

}  // namespace juliascope
