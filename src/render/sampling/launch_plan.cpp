#include "render/sampling/launch_plan.hpp"

#include <algorithm>
#include <bit>

namespace juliascope {
namespace {

/// The time of a step, in those of the device's tuned kernel.
double stepCost(const Variant& variant, bool onCpu) {
    const double scalarPenalty = onCpu && variant.lanes == 1 ? 8 : 1;
    const double visits = 3 * std::max(variant.measures.accumulators() - 1, 0) * scalarPenalty;
    switch (variant.iteration) {
        case Iteration::Blocks:
        case Iteration::Vectors: return scalarPenalty;
        case Iteration::Textbook: return 2 * scalarPenalty;
        case Iteration::Traced: return 6 * scalarPenalty + visits;
        case Iteration::DeepPower: return DeepKernel::stepCost(variant.lanes, onCpu) + visits;
        // Few of its steps are careful ones, but each of those costs as much as many.
        case Iteration::DeepFormula:
            return DeepKernel::stepCost(variant.lanes, onCpu) + variant.formula->cost / 2.0 +
                   visits;
        // A derivative takes two more steps, or four where it is estimated.
        case Iteration::Formula:
            return variant.formula->cost / 4.0 * (onCpu && variant.lanes == 1 ? 4 : 1) *
                       (variant.measures.distance || variant.measures.slope ? 4 : 1) +
                   visits;
    }
    return 1;
}

}  // namespace

double stepsPerSecond(const Compute& compute, const Variant& variant) {
    const Device& device = compute.device();
    // A core with 256-bit vectors does about 2 steps a cycle. A GPU needs 4 multiply-adds for one,
    // and is trusted with an eighth of its peak.
    const double cycles = device.computeUnits * 1e6 * std::clamp(device.megahertz, 1000, 3000);
    const double tuned = device.isCpu ? 1.5 * cycles : compute.speed(variant.precision) / 32;
    const double products = variant.power.degree - 1;
    return tuned / (products * stepCost(variant, device.isCpu));
}

LaunchBudget LaunchBudget::estimate(const Compute& compute, const Variant& variant,
                                    Seconds launchTime) {
    const Device& device = compute.device();
    const double steps = stepsPerSecond(compute, variant) * launchTime.count();
    // A few points take a GPU as long as enough to fill it, and a few steps as long as the launch
    // itself. llvmpipe silently leaves any loop after 65,535 rounds.
    const double filling = 128.0 * device.computeUnits;
    const int longestSlice =
        device.isCpu ? 1 << 14 : static_cast<int>(std::clamp(steps / filling, 64.0, 0x1p17));
    const std::size_t room =
        compute.memory().forPausedOrbits() / (variant.savedBytes() + sizeof(cl_int));
    return {
        .steps = steps,
        .firstSlice = std::min(longestSlice, 1024),
        .longestSlice = longestSlice,
        .points = static_cast<int>(
            std::min<std::size_t>(std::bit_floor(room), device.isCpu ? 1 << 19 : 1 << 22)),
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
