#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/clock.hpp"
#include "platform/files.hpp"

namespace juliascope {

/// Another program, started without a shell. Destruction kills it if it is still running.
class Process {
public:
    /// The first word is looked for on the PATH. Throws std::system_error if it cannot start.
    explicit Process(const std::vector<std::string>& command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// To its standard input. False if it no longer reads.
    bool write(std::string_view bytes);

    /// Closes its input and waits. Gives the exit status, which is over 128 if it crashed or was
    /// killed: 128 plus the signal, where there are signals.
    int wait();

    /// Closes its input, and says whether it has ended after waiting for that at most `patience`.
    bool ended(Seconds patience);
    /// Ends it at once. A `write` on another thread then fails.
    void kill() const;

    /// What it has printed so far.
    [[nodiscard]] std::string output() const;
    [[nodiscard]] std::string errors() const;

    [[nodiscard]] int id() const;

private:
    struct Child;
    std::unique_ptr<Child> child_;
    std::optional<int> status_;
};

/// A path from which the running program can be started again.
fs::path programPath();

/// Puts a new juliascope in the place of this process. Returns only if that fails.
void restartProgram(std::vector<std::string> arguments);

}  // namespace juliascope
