#include "render/sampling/launch_plan.hpp"

#include "support/property.hpp"

namespace juliascope {
namespace {

TEST(LaunchPlan, CoversEveryUnitAndKeepsEachLaunchInBudgetWhenNothingEscapes) {
    checkProperty(200, [] {
        const LaunchBudget budget{1e8, 8192, 1024, 1 << 14, 1 << 19};
        const LaunchPlan::Work work{anyInt(1, 300), static_cast<std::size_t>(anyInt(1, 70'000)),
                                    anyInt(1, 100'000)};
        LaunchPlan plan(work);
        int nextUnit = 0;
        int stepsTaken = 0;
        while (!plan.finished()) {
            const kernel::LaunchParams launch = plan.next(budget);
            const std::size_t points = work.pointsInUnit * launch.count;
            const int steps = std::min(launch.steps, work.limit);
            RC_ASSERT(launch.first == nextUnit);
            RC_ASSERT(static_cast<double>(points) * steps <= budget.steps);
            stepsTaken += steps;
            const bool paused = stepsTaken < work.limit;
            RC_ASSERT((!paused || launch.may_pause == 1));
            plan.completed(paused ? points : 0);
            nextUnit += paused ? 0 : launch.count;
            stepsTaken = paused ? stepsTaken : 0;
        }
        RC_ASSERT(nextUnit == work.units);
    });
}

}  // namespace
}  // namespace juliascope
