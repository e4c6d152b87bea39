#pragma once

#include <memory>
#include <optional>
#include <string>

namespace juliascope {

/// While it lives, whatever would end the process at once waits to be collected here instead. Only
/// one may live, and it must be made before any other thread starts.
class Signals {
public:
    Signals();
    Signals(const Signals&) = delete;
    Signals& operator=(const Signals&) = delete;
    ~Signals();

    /// A request to end, such as Ctrl-C, by its POSIX number. 0 if none has come since the last.
    int takeRequest();

    /// How a thread has crashed, if one has. That thread stands still until `letCrashEnd`.
    static std::optional<std::string> heldCrash();
    static void letCrashEnd();
    /// A driver's compiler may have put in its own handler of crashes. LLVM's serves only one
    /// thread, and a second that crashes at the same moment ends the process at once.
    static void reclaimCrashes();

private:
    struct Listener;
    std::unique_ptr<Listener> listener_;
};

/// Neither of these unwinds, or runs a library's handlers. A shell sees the first as 128 + number.
[[noreturn]] void endBySignal(int number);
[[noreturn]] void endWithStatus(int status);

/// Has the system end the process after that time, whatever it is doing. 0 calls that off.
void setDeadline(unsigned seconds);

}  // namespace juliascope
