#include "dynamics/centers.hpp"

#include <numbers>

#include "dynamics/critical_orbit.hpp"
#include "dynamics/newton.hpp"

namespace juliascope {
namespace {

/// The whole set lies within this of any of its points.
constexpr double log2WholeSet = 2;
constexpr int mostAttempts = 64;

/// Empty if the seed turns out to have a lower period.
std::optional<Center> centerAt(const Point& seed, int period, const ProgressReport& report) {
    const double log2Unit = -std::max(seed.places(), 20) * std::log2(10.0);
    CriticalOrbit orbit(seed, log2Unit);
    double log2Nearest = 8;
    for (; orbit.count() < period; orbit.step()) {
        reportSometimes(report, orbit.count(), 1);
        if (period % orbit.count() == 0 &&
            orbit.offsetFromCenter().log2() <
                std::max(orbit.componentSize().log2() - 24, log2Unit)) {
            return std::nullopt;
        }
        log2Nearest = std::min(log2Nearest, orbit.point().log2());
    }
    // The orbit of a disc's centre passes 0 about as near as that disc reaches, since its parent is
    // as close. That of a minibrot keeps well away.
    constexpr double log2Isolation = 2.6;
    const bool isolated = log2Nearest + orbit.byFirstPoint().log2() > log2Isolation;
    return Center{seed, period, orbit.componentSize(), isolated};
}

class CenterFinder {
public:
    CenterFinder(const CenterSearch& search, const ProgressReport& report)
        : search_(search), report_(report) {}

    /// From `start`, for a centre that is expected within 2^log2Distance of it.
    [[nodiscard]] std::optional<Center> withPeriod(const Point& start, int period,
                                                   double log2Distance) const {
        const auto seed =
            solveForSeed({0, period}, start, {log2Distance, search_.leastPlaces}, report_);
        if (!seed ||
            difference(*seed, search_.near).log2() > search_.log2Radius.value_or(HUGE_VAL)) {
            return std::nullopt;
        }
        std::optional<Center> center = centerAt(*seed, period, report_);
        return center && (center->isMinibrot || !search_.minibrotsOnly) ? center : std::nullopt;
    }

    /// A disc of seeds whose image covers 0 after some steps holds a centre of that period.
    std::optional<Center> lowestWithin(const Point& start, double log2Radius) {
        constexpr double slackBits = 2;  // The image is no disc.
        constexpr double log2FarOut = 100;
        // In a slow spiral the image covers 0 for hundreds of steps, though no centre is near.
        // Where it costs much to try them all, only ever nearer passes are tried.
        constexpr std::int64_t affordableSteps = 500'000;
        constexpr double nearerBits = 0.5;
        double log2Tried = HUGE_VAL;
        int attempts = 0;
        for (CriticalOrbit orbit(start, log2Radius - 32);
             orbit.count() <= maxPeriod && attempts < mostAttempts &&
             orbit.point().log2() < log2FarOut;
             orbit.step()) {
            reportSometimes(report_, orbit.count(), 0);
            const double log2Distance = orbit.offsetFromCenter().log2();
            log2Nearest_ = std::min(log2Nearest_, log2Distance);
            const bool isCheap = std::int64_t{orbit.count()} * mostAttempts < affordableSteps;
            if (log2Distance < log2Radius + slackBits &&
                (isCheap || orbit.point().log2() < log2Tried - nearerBits)) {
                log2Tried = std::min(log2Tried, orbit.point().log2());
                ++attempts;
                if (auto center = withPeriod(start, orbit.count(), log2Radius)) {
                    return center;
                }
            }
            if (orbit.isAttracted()) {
                break;
            }
        }
        return std::nullopt;
    }

    /// For when the middle itself is inside the set, or far outside, and its orbit tells nothing.
    std::optional<Center> lowestAround(double log2Radius) {
        constexpr int starts = 8;
        const int places = static_cast<int>(std::max(-log2Radius * std::log10(2.0), 0.0)) + 6;
        std::optional<Center> lowest;
        for (int index = 0; index < starts; ++index) {
            const Scaled offset =
                Scaled::fromPolar(log2Radius - 0.3, 2 * std::numbers::pi * (index + 0.3) / starts);
            auto center = lowestWithin(shifted(search_.near, offset, places), log2Radius - 1);
            if (center && (!lowest || center->period < lowest->period)) {
                lowest = std::move(center);
            }
        }
        return lowest;
    }

    /// The least distance at which any orbit so far has promised a centre.
    [[nodiscard]] double log2Nearest() const { return log2Nearest_; }

private:
    double log2Nearest_ = log2WholeSet;
    const CenterSearch& search_;
    const ProgressReport& report_;
};

}  // namespace

std::optional<Center> findCenter(const CenterSearch& search, const ProgressReport& report) {
    CenterFinder finder(search, report);
    if (search.period) {
        return finder.withPeriod(search.near, *search.period,
                                 search.log2Radius.value_or(log2WholeSet));
    }
    if (search.log2Radius) {
        const auto center = finder.lowestWithin(search.near, *search.log2Radius);
        return center ? center : finder.lowestAround(*search.log2Radius);
    }
    // First within the last digit that was given, and then ever further.
    double log2Radius = -std::max(search.near.places(), 2) * std::log2(10.0);
    for (; log2Radius < log2WholeSet; log2Radius = std::max(log2Radius + 2, finder.log2Nearest())) {
        if (auto center = finder.lowestWithin(search.near, log2Radius)) {
            return center;
        }
    }
    return std::nullopt;
}

}  // namespace juliascope
