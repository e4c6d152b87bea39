#pragma once

#include <csignal>

namespace juliascope {

/// Holds back Ctrl-C and requests to terminate, so that a job can notice them and clean up first.
/// They take effect on destruction. Make it before any thread starts, as threads inherit the hold.
class Interrupts {
public:
    Interrupts();
    Interrupts(const Interrupts&) = delete;
    Interrupts& operator=(const Interrupts&) = delete;
    ~Interrupts();

    [[nodiscard]] bool pending() const;

    /// Throws Cancelled if one is pending.
    void check() const;

private:
    sigset_t held_{};
};

}  // namespace juliascope
