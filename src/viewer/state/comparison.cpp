#include "viewer/state/comparison.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "base/statistics.hpp"

namespace juliascope {
namespace {

/// Not every frame is timed, and a cost comes late, when a moving scene has gone on already.
constexpr int framesForCost = 5;
constexpr double movementPauseSeconds = 1;

std::size_t indexOf(Path path) {
    return static_cast<std::size_t>(path);
}

}  // namespace

std::string millisecondsText(double seconds) {
    return fmt::format("{:.{}f} ms", 1000 * seconds, seconds < 0.01 ? 2 : 1);
}

void Comparison::noteFrame(Size size, int sceneNumber, double now) {
    if (std::exchange(size_, size) != size && !measuring()) {
        forget();
    }
    sceneNumber_ = sceneNumber;
    now_ = now;
    for (Series& series : recent_) {
        series.framesSinceLatest = std::min(series.framesSinceLatest + 1, framesForCost);
    }
}

void Comparison::record(Path path, const FrameCost& cost) {
    if (!cost.alone) {
        return;
    }
    Series& series = recent_.at(indexOf(path));
    std::deque<FrameCost>& frames = series.frames;
    series.framesSinceLatest = 0;
    // Only the frames of one movement are alike enough to share a median.
    const bool paused = now_ - std::exchange(series.latestTime, now_) > movementPauseSeconds;
    if (!frames.empty() && frames.back().scene != cost.scene &&
        (paused || (frames.back().scene < firstAfterJump_ && cost.scene >= firstAfterJump_))) {
        frames.clear();
    }
    frames.push_back(cost);
    if (frames.size() > remembered) {
        frames.pop_front();
    }
    if (measuring() != path) {
        return;
    }
    // The first path decides how many frames there is time for, and the second draws as many.
    times_.push_back(cost.total());
    const bool outOfTime = times_.size() >= 3 && std::reduce(times_.begin(), times_.end()) > 1.5;
    if (partial_.frames == 0 && (outOfTime || times_.size() == remembered)) {
        partial_.frames = times_.size();
    }
    if (times_.size() == partial_.frames) {
        partial_.seconds.at(indexOf(path)) = median(std::exchange(times_, {}));
        partial_.scene = cost.scene;
        waiting_.pop_back();
        result_ = waiting_.empty() ? std::optional(partial_) : std::nullopt;
    }
}

bool Comparison::lacksFigure(Path path) const {
    return recent(path).empty() || recent(path).back().scene != sceneNumber_;
}

void Comparison::replace(Path path, const std::vector<FrameCost>& costs) {
    if (costs.empty()) {
        return;
    }
    Series& series = recent_.at(indexOf(path));
    series = {{costs.begin(), costs.end()}, now_};
    for (FrameCost& frame : series.frames) {
        frame.scene = sceneNumber_;
    }
}

const std::deque<FrameCost>& Comparison::recent(Path path) const {
    return recent_.at(indexOf(path)).frames;
}

std::optional<FrameCost> Comparison::typical(Path path) const {
    const std::deque<FrameCost>& frames = recent(path);
    if (frames.empty()) {
        return std::nullopt;
    }
    const auto medianOf = [&](double FrameCost::*part) {
        std::vector<double> values;
        for (auto frame = frames.rbegin(); frame != frames.rend() && values.size() < 31; ++frame) {
            values.push_back((*frame).*part);
        }
        return median(values);
    };
    return FrameCost{medianOf(&FrameCost::kernel), medianOf(&FrameCost::transfer),
                     medianOf(&FrameCost::draw), frames.back().hostBytes};
}

bool Comparison::isOutdated(Path path) const {
    const Series& series = recent_.at(indexOf(path));
    return !series.frames.empty() && series.frames.back().scene != sceneNumber_ &&
           series.framesSinceLatest >= framesForCost;
}

void Comparison::forget() {
    recent_ = {};
    firstAfterJump_ = 0;
    waiting_.clear();
    times_.clear();
    partial_ = {};
    result_.reset();
}

void Comparison::start(bool withZeroCopy) {
    forget();
    // The slower path goes first, from the back.
    waiting_ =
        withZeroCopy ? std::vector{Path::ZeroCopy, Path::Readback} : std::vector{Path::Readback};
}

std::string Comparison::Result::text() const {
    std::vector<std::string> medians;
    for (const Path path : allPaths) {
        if (const auto time = seconds.at(indexOf(path))) {
            medians.push_back(fmt::format("{} {}", nameOf(path), millisecondsText(*time)));
        }
    }
    return fmt::format("Median of {} identical frames: {}", frames, fmt::join(medians, ", "));
}

std::optional<Path> Comparison::measuring() const {
    return waiting_.empty() ? std::nullopt : std::optional(waiting_.back());
}

}  // namespace juliascope
