#include "platform/shutdown_guard.hpp"

#include <fmt/format.h>

#include <atomic>
#include <condition_variable>
#include <cstdlib>
#include <mutex>
#include <optional>
#include <thread>

#include "base/errors.hpp"
#include "platform/console.hpp"
#include "platform/output_file.hpp"
#include "platform/signals.hpp"

namespace juliascope {
namespace {

/// Times are counted in these, so that a process that was suspended is not taken for a stuck one.
constexpr Seconds tick(0.1);
/// A duty may need a lock that a crashed thread holds.
constexpr unsigned dutySeconds = 5;

/// exit() takes no context, so what it needs has to be static.
struct ProcessState {
    std::atomic<bool> guarded = false;

    std::mutex mutex;
    std::list<ShutdownGuard::FormulaRun::Record> formulaRuns;
    int formulaPauses = 0;
    std::condition_variable formulasChanged;

    std::recursive_mutex planMutex;  // Whoever ends the process keeps it, so only one does.
    ShutdownGuard::Plan plan;
    std::atomic<std::thread::id> planner;
};

ProcessState& processState() {
    static ProcessState state;
    return state;
}

void performDuties() {
    ProcessState& state = processState();
    setDeadline(dutySeconds);
    state.planMutex.lock();
    try {
        if (state.plan.save) {
            state.plan.save();
        }
    } catch (const std::exception& error) {
        warn(error.what());
    }
    OutputFile::removeUnfinished();
    static_cast<void>(std::fflush(stdout));
}

[[noreturn]] void endForFormula(const std::string& message) {
    warn(message);
    performDuties();
    setDeadline(0);
    if (const auto& after = processState().plan.afterFormulaFault) {
        after(message);
    }
    endWithStatus(badInputStatus);
}

/// Xlib calls exit() when it loses the server.
void onExit() {
    if (processState().guarded) {
        performDuties();
        endWithStatus(1);
    }
}

/// exit() destroys the statics that were made after a call of atexit() before it heeds that, and
/// the duties need them. It destroys the objects of its own thread first of all.
struct ExitWatch {
    ExitWatch() = default;
    ExitWatch(const ExitWatch&) = delete;
    ExitWatch& operator=(const ExitWatch&) = delete;
    ~ExitWatch() { onExit(); }
};

}  // namespace

class ShutdownGuard::Watch {
public:
    Watch() {
        processState().guarded = true;
        thread_local const ExitWatch exitWatch;
        static_cast<void>(std::atexit(onExit));  // For a driver's thread.
        thread_ = std::jthread([this](const std::stop_token& stop) { run(stop); });
    }
    Watch(const Watch&) = delete;
    Watch& operator=(const Watch&) = delete;

    ~Watch() {
        thread_ = {};
        processState().guarded = false;
        lookForSignal();  // One that came since the last tick.
        if (heldSignal != 0) {
            endBySignal(heldSignal);
        }
    }

    std::atomic<int> heldSignal = 0;
    std::atomic<int> endingStatus = -1;

private:
    void run(const std::stop_token& stop) {
        std::mutex mutex;
        std::condition_variable_any stopped;
        std::unique_lock lock(mutex);
        while (!stopped.wait_for(lock, stop, tick, [&] { return stop.stop_requested(); })) {
            lookForCrash();
            lookForSignal();
            lookForStuckFormula();
            lookAtEnding();
        }
    }

    static void lookForCrash() {
        const std::optional<std::string> how = Signals::heldCrash();
        if (!how) {
            return;
        }
        if (const auto run = oldestFormulaRun({})) {
            endForFormula(formulaCrashMessage(run->name, *how));
        }
        warn("crashed: " + *how);
        performDuties();
        Signals::letCrashEnd();
    }

    void lookForSignal() {
        const int number = signals_.takeRequest();
        if (number > 0 && heldSignal.exchange(number) != 0) {
            performDuties();
            endBySignal(number);
        }
    }

