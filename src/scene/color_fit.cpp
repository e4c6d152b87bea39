#include "scene/color_fit.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace juliascope {
namespace {

/// The turn of the palette that the highest counts are aimed at.
constexpr double highPosition = 0.6;
/// With fewer steps than this to an octave, smooth ground would show bands.
constexpr double leastScale = 8.5;
constexpr double usualRate = 0.2;
constexpr double steepestRate = 0.5;

std::span<const double> band(const std::vector<double>& sorted, double from, double to) {
    const auto size = static_cast<double>(sorted.size());
    const auto first = static_cast<std::size_t>(from * size);
    return std::span(sorted).subspan(first, static_cast<std::size_t>(std::ceil(to * size)) - first);
}

/// A geometric mean, which a few slow orbits cannot drag far.
double typicalHeight(std::span<const double> counts, double base) {
    double sum = 0;
    for (const double count : counts) {
        sum += std::log1p(std::max(count - base, 0.0));
    }
    return std::expm1(sum / static_cast<double>(counts.size()));
}

double highOctaves(const ColorFit& fit) {
    return std::log2(1 + fit.high / fit.scale);
}

double geometricBlend(double from, double to, double share) {
    return from * std::pow(to / from, share);
}

}  // namespace

ColorFit ColorFit::of(std::vector<double> smoothCounts) {
    if (smoothCounts.empty()) {
        return {};
    }
    std::ranges::sort(smoothCounts);
    const auto lowest = band(smoothCounts, 0, 0.04);
    const double base =
        std::reduce(lowest.begin(), lowest.end()) / static_cast<double>(lowest.size());
    return {base, std::hypot(leastScale, typicalHeight(band(smoothCounts, 0.35, 0.65), base)),
            1 + typicalHeight(band(smoothCounts, 0.88, 0.99), base)};
}

double ColorFit::rate() const {
    return std::clamp(highPosition / highOctaves(*this), usualRate, steepestRate);
}

ColorFit::Squeeze ColorFit::squeeze() const {
    constexpr double from = 1.5;
    const double length = std::max(highOctaves(*this) - from, 0.0);
    const double room = highPosition - usualRate * from;
    return {from, length, rate() > usualRate ? rate() : std::min(room / length, usualRate)};
}

ColorFit ColorFit::towards(const ColorFit& goal, double share) const {
    return {std::lerp(base, goal.base, share), geometricBlend(scale, goal.scale, share),
            geometricBlend(high, goal.high, share)};
}

double ColorFit::distanceTo(const ColorFit& other) const {
    return std::abs(base - other.base) / std::max(scale, other.scale) +
           std::abs(std::log2(scale / other.scale)) +
           std::abs(highOctaves(*this) - highOctaves(other)) / 4;
}

}  // namespace juliascope
