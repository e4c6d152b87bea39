#include "platform/signals.hpp"

#include <pthread.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <bit>
#include <csignal>
#include <cstring>
#include <thread>
#include <vector>

namespace juliascope {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};
constexpr std::array crashSignals{SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGABRT};
/// Ends the wait of the thread that listens.
constexpr int wakingSignal = SIGUSR2;

/// A handler takes no context, so what it needs has to be static.
struct Crash {
    std::atomic<int> number = 0;
    std::atomic<bool> mayEnd = false;
    std::array<struct sigaction, NSIG> earlierActions{};
};

Crash& crash() {
    static Crash state;
    return state;
}

/// Holds the crashed thread still while another does what a handler may not.
void onCrash(int number) {
    setDeadline(10);
    crash().number = number;
    for (const timespec moment{0, 10'000'000}; !crash().mayEnd;) {
        nanosleep(&moment, nullptr);
    }
    sigaction(number, &crash().earlierActions.at(number), nullptr);
    static_cast<void>(std::raise(number));
}

/// For this thread, and those that it starts. `how` is SIG_BLOCK or SIG_UNBLOCK.
sigset_t mask(int how, const std::vector<int>& numbers) {
    sigset_t set{};
    sigemptyset(&set);
    for (const int number : numbers) {
        sigaddset(&set, number);
    }
    pthread_sigmask(how, &set, nullptr);
    return set;
}

/// One that the user chose to ignore, as with nohup, would be queued if it were blocked.
std::vector<int> heededSignals() {
    std::vector<int> heeded;
    for (const int number : endingSignals) {
        struct sigaction action {};
        if (sigaction(number, nullptr, &action) == 0 && action.sa_handler != SIG_IGN) {
            heeded.push_back(number);
        }
    }
    return heeded;
}

}  // namespace

/// Requests are blocked and waited for, since the compilers in drivers install handlers for them.
struct Signals::Listener {
    Listener() {
        blocked.push_back(wakingSignal);
        thread = std::jthread([this, set = mask(SIG_BLOCK, blocked)](const std::stop_token& stop) {
            for (int number = 0; sigwait(&set, &number) == 0 && !stop.stop_requested();) {
                requests |= number == wakingSignal ? 0 : 1U << number;
            }
        });
    }
    Listener(const Listener&) = delete;
    Listener& operator=(const Listener&) = delete;

    ~Listener() {
        thread.request_stop();
        pthread_kill(thread.native_handle(), wakingSignal);
        thread.join();
        mask(SIG_UNBLOCK, blocked);
    }

    std::vector<int> blocked = heededSignals();
    std::atomic<unsigned> requests = 0;  ///< A bit for each signal.
    std::jthread thread;
};

Signals::Signals() {
    // These become errors of the write that causes them, which can be reported.
    mask(SIG_BLOCK, {SIGPIPE, SIGXFSZ});
    listener_ = std::make_unique<Listener>();
    for (const int number : crashSignals) {
        sigaction(number, nullptr, &crash().earlierActions.at(number));
    }
    reclaimCrashes();
}

void Signals::reclaimCrashes() {
    for (const int number : crashSignals) {
        struct sigaction action {};
        action.sa_handler = onCrash;
        sigaction(number, &action, nullptr);
    }
}

Signals::~Signals() {
    for (const int number : crashSignals) {
        sigaction(number, &crash().earlierActions.at(number), nullptr);
    }
}

int Signals::takeRequest() {
    const unsigned requests = listener_->requests;
    if (requests == 0) {
        return 0;
    }
    const int number = std::countr_zero(requests);
    listener_->requests &= ~(1U << number);
    return number;
}

std::optional<std::string> Signals::heldCrash() {
    if (crash().number == 0 || crash().mayEnd) {
        return std::nullopt;
    }
    return strsignal(crash().number);
}

void Signals::letCrashEnd() {
    crash().mayEnd = true;
}

void endBySignal(int number) {
    static_cast<void>(std::signal(number, SIG_DFL));
    mask(SIG_UNBLOCK, {number});
    static_cast<void>(std::raise(number));
    endWithStatus(128 + number);
}

void endWithStatus(int status) {
    _exit(status);
}

void setDeadline(unsigned seconds) {
    alarm(seconds);
}

}  // namespace juliascope
