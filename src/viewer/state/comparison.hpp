#pragma once

#include <array>
#include <cstddef>
#include <deque>
#include <optional>
#include <vector>

#include "display/path.hpp"

namespace juliascope {

/// What one whole frame took, in seconds, not counting the wait for the screen.
struct FrameCost {
    double kernel = 0;
    double transfer = 0;
    double draw = 0;
    std::size_t hostBytes = 0;
    bool alone = true;  ///< False if other canvases shared the frame, whose time then says little.

    [[nodiscard]] double total() const { return kernel + transfer + draw; }
};

/// The two paths' recent frames, and the run that times both on the same one.
class Comparison {
public:
    static constexpr std::size_t remembered = 120;

    struct Result {
        std::size_t frames = 0;
        std::array<std::optional<double>, 2> seconds;  ///< The median frame of each path that ran.
    };

    void record(Path path, const FrameCost& cost);

    [[nodiscard]] const std::deque<FrameCost>& recent(Path path) const;

    /// The median of the latest few frames; empty if the path has drawn none.
    [[nodiscard]] std::optional<FrameCost> typical(Path path) const;

    /// For when the size or the device has changed, so that old frames no longer compare.
    void forget() { *this = {}; }

    void start(bool withZeroCopy);
    void cancel() { waiting_.clear(); }

    /// The path that the run needs next; empty if there is no run.
    [[nodiscard]] std::optional<Path> measuring() const;
    [[nodiscard]] const std::optional<Result>& result() const { return result_; }

private:
    std::array<std::deque<FrameCost>, 2> recent_;
    std::vector<Path> waiting_;
    std::vector<double> times_;
    Result partial_;
    std::optional<Result> result_;
};

}  // namespace juliascope
