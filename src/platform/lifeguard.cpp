#include "platform/lifeguard.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <condition_variable>
#include <csignal>
#include <cstring>
#include <mutex>
#include <optional>
#include <thread>

#include "base/errors.hpp"
#include "platform/output_file.hpp"

namespace juliascope {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};
constexpr std::array crashSignals{SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGABRT};
/// Times are counted in these, so that a process that was suspended is not taken for a stuck one.
constexpr Seconds tick(0.1);
/// A duty may need a lock that a crashed thread holds.
constexpr unsigned dutySeconds = 5;

/// Signal handlers and exit() take no context, so what they need has to be static.
struct ProcessState {
    std::atomic<bool> guarded = false;
    std::atomic<int> crashSignal = 0;
    std::atomic<bool> crashNoted = false;
    std::array<struct sigaction, NSIG> earlierActions{};

    std::mutex mutex;
    std::list<Lifeguard::FormulaRun::Record> formulaRuns;

    std::recursive_mutex planMutex;  // Whoever ends the process keeps it, so only one does.
    Lifeguard::Plan plan;
    std::atomic<std::thread::id> planner;
};

ProcessState& processState() {
    static ProcessState state;
    return state;
}

void printLastWords(const std::string& message) {
    const std::string line = fmt::format("juliascope: {}\n", message);
    static_cast<void>(std::fputs(line.c_str(), stderr));
}

void performDuties() {
    ProcessState& state = processState();
    alarm(dutySeconds);
    state.planMutex.lock();
    try {
        if (state.plan.save) {
            state.plan.save();
        }
    } catch (const std::exception& error) {
        printLastWords(error.what());
    }
    OutputFile::removeUnfinished();
    static_cast<void>(std::fflush(stdout));
}

[[noreturn]] void endBySignal(int number) {
    static_cast<void>(std::signal(number, SIG_DFL));
    sigset_t only{};
    sigemptyset(&only);
    sigaddset(&only, number);
    pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
    static_cast<void>(std::raise(number));
    _exit(128 + number);
}

[[noreturn]] void endForFormula(const std::string& message) {
    printLastWords(message);
    performDuties();
    alarm(0);
    if (const auto& after = processState().plan.afterFormulaFault) {
        after(message);
    }
    _exit(badInputStatus);
}

/// Holds the crashed thread still while the lifeguard's thread does what a handler may not.
void onCrash(int number) {
    ProcessState& state = processState();
    alarm(2 * dutySeconds);
    state.crashSignal = number;
    for (const timespec moment{0, 10'000'000}; !state.crashNoted;) {
        nanosleep(&moment, nullptr);
    }
    sigaction(number, &state.earlierActions.at(number), nullptr);
    static_cast<void>(std::raise(number));
}

/// Xlib calls exit() when it loses the server.
void onExit() {
    if (processState().guarded) {
        performDuties();
        _exit(1);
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

class Lifeguard::Watch {
public:
    Watch() {
        holdSignals();
        for (const int number : crashSignals) {
            struct sigaction action {};
            action.sa_handler = onCrash;
            sigaction(number, &action, &processState().earlierActions.at(number));
        }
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
        for (const int number : crashSignals) {
            sigaction(number, &processState().earlierActions.at(number), nullptr);
        }
        if (heldSignal != 0) {
            endBySignal(heldSignal);
        }
        pthread_sigmask(SIG_UNBLOCK, &held_, nullptr);
    }

    std::atomic<int> heldSignal = 0;
    std::atomic<int> endingStatus = -1;

private:
    void holdSignals() {
        sigemptyset(&held_);
        for (const int number : endingSignals) {
            // One that the user chose to ignore, as with nohup, would be queued if it were held.
            struct sigaction action {};
            if (sigaction(number, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) {
                sigaddset(&held_, number);
            }
        }
        pthread_sigmask(SIG_BLOCK, &held_, nullptr);

        // These become errors of the write that causes them, which can be reported.
        sigset_t failedWrites{};
        sigemptyset(&failedWrites);
        sigaddset(&failedWrites, SIGPIPE);
        sigaddset(&failedWrites, SIGXFSZ);
        pthread_sigmask(SIG_BLOCK, &failedWrites, nullptr);
    }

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
        ProcessState& state = processState();
        if (state.crashSignal == 0 || state.crashNoted) {
            return;
        }
        const std::string how = strsignal(state.crashSignal);
        if (const auto run = oldestFormulaRun({})) {
            endForFormula(formulaCrashMessage(run->name, how));
        }
        printLastWords("crashed: " + how);
        performDuties();
        state.crashNoted = true;
    }

    void lookForSignal() {
        const timespec noWait{};
        const int number = sigtimedwait(&held_, nullptr, &noWait);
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
            _exit(endingStatus);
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

    sigset_t held_{};
    Seconds sinceToldToEnd_{};
    std::jthread thread_;
};

Lifeguard::Lifeguard() : watch_(std::make_unique<Watch>()) {}

Lifeguard::~Lifeguard() = default;

bool Lifeguard::pending() const {
    return watch_->heldSignal != 0;
}

void Lifeguard::check() const {
    if (pending()) {
        throw Cancelled();
    }
}

void Lifeguard::endSoon(int status) const {
    watch_->endingStatus = status;
}

bool Lifeguard::ending() const {
    return pending() || watch_->endingStatus >= 0;
}

void Lifeguard::endNow(int status) const {
    performDuties();
    if (pending()) {
        endBySignal(watch_->heldSignal);
    }
    _exit(status);
}

Lifeguard::Duty::Duty(Plan plan) {
    const std::scoped_lock lock(processState().planMutex);
    processState().plan = std::move(plan);
    processState().planner = std::this_thread::get_id();
}

Lifeguard::Duty::~Duty() {
    const std::scoped_lock lock(processState().planMutex);
    processState().plan = {};
}

Lifeguard::FormulaRun::FormulaRun(std::string name) {
    const std::scoped_lock lock(processState().mutex);
    std::list<Record>& runs = processState().formulaRuns;
    record_ = runs.insert(runs.end(), {std::move(name)});
}

Lifeguard::FormulaRun::~FormulaRun() {
    const std::scoped_lock lock(processState().mutex);
    processState().formulaRuns.erase(record_);
}

void Lifeguard::FormulaRun::waiting() {
    const ProcessState& state = processState();
    if (state.planner == std::this_thread::get_id() && state.plan.whileWaiting) {
        state.plan.whileWaiting();
    }
}

void Lifeguard::FormulaRun::failed(const std::string& how) const {
    if (processState().guarded) {
        endForFormula(formulaCrashMessage(record_->name, how));
    }
}

std::string formulaCrashMessage(const std::string& name, const std::string& how) {
    return fmt::format("the formula {} crashed ({}); check its array indices and pointers", name,
                       how);
}

}  // namespace juliascope
