#include "base/interrupts.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"

namespace juliascope {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};

}  // namespace

Interrupts::Interrupts() {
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

Interrupts::~Interrupts() {
    pthread_sigmask(SIG_UNBLOCK, &held_, nullptr);
}

bool Interrupts::pending() const {
    sigset_t waiting{};
    sigpending(&waiting);
    return std::ranges::any_of(endingSignals, [&](int number) {
        return sigismember(&held_, number) == 1 && sigismember(&waiting, number) == 1;
    });
}

void Interrupts::check() const {
    if (pending()) {
        throw Cancelled();
    }
}

}  // namespace juliascope
