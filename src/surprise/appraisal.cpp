#include "surprise/appraisal.hpp"

#include <algorithm>
#include <numeric>

#include <map>
#include "base/statistics.hpp"

namespace juliascope {
namespace {

using Cell = Glimpse::Cell;

template <typename Test>
double shareOfCells(const Glimpse& glimpse, Test test) {
    return static_cast<double>(std::ranges::count_if(glimpse.cells(), test)) /
           static_cast<double>(glimpse.cells().size());
}

/// Of ranks, whose mean is a half.
double varianceOf(const std::vector<double>& ranks) {
    double sum = 1e-9;
    for (const double rank : ranks) {
        sum += (rank - 0.5) * (rank - 0.5);
    }
    return sum / static_cast<double>(ranks.size());
}

/// Each becomes the mean of those that are about as far from the slowest place.
std::vector<double> ringMeans(const Glimpse& glimpse, std::vector<double> ranks) {
    constexpr double ringsInSpot = 16;
    Complex middle;
    double weights = 1e-9;
    for (std::size_t index = 0; index < ranks.size(); ++index) {
        const double weight = std::pow(ranks[index], 12);
        middle += weight * glimpse.cells()[index].spot;
        weights += weight;
    }
    const auto ringOf = [&](std::size_t index) {
        return static_cast<int>(ringsInSpot *
                                std::abs(glimpse.cells()[index].spot - middle / weights));
    };
    std::map<int, std::pair<double, int>> rings;
    for (std::size_t index = 0; index < ranks.size(); ++index) {
        rings[ringOf(index)].first += ranks[index];
        ++rings[ringOf(index)].second;
    }
    for (std::size_t index = 0; index < ranks.size(); ++index) {
        ranks[index] = rings[ringOf(index)].first / rings[ringOf(index)].second;
    }
    return ranks;
}

/// 1 at `good`, 0 at `bad`, and a little more than 0 beyond, so that the least bad can be told.
double mark(double value, double good, double bad) {
    const double share = (value - bad) / (good - bad);
    return share > 0.05 ? std::min(share, 1.0) : 0.05 * std::exp(2 * (share - 0.05));
}

std::vector<double> detailOf(const Glimpse& glimpse) {
    std::vector<double> detail = glimpse.blurredRanks(1);
    std::ranges::transform(detail, glimpse.blurredRanks(4), detail.begin(), std::minus());
    return detail;
}

}  // namespace

Appraisal Appraisal::of(const Glimpse& glimpse) {
    const std::vector<double> blurred = glimpse.blurredRanks(1);
    const Complex corner = glimpse.cells().front().spot;
    const auto shareOfSlow = [&](double rank, auto test) {
        const auto isSlow = [&](const Cell& cell) { return cell.rank > rank; };
        return shareOfCells(glimpse,
                            [&](const Cell& cell) { return isSlow(cell) && test(cell.spot); }) /
               std::max(shareOfCells(glimpse, isSlow), 1e-3);
    };
    std::vector<double> counts;
    for (const Cell& cell : glimpse.cells()) {
        counts.push_back(cell.fate.steps);
    }
    return {
        .stuck = shareOfCells(glimpse, [](const Cell& cell) { return !cell.fate.hasEnded; }),
        .empty = shareOfCells(glimpse, [](const Cell& cell) { return cell.fate.distance > 0.025; }),
        .crowded =
            shareOfCells(glimpse, [](const Cell& cell) { return cell.fate.distance < 0.0002; }),
        .shape = varianceOf(blurred) / varianceOf(glimpse.blurredRanks(0)),
        .rings = varianceOf(ringMeans(glimpse, blurred)) / varianceOf(blurred),
        .pupil = shareOfSlow(0.98, [](Complex spot) { return std::abs(spot) < 0.125; }),
        .cutOff = shareOfSlow(0.7,
                              [&](Complex spot) {
                                  return std::abs(spot.real()) > 0.9 * std::abs(corner.real()) ||
                                         std::abs(spot.imag()) > 0.88 * corner.imag();
                              }),
        .steps = median(counts)};
}

double Appraisal::score() const {
    return mark(stuck, 0.01, 0.2) * mark(empty, 0.15, 0.5) * mark(crowded, 0.27, 0.65) *
           mark(crowded, 0.06, -0.01) * mark(shape, 0.72, 0.3) * mark(rings, 0.4, 0.9) *
           mark(pupil, 0.25, 0.9) * mark(cutOff, 0.02, 0.4) * mark(steps, 6000, 30'000);
}

Complex mainAxisOf(const Glimpse& glimpse) {
    const std::vector<double> ranks = glimpse.blurredRanks(1);
    Complex squares;
    double norms = 0;
    double weights = 1e-9;
    for (std::size_t index = 0; index < ranks.size(); ++index) {
        const Complex spot = glimpse.cells()[index].spot;
        const double weight = std::abs(spot) < 0.5 ? std::max(ranks[index] - 0.65, 0.0) : 0;
        squares += weight * spot * spot;
        norms += weight * std::norm(spot);
        weights += weight;
    }
    return std::polar(std::sqrt(norms / weights), std::arg(squares) / 2);
}

double likenessOf(const Glimpse& one, const Glimpse& other) {
    const std::vector<double> own = detailOf(one);
    std::vector<double> theirs = detailOf(other);
    const auto dot = [](const std::vector<double>& a, const std::vector<double>& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    double most = 0;
    for (int side = 0; side < 2; ++side) {
        for (int turn = 0; turn < 2; ++turn) {
            most = std::max(most, dot(own, theirs));
            std::ranges::reverse(theirs);
        }
        for (auto row = theirs.begin(); row != theirs.end(); row += other.size().width) {
            std::reverse(row, row + other.size().width);
        }
    }
    return most / std::sqrt(dot(own, own) * dot(theirs, theirs) + 1e-18);
}

}  // namespace juliascope
