#pragma once

#include <functional>
#include <future>
#include <map>

#include <atomic>
#include <mutex>
#include <string>

#include "base/clock.hpp"
#include "compute/compute.hpp"

namespace juliascope {

/// The programs of one context. Each is built when first asked for, on a thread of its own, so
/// that a window need not wait for the compiler.
class ProgramLibrary {
public:
    using SourceMaker = std::function<std::string()>;

    explicit ProgramLibrary(Compute compute) : compute_(std::move(compute)) {}
    ProgramLibrary(const ProgramLibrary&) = delete;
    ProgramLibrary& operator=(const ProgramLibrary&) = delete;
    /// Waits for the build under way, and drops those that have not begun.
    ~ProgramLibrary() { closing_ = true; }

    [[nodiscard]] const Compute& compute() const { return compute_; }

    /// Whether the program called `key` is built, after waiting at most `patience`. The first call
    /// starts the build. Throws what the build threw.
    bool prepare(const std::string& key, const SourceMaker& source, Seconds patience);

    /// The same for one of the files of kernels/, whose name is the key.
    bool prepareEmbedded(const std::string& name, Seconds patience);

    /// A kernel of a prepared program.
    cl::Kernel& kernel(const std::string& key, const std::string& name);

private:
    struct Entry {
        std::shared_future<cl::Program> program;
        std::map<std::string, cl::Kernel> kernels;
    };

    Compute compute_;
    std::mutex compiler_;  // Some compilers queue builds anyway, and some crash on two at once.
    std::atomic<bool> closing_ = false;
    std::map<std::string, Entry> entries_;
};

}  // namespace juliascope
