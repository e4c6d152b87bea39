#include <gmock/gmock.h>

#include <condition_variable>
#include <mutex>
#include <thread>

#include "base/task.hpp"
#include "base/worker.hpp"

namespace juliascope {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

/// No test that passes waits this long.
constexpr Seconds onlyForAHang(600);

/// Counts how often something has happened. The semaphore and the latch of GCC 12 are no use for
/// that, since their waiting can miss its wake-up on Windows.
class Signal {
public:
    void raise() {
        const std::scoped_lock lock(mutex_);
        ++times_;
        raised_.notify_all();
    }

    /// Returns once it has been raised that often in all.
    void wait(int times = 1) {
        std::unique_lock lock(mutex_);
        ASSERT_TRUE(raised_.wait_for(lock, onlyForAHang, [&] { return times_ >= times; }));
    }

private:
    std::mutex mutex_;
    std::condition_variable raised_;
    int times_ = 0;
};

[[noreturn]] void awaitCancelling(const ProgressReport& report) {
    for (;;) {
        throwIfCancelled(report);
        std::this_thread::yield();
    }
}

TEST(ThreadPool, GivesTheNextTaskAThreadThatHasBeenUsed) {
    std::size_t fresh = 0;
    constexpr std::size_t tasks = 500;
    for (std::size_t task = 0; task < tasks; ++task) {
        const Task<void> one([&](const ProgressReport&) {
            // A new thread may get the id of one that has ended, but not its variables.
            thread_local bool used = false;
            if (!std::exchange(used, true)) {
                ++fresh;
            }
        });
    }
    EXPECT_LT(fresh, tasks / 2);
}

TEST(ThreadPool, LetsTasksWaitForOneAnother) {
    constexpr int count = 40;
    Signal arrived;
    std::deque<Task<void>> tasks;
    while (tasks.size() < count) {
        tasks.emplace_back([&](const ProgressReport&) {
            arrived.raise();
            arrived.wait(count);
        });
    }
    EXPECT_TRUE(tasks.front().ready(onlyForAHang));
}

TEST(ThreadPool, WakesItsListenerOnceATaskIsReady) {
    Signal woken;
    const ThreadPool::Listener listener([&] { woken.raise(); });
    Signal go;
    const Task<void> task([&](const ProgressReport&) { go.wait(); });
    go.raise();
    int wakings = 0;
    do {
        ASSERT_NO_FATAL_FAILURE(woken.wait(++wakings));
    } while (!task.ready());
}

TEST(Task, IsReadyOnlyOnceItsWorkHasEnded) {
    Signal go;
    Task<std::thread::id> task([&](const ProgressReport&) {
        go.wait();
        return std::this_thread::get_id();
    });
    EXPECT_FALSE(task.ready());
    go.raise();
    EXPECT_TRUE(task.ready(onlyForAHang));
    EXPECT_NE(task.take(), std::this_thread::get_id());
}

TEST(Task, ThrowsWhatItsWorkThrew) {
    Task<int> task([](const ProgressReport& report) -> int {
        throwIfCancelled(report);
        throw InputError("bad");
    });
    EXPECT_THROW(task.take(), InputError);
}

TEST(Task, ShowsItsProgressAndCanBeCancelled) {
    Signal begun;
    Task<void> task([&](const ProgressReport& report) {
        report(0.25);
        throwIfCancelled(report);
        begun.raise();
        awaitCancelling(report);
    });
    begun.wait();
    EXPECT_EQ(task.share(), 0.25);
    task.cancel();
    EXPECT_THROW(task.take(), Cancelled);
}

TEST(Task, StopsItsWorkAndWaitsForItWhenDestroyed) {
    bool ended = false;
    {
        const Task<void> task([&](const ProgressReport& report) {
            try {
                awaitCancelling(report);
            } catch (const Cancelled&) {
                ended = true;
            }
        });
    }
    EXPECT_TRUE(ended);
}

/// Its jobs are functions, so that each test says what they do.
class WorkerTest : public testing::Test {
protected:
    using Job = std::function<void()>;

    Job delivering(int result) {
        return [this, result] { worker->deliver(result); };
    }

    /// Returns once `job` has begun.
    void begin(const Job& job) {
        worker->post([this, job] {
            begun.raise();
            job();
        });
        begun.wait(++jobsBegun);
    }

    std::vector<int> allResults() {
        std::vector<int> results;
        while (!worker->idle()) {
            std::ranges::copy(worker->take(onlyForAHang), std::back_inserter(results));
        }
        return results;
    }

    Signal begun;
    int jobsBegun = 0;
    Signal go;
    std::optional<Worker<Job, int>> worker{std::in_place, [](const Job& job) { job(); }};
};

TEST_F(WorkerTest, DoesOnlyTheLatestJobThatWaits) {
    begin([&] {
        go.wait();
        worker->deliver(1);
    });
    worker->post(delivering(2));
    worker->post(delivering(3));
    go.raise();
    EXPECT_THAT(allResults(), ElementsAre(1, 3));
}

TEST_F(WorkerTest, DeliversAsItGoesAndIsIdleOnlyWhenAllIsTaken) {
    EXPECT_TRUE(worker->idle());
    EXPECT_THAT(worker->take(onlyForAHang), IsEmpty());
    worker->post([&] {
        worker->deliver(1);
        worker->deliver(2);
        begun.raise();
        go.wait();
    });
    begun.wait();
    EXPECT_TRUE(worker->hasNews());
    EXPECT_THAT(worker->take(), ElementsAre(1, 2));
    EXPECT_FALSE(worker->hasNews());
    EXPECT_FALSE(worker->idle());
    go.raise();
    EXPECT_THAT(allResults(), IsEmpty());
}

TEST_F(WorkerTest, ThrowsTheFirstFailureOnceAndLosesNoResult) {
    begin([&] {
        worker->deliver(1);
        throw InputError("first");
    });
    begin([] { throw std::logic_error("second"); });
    begin(delivering(2));
    EXPECT_THROW(worker->take(), InputError);
    EXPECT_THAT(allResults(), ElementsAre(1, 2));
}

TEST_F(WorkerTest, AJobYieldsToTheNextWithoutFailing) {
    begin([&] {
        worker->yield(onlyForAHang);
        worker->deliver(1);
    });
    worker->post([&] {
        worker->yield();
        worker->deliver(2);
    });
    EXPECT_THAT(allResults(), ElementsAre(2));
}

TEST_F(WorkerTest, AJobMayYieldOnlyToOneThatOutranksIt) {
    begin([&] {
        go.wait();
        worker->yieldIf([](const Job&) { return false; });
        worker->deliver(1);
        worker->yieldIf([](const Job&) { return true; });
        worker->deliver(2);
    });
    worker->post(delivering(3));
    go.raise();
    EXPECT_THAT(allResults(), ElementsAre(1, 3));
}

TEST_F(WorkerTest, DestructionCancelsTheJobUnderWayAndDropsTheNext) {
    bool cancelled = false;
    bool nextRan = false;
    begin([&, &doomed = *worker] {
        try {
            for (;;) {
                doomed.yieldIf([](const Job&) { return false; });
                std::this_thread::yield();
            }
        } catch (const Cancelled&) {
            cancelled = true;
        }
    });
    worker->post([&] { nextRan = true; });
    worker.reset();
    EXPECT_TRUE(cancelled);
    EXPECT_FALSE(nextRan);
}

}  // namespace
}  // namespace juliascope