    static void lookForStuckFormula() {
        if (const auto run = oldestFormulaRun(tick); run && run->watched > formulaPatience) {
            endForFormula(fmt::format(
                "the formula {} did not end within {} seconds; check that its loops always do",
                run->name, formulaPatience.count()));
        }
    }

    void lookAtEnding() {
        if (heldSignal == 0 && endingStatus < 0) {
            return;
        }
        sinceToldToEnd_ += tick;
        if (sinceToldToEnd_ > endingPatience) {
            performDuties();
            if (heldSignal != 0) {
                endBySignal(heldSignal);
            }
            endWithStatus(endingStatus);
        }
    }

    /// After adding `passed` to the time of each.
    static std::optional<FormulaRun::Record> oldestFormulaRun(Seconds passed) {
        const std::scoped_lock lock(processState().mutex);
        std::list<FormulaRun::Record>& runs = processState().formulaRuns;
        for (FormulaRun::Record& run : runs) {
            run.watched += passed;
        }
        return runs.empty() ? std::nullopt : std::optional(runs.front());
    }

    Signals signals_;
    Seconds sinceToldToEnd_{};
    std::jthread thread_;
};

ShutdownGuard::ShutdownGuard() : watch_(std::make_unique<Watch>()) {}

ShutdownGuard::~ShutdownGuard() = default;

bool ShutdownGuard::pending() const {
    return watch_->heldSignal != 0;
}

void ShutdownGuard::check() const {
    if (pending()) {
        throw Cancelled();
    }
}

void ShutdownGuard::endSoon(int status) const {
    watch_->endingStatus = status;
}

bool ShutdownGuard::ending() const {
    return pending() || watch_->endingStatus >= 0;
}

void ShutdownGuard::endNow(int status) const {
    performDuties();
    if (pending()) {
        endBySignal(watch_->heldSignal);
    }
    endWithStatus(status);
}

ShutdownGuard::Duty::Duty(Plan plan) {
    const std::scoped_lock lock(processState().planMutex);
    processState().plan = std::move(plan);
    processState().planner = std::this_thread::get_id();
}

ShutdownGuard::Duty::~Duty() {
    const std::scoped_lock lock(processState().planMutex);
    processState().plan = {};
}

ShutdownGuard::FormulaRun::FormulaRun(std::string name) {
    ProcessState& state = processState();
    if (state.guarded) {
        Signals::reclaimCrashes();
    }
    std::unique_lock lock(state.mutex);
    state.formulasChanged.wait(lock, [&] { return state.formulaPauses == 0; });
    record_ = state.formulaRuns.insert(state.formulaRuns.end(), {std::move(name)});
}

ShutdownGuard::FormulaRun::~FormulaRun() {
    const std::scoped_lock lock(processState().mutex);
    processState().formulaRuns.erase(record_);
    processState().formulasChanged.notify_all();
}

ShutdownGuard::FormulaPause::FormulaPause() {
    ProcessState& state = processState();
    std::unique_lock lock(state.mutex);
    ++state.formulaPauses;
    const auto noneRuns = [&] { return state.formulaRuns.empty(); };
    for (Seconds wait = formulaSuspicion; !state.formulasChanged.wait_for(lock, wait, noneRuns);
         wait = tick) {
        lock.unlock();
        FormulaRun::waiting();
        lock.lock();
    }
}

ShutdownGuard::FormulaPause::~FormulaPause() {
    const std::scoped_lock lock(processState().mutex);
    --processState().formulaPauses;
    processState().formulasChanged.notify_all();
}

void ShutdownGuard::FormulaRun::waiting() {
    const ProcessState& state = processState();
    if (state.planner == std::this_thread::get_id() && state.plan.whileWaiting) {
        state.plan.whileWaiting();
    }
}

void ShutdownGuard::FormulaRun::failed(const std::string& how) const {
    if (processState().guarded) {
        endForFormula(formulaCrashMessage(record_->name, how));
    }
}

std::string formulaCrashMessage(const std::string& name, const std::string& how) {
    return fmt::format("the formula {} crashed ({}); check its array indices and pointers", name,
                       how);
}

}  // namespace juliascope
