#include "travel/edge_map.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <mutex>

namespace juliascope {
namespace {

/// The share of slow seeds on the edge. It is below a half, so the edge lies just outside.
constexpr double edgeShare = 0.35;

/// Each value becomes the mean of itself and the two that are `stride` away. The grid's border has
/// only zeros, so it does no harm that rows run into one another.
std::vector<float> blurred(const std::vector<float>& values, int stride) {
    std::vector<float> means(values.size());
    for (int cell = stride; cell < std::ssize(values) - stride; ++cell) {
        means[cell] = (values[cell - stride] + values[cell] + values[cell + stride]) / 3;
    }
    return means;
}

}  // namespace

std::shared_ptr<const EdgeMap> EdgeMap::of(const Formula& formula,
                                           const ParameterValues& parameters) {
    using Key = std::pair<Formula, ParameterValues>;
    using Entry = std::pair<Key, std::shared_ptr<const EdgeMap>>;
    constexpr std::size_t mostKept = 4;
    static std::mutex mutex;
    static std::deque<Entry> kept;

    const std::scoped_lock lock(mutex);
    const Key key(formula, parameters);
    if (const auto found = std::ranges::find(kept, key, &Entry::first); found != kept.end()) {
        return found->second;
    }
    kept.emplace_front(key, std::make_shared<EdgeMap>(SlowSeeds::of(formula, parameters)));
    kept.resize(std::min(kept.size(), mostKept));
    return kept.front().second;
}

EdgeMap::EdgeMap(const SlowSeeds& slow)
    : grid_(slow.grid), power_(slow.power), slowShares_(grid_.cells()) {
    // A set may reach beyond the grid, whose border is then no edge.
    constexpr int border = 4;
    const int side = grid_.side;
    const auto isWithin = [&](int cell, int margin) {
        const auto [nearest, farthest] = std::minmax({cell % side, cell / side});
        return nearest >= margin && farthest < side - margin;
    };
    for (int cell = 0; cell < grid_.cells(); ++cell) {
        slowShares_[cell] = isWithin(cell, border) && slow.has(grid_.seedOf(cell)) ? 1 : 0;
    }
    for (const int stride : {1, side, 1, side}) {
        slowShares_ = blurred(slowShares_, stride);
    }
    for (int cell = 0; cell < grid_.cells() - side; ++cell) {
        for (const int next : {cell + 1, cell + side}) {
            const double here = slowShares_[cell] - edgeShare;
            const double there = slowShares_[next] - edgeShare;
            if ((here < 0) != (there < 0) && isWithin(cell, 2 * border)) {
                edge_.push_back(grid_.seedOf(cell) +
                                here / (here - there) * (grid_.seedOf(next) - grid_.seedOf(cell)));
            }
        }
    }
}

Complex EdgeMap::nearestTo(Complex seed) const {
    if (edge_.empty()) {
        return seed;
    }
    const double cellSize = grid_.cellSize;
    const auto normFrom = [&](Complex point) { return std::norm(point - seed); };
    const double least = normFrom(std::ranges::min(edge_, {}, normFrom));
    // A mean of the points that are about as near, so that it does not hop from one to the next.
    Complex sum;
    double weights = 0;
    for (const Complex point : edge_) {
        if (const double excess = (normFrom(point) - least) / (cellSize * cellSize); excess < 16) {
            sum += std::exp(-excess) * point;
            weights += std::exp(-excess);
        }
    }
    return sum / weights;
}

double EdgeMap::plainnessOf(int cell) const {
    const double excess = slowShares_[cell] - edgeShare;
    return std::pow(excess / (excess < 0 ? edgeShare : 1 - edgeShare), 2);
}

bool suitsEdge(const Scene& scene) {
    constexpr double leastSpan = 0.3;
    return scene.formula.has(Ability::Typed) && scene.formula.usesSeed() &&
           !scene.isParameterPlane() && scene.view.span.value() >= leastSpan;
}

Complex EdgeDrag::moved(Complex seed, Complex way) {
    // The goal leans a little towards the hand, so that a drag across the edge changes the set too.
    const double mostLean = 0.8 * map_->grid().cellSize;
    const double leaningDistance = 20 * map_->grid().cellSize;
    hand_ += way;
    const Complex onEdge = map_->nearestTo(hand_);
    const Complex toHand = hand_ - onEdge;
    const Complex goal = onEdge + toHand * mostLean / std::hypot(std::abs(toHand), leaningDistance);

    const Complex gap = goal - (seed + way);
    const double pull = (greatestPace - 1) * std::abs(way);
    return std::abs(gap) <= pull ? goal : seed + way + gap * (pull / std::abs(gap));
}

}  // namespace juliascope
