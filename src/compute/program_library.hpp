#pragma once

#include <cstdint>
#include <functional>
#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "base/clock.hpp"
#include "base/worker.hpp"
#include "compute/compute.hpp"

namespace juliascope {

/// The programs of one context. Each is built when first asked for, in the background, so
/// that a window need not wait for the compiler. Destruction waits for the build under way, and
/// drops those that have not begun.
class ProgramLibrary {
public:
    using SourceMaker = std::function<std::string()>;

    /// Callers ask in every frame for what they wait for. A build that has not begun, and that none
    /// of this many requests was for, has been superseded and is dropped.
    static constexpr std::uint64_t recentRequests = 32;

    /// Beyond `capacity` programs, the least recently used are dropped. The default is several
    /// times what a frame needs.
    explicit ProgramLibrary(Compute compute, std::size_t capacity = 64);

    [[nodiscard]] const Compute& compute() const { return compute_; }

    /// Whether the program called `key` is built, after waiting at most `patience`. The first call
    /// starts the build. Throws what the build threw.
    bool prepare(const std::string& key, const SourceMaker& source, Seconds patience);

    /// The same question, but it starts no build.
    [[nodiscard]] bool isBuilt(const std::string& key);

    /// As `prepare`, for one of the files of kernels/, whose name is the key.
    bool prepareEmbedded(const std::string& name, Seconds patience);

    /// A kernel of a prepared program, with its arguments set. It lasts until `capacity` other
    /// programs have been used, so prepare the program and ask again in each frame.
    template <typename... Parameters>
    cl::Kernel& bind(const std::string& key, KernelName<Parameters...> name,
                     const std::type_identity_t<Parameters>&... arguments) {
        cl::Kernel& found = kernel(key, name.text);
        setArguments(found, arguments...);
        return found;
    }

private:
    cl::Kernel& kernel(const std::string& key, const std::string& name);

    struct Entry {
        std::shared_future<cl::Program> program;
        std::map<std::string, cl::Kernel> kernels;
        std::uint64_t lastRequest = 0;
    };
    using Entries = std::map<std::string, Entry>;

    struct Build {
        std::string key;
        std::packaged_task<cl::Program()> run;
    };

    void buildNext();
    std::optional<Build> takeBuild();
    Entries takeSurplus();
    void dropSuperseded();

    Compute compute_;
    std::size_t capacity_;

    std::mutex mutex_;  // For the three members below.
    Entries entries_;
    std::vector<Build> queue_;
    std::uint64_t requests_ = 0;

    Worker<> builder_{[this](auto) { buildNext(); }};  // Last, so that it ends first.
};

}  // namespace juliascope
