#include "render/launch_plan.hpp"

#include <algorithm>

namespace juliascope {
namespace {

/// The time of a step, in those of the device's tuned kernel.
double stepCost(const Variant& variant, bool onCpu) {
    const double scalarPenalty = onCpu && variant.lanes == 1 ? 8 : 1;
    switch (variant.iteration) {
        case Iteration::Blocks:
        case Iteration::Vectors: return scalarPenalty;
        case Iteration::Textbook: return 2 * scalarPenalty;
        case Iteration::Traced: return 6 * scalarPenalty;
        case Iteration::Deep: return DeepKernel::stepCost(variant.lanes, onCpu);
        // A formula may call sin and exp, and most GPUs are slow in double.
        case Iteration::Formula: return 64;
    }
    return 1;
}

}  // namespace

LaunchBudget LaunchBudget::estimate(const Device& device, const Variant& variant) {
    // A core with 256-bit vectors does about 2 steps a cycle, and the smallest thing that a GPU
    // calls a compute unit does as many. Large GPUs do 16 times that, and merely finish early.
    const double cycles = device.computeUnits * 1e6 * std::clamp(device.megahertz, 1000, 3000);
    const double rate = (device.isCpu ? 1.5 : 4) * cycles / stepCost(variant, device.isCpu);
    const bool skips = variant.iteration == Iteration::Deep;
    const auto memory = device.handle.getInfo<CL_DEVICE_MAX_MEM_ALLOC_SIZE>();
    return {
        .steps = rate * seconds,
        .unbrokenLimit = skips ? 1024 : 8192,
        .firstSlice = 1024,
        // llvmpipe silently leaves any loop after 65,535 rounds.
        .longestSlice = device.isCpu ? 1 << 14 : 1 << 17,
        .points = std::min<std::size_t>(memory / 8 / kernel::SAVED_BYTES,
                                        device.isCpu ? 1 << 19 : 1 << 22),
    };
}

double LaunchPlan::progress() const {
    if (finished()) {
        return 1;
    }
    const double ofBatch = paused_ > 0 ? std::min(batchSteps_ / work_.limit, 1.0) : 0;
    return std::min((done_ + batch_ * ofBatch) / work_.units, 1.0);
}

kernel::LaunchParams LaunchPlan::next(const LaunchBudget& budget) {
    const auto pointsInUnit = static_cast<double>(work_.pointsInUnit);
    const auto slice = [&](double points, int longest) {
        return static_cast<int>(std::clamp<double>(budget.steps / points, kernel::BLOCK_STEPS,
                                                   std::max<int>(longest, kernel::BLOCK_STEPS)));
    };
    if (paused_ > 0) {
        const int steps = slice(static_cast<double>(paused_), budget.longestSlice);
        batchSteps_ += steps;
        return {done_, batch_, steps, 1, 1};
    }
    const bool mayPause =
        work_.limit > budget.unbrokenLimit || pointsInUnit * work_.limit > budget.steps;
    const int steps = mayPause ? slice(pointsInUnit, budget.firstSlice) : work_.limit;
    double points = budget.steps / steps;
    if (mayPause || work_.needsRoom) {
        points = std::min(points, static_cast<double>(budget.points));
    }
    batch_ = static_cast<int>(std::clamp<double>(points / pointsInUnit, 1, work_.units - done_));
    batchSteps_ = steps;
    // Without pauses only the limit ends an orbit, however a kernel counts its steps.
    return {done_, batch_, mayPause ? steps : maxIterations, static_cast<int>(mayPause), 0};
}

void LaunchPlan::completed(std::size_t pausedPoints) {
    paused_ = pausedPoints;
    if (paused_ == 0) {
        done_ += batch_;
    }
}

}  // namespace juliascope
