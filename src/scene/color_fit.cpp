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

/// The values between two quantiles, in no order, until the next call. Sorting them all would take
/// longer than the rest of a deep frame's work on the host.
std::span<const double> band(std::vector<double>& values, double from, double to) {
    const auto size = static_cast<double>(values.size());
    const auto first = values.begin() + static_cast<std::ptrdiff_t>(from * size);
    const auto last = values.begin() + static_cast<std::ptrdiff_t>(std::ceil(to * size));
    std::nth_element(values.begin(), last, values.end());
    std::nth_element(values.begin(), first, last);
    return {first, last};
}

double meanOf(std::span<const double> values) {
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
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

/// From a part of the counts, since every survey pays for the sorting.
void fitRanks(const std::vector<double>& counts, ColorFit& fit) {
    constexpr std::size_t enough = 1536;
    std::vector<float> some;
    for (std::size_t index = 0; index < counts.size(); index += counts.size() / enough + 1) {
        some.push_back(static_cast<float>(std::max(counts[index] - fit.base, 0.0)));
    }
    std::ranges::sort(some);
    for (std::size_t index = 0; index < ColorFit::quantileCount; ++index) {
        fit.quantiles.at(index) = some[index * some.size() / ColorFit::quantileCount];
    }
}

void fitCounts(std::vector<double> counts, ColorFit& fit) {
    fit.base = meanOf(band(counts, 0, 0.04));
    fitRanks(counts, fit);
    fit.scale = std::hypot(leastScale, typicalHeight(band(counts, 0.35, 0.65), fit.base));
    fit.high = 1 + typicalHeight(band(counts, 0.88, 0.99), fit.base);
}

void fitInside(std::vector<double> latenesses, ColorFit& fit) {
    constexpr double leastInsideScale = 1.5;
    fit.insideBase = meanOf(band(latenesses, 0, 0.04));
    fit.insideScale =
        std::hypot(leastInsideScale, typicalHeight(band(latenesses, 0.35, 0.65), fit.insideBase));
}

/// A seed just outside the Mandelbrot set has slow points where one just inside has its interior.
/// To count the interior as such points keeps the colours of the outside from jumping. It never
/// makes up more than a third of the counts, or the outside would have no colours left.
void addAsSlowPoints(std::size_t insidePoints, std::vector<double>& counts) {
    constexpr double slowness = 120;
    const double slow = meanOf(band(counts, 0.35, 0.65)) + slowness;
    counts.insert(counts.end(), std::min(insidePoints, counts.size() / 2), slow);
}

void fitLines(std::vector<double> log2Distances, ColorFit& fit) {
    constexpr double log2Surroundings = 3;
    // Most of the set's surroundings should be left to the ground.
    constexpr double log2Reach = 0.5;
    constexpr double octavesOfFade = 4;
    // A few points say little, and would make a film flicker.
    constexpr double fewPoints = 200;
    std::erase_if(log2Distances, [](double size) { return size > log2Surroundings; });
    if (log2Distances.empty()) {
        return;
    }
    const auto points = static_cast<double>(log2Distances.size());
    const double near = meanOf(band(log2Distances, 0.3, 0.6));
    const double nearer = meanOf(band(log2Distances, 0.1, 0.3));
    fit.thinning = std::max(log2Reach - near, 0.0) * points / (points + fewPoints);
    fit.softening = std::max(std::min(near - nearer, fit.thinning) / octavesOfFade, 1.0);
}

}  // namespace

ColorFit ColorFit::of(std::vector<double> smoothCounts, std::vector<double> log2Distances,
                      std::vector<double> latenesses) {
    ColorFit fit;
    if (!smoothCounts.empty() && !latenesses.empty()) {
        addAsSlowPoints(latenesses.size(), smoothCounts);
    }
    if (!smoothCounts.empty()) {
        fitCounts(std::move(smoothCounts), fit);
    }
    if (!latenesses.empty()) {
        fitInside(std::move(latenesses), fit);
    }
    fitLines(std::move(log2Distances), fit);
    return fit;
}

std::vector<float> ColorFit::rankOctaves() const {
    constexpr double leastSteps = 0.05;
    constexpr double leastShare = 1e-5;  // That a float tells apart with room to spare.
    std::vector<float> octaves;
    double height = -leastSteps;
    for (const double quantile : quantiles) {
        height = std::max(quantile, height + std::max(leastSteps, leastShare * (height + scale)));
        octaves.push_back(static_cast<float>(std::log2(1 + height / scale)));
    }
    return octaves;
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
    ColorFit between{std::lerp(base, goal.base, share),
                     geometricBlend(scale, goal.scale, share),
                     geometricBlend(high, goal.high, share),
                     std::lerp(thinning, goal.thinning, share),
                     std::lerp(softening, goal.softening, share),
                     std::lerp(insideBase, goal.insideBase, share),
                     geometricBlend(insideScale, goal.insideScale, share)};
    std::ranges::transform(
        quantiles, goal.quantiles, between.quantiles.begin(),
        [&](double from, double to) { return static_cast<float>(std::lerp(from, to, share)); });
    return between;
}

double ColorFit::distanceTo(const ColorFit& other) const {
    // The interior's colours stay within a part of the palette, however wrong their fit is.
    const double inside =
        std::abs(insideBase - other.insideBase) / std::max(insideScale, other.insideScale) +
        std::abs(std::log2(insideScale / other.insideScale));
    return std::min(inside, 1.0) + std::abs(base - other.base) / std::max(scale, other.scale) +
           std::abs(std::log2(scale / other.scale)) +
           std::abs(highOctaves(*this) - highOctaves(other)) / 4 +
           std::abs(thinning - other.thinning) / (4 * std::max(softening, other.softening)) +
           std::abs(std::log2(softening / other.softening));
}

double automaticRank(double log2Span) {
    constexpr double most = 0.6;
    constexpr double doublings = 4;
    return most * std::clamp(-(log2Span + 1) / doublings, 0.0, 1.0);
}

}  // namespace juliascope
