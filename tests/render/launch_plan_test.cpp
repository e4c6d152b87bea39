#include "render/sampling/launch_plan.hpp"
#include "compute/device_speed.hpp"
#include "support/property.hpp"

namespace juliascope {
namespace {

TEST(LaunchPlan, CoversEveryPointAndKeepsEachLaunchInBudgetWhenNothingEscapes) {
    checkProperty(200, [] {
        const LaunchBudget budget{1e8, 1024, 1 << 14, 1 << 19};
        const int points = anyInt(1, 2'000'000);
        const int limit = anyInt(1, 100'000);
        int nextPoint = 0;
        int stepsTaken = 0;
        for (LaunchPlan plan(points, limit); !plan.finished();) {
            const kernel::LaunchParams launch = plan.next(budget);
            const int steps = std::min(launch.steps, limit);
            ASSERT_TRUE(launch.first == nextPoint);
            ASSERT_TRUE(launch.first % LaunchPlan::leastBatch == 0);
            ASSERT_TRUE(static_cast<double>(launch.count) * steps <= budget.steps);
            stepsTaken += steps;
            const bool paused = stepsTaken < limit;
            ASSERT_TRUE(!paused || (launch.may_pause == 1 && launch.count <= budget.points));
            plan.completed(paused ? launch.count : 0);
            nextPoint += paused ? 0 : launch.count;
            stepsTaken = paused ? stepsTaken : 0;
        }
        ASSERT_TRUE(nextPoint == points);
    });
}

TEST(SpeedProbe, IsNotMisledByLaunchesThatWereHeldUp) {
    constexpr double rate = 7e6;
    int launches = 0;
    const double found =
        roundsPerSecond([&](int rounds) { return rounds / rate + (++launches <= 6 ? 0.004 : 0); });
    EXPECT_NEAR(found / rate, 1, 0.01);
}

TEST(SpeedProbe, KeepsItsLaunchesShortOnASlowAndUnsteadyDevice) {
    constexpr double rate = 2000;
    int launches = 0;
    roundsPerSecond([&](int rounds) {
        EXPECT_LT(rounds / rate, 0.1);
        return rounds / rate * (++launches % 2 == 0 ? 1 : 2);
    });
    EXPECT_GT(launches, 2);
}

TEST(LaunchPlan, GoesOnWithOnlyThePausedPoints) {
    const LaunchBudget budget{1e9, 1024, 1 << 14, 1 << 19};
    LaunchPlan plan(100'000, 1'000'000);
    EXPECT_EQ(plan.next(budget).count, 100'000);
    plan.completed(7);
    const kernel::LaunchParams launch = plan.next(budget);
    EXPECT_EQ(launch.count, 7);
    EXPECT_EQ(launch.resuming, 1);
}

}  // namespace
}  // namespace juliascope
