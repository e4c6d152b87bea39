#include "viewer/state/comparison.hpp"

#include <numeric>
#include <utility>

#include "base/statistics.hpp"

namespace juliascope {
namespace {

std::size_t indexOf(Path path) {
    return static_cast<std::size_t>(path);
}

}  // namespace

void Comparison::record(Path path, const FrameCost& cost) {
    if (!cost.alone) {
        return;
    }
    std::deque<FrameCost>& frames = recent_.at(indexOf(path));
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
        waiting_.pop_back();
        result_ = waiting_.empty() ? std::optional(partial_) : std::nullopt;
    }
}

const std::deque<FrameCost>& Comparison::recent(Path path) const {
    return recent_.at(indexOf(path));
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

void Comparison::start(bool withZeroCopy) {
    forget();
    // The slower path goes first, from the back.
    waiting_ =
        withZeroCopy ? std::vector{Path::ZeroCopy, Path::Readback} : std::vector{Path::Readback};
}

std::optional<Path> Comparison::measuring() const {
    return waiting_.empty() ? std::nullopt : std::optional(waiting_.back());
}

}  // namespace juliascope
