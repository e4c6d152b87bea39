#include "travel/minibrots.hpp"

#include <vector>

#include "dynamics/critical_orbit.hpp"
#include "dynamics/distance_estimate.hpp"

namespace juliascope {
namespace {

std::optional<Center> minibrotWithin(const Family& family, const View& view, Complex spot,
                                     double spots, const ProgressReport& report) {
    return findCenter({.near = view.pointAt(spot),
                       .log2Radius = view.span.log2() + std::log2(spots),
                       .minibrotsOnly = true,
                       .family = family},
                      report);
}

int limitNear(const Center& minibrot) {
    return 1000 + 20 * minibrot.period;
}

/// The count of a point outside the set that lies close to it.
std::optional<int> countNearSet(const Family& family, const View& view, Complex spot, int limit,
                                const ProgressReport& report) {
    constexpr double log2Close = -7;
    CriticalOrbit orbit(view.pointAt(spot), view.span.log2() - 16, family);
    DistanceEstimate distance(family);
    for (;; orbit.step()) {
        distance.note(orbit.point().log2(), orbit.bySeed().log2());
        if (orbit.hasEnded()) {
            break;
        }
        reportSometimes(report, orbit.count(), 0);
        if (orbit.isAttracted() || orbit.count() > limit) {
            return std::nullopt;
        }
    }
    return distance.log2AtEnd() < view.span.log2() + log2Close ? std::optional(orbit.count())
                                                               : std::nullopt;
}

/// Of the spots from `inner` to `outer` about `middle`, a few in dense structure. The slowest of
/// all lie in gates, where the pictures would take long.
std::vector<Complex> richSpots(const Family& family, const View& view, Complex middle, double inner,
                               double outer, int limit, const ProgressReport& report) {
    constexpr int samples = 160;
    constexpr double rank = 0.7;
    constexpr std::size_t mostSpots = 8;
    std::vector<std::pair<int, Complex>> found;
    for (int index = 0; index < samples; ++index) {
        const double radius = std::lerp(inner, outer, std::sqrt((index + 0.5) / samples));
        const Complex spot = middle + std::polar(radius, goldenAngle * index);
        if (const auto count = countNearSet(family, view, spot, limit, report)) {
            found.emplace_back(*count, spot);
        }
    }
    std::ranges::stable_sort(found, {}, &std::pair<int, Complex>::first);
    std::vector<Complex> spots;
    for (auto index = static_cast<long>(rank * static_cast<double>(found.size()));
         index >= 0 && index < std::ssize(found) && spots.size() < mostSpots; --index) {
        spots.push_back(found[index].second);
    }
    return spots;
}

/// In a rich spot near `middle`, or as near as there is one.
std::optional<Center> minibrotInRichSpot(const View& view, Complex middle, double inner, int limit,
                                         const ProgressReport& report) {
    constexpr double closely = 0.004;
    for (const double outer : {0.015, 0.05, 0.15, 0.4}) {
        for (const Complex spot :
             richSpots({}, view, middle, inner, inner + outer, limit, report)) {
            if (auto found = minibrotWithin({}, view, spot, closely, report)) {
                return found;
            }
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<Center> minibrotNear(const Family& family, const View& view, Complex spot,
                                   const ProgressReport& report) {
    for (const double spots : {0.08, 0.25, 0.7, 2.0}) {
        if (auto found = minibrotWithin(family, view, spot, spots, report)) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<Center> minibrotForDive(const View& view, Complex spot,
                                      const ProgressReport& report) {
    constexpr double leastDoublings = 40;
    constexpr int mostTurns = 3;
    constexpr double turningShare = 0.65;
    constexpr double asideSpots = 0.15;
    const auto isFarBelow = [&](const Center& minibrot) {
        return minibrot.size.log2() < view.span.log2() - leastDoublings;
    };

    std::optional<Center> target = minibrotNear({}, view, spot, report);
    if (target && isFarBelow(*target)) {
        return target;
    }
    if (auto richer =
            minibrotInRichSpot(view, spot, 0, limitNear(target.value_or(Center())), report)) {
        target = std::move(richer);
    }
    View above = view;
    for (int turn = 0; turn < mostTurns && target && !isFarBelow(*target); ++turn) {
        above = viewOnWayTo(*target, above, turningShare);
        auto aside = minibrotInRichSpot(above, 0, asideSpots, limitNear(*target), report);
        if (!aside) {
            break;
        }
        target = std::move(aside);
    }
    return target;
}

Point seedBeside(const Family& family, const Center& minibrot, const View& view,
                 const ProgressReport& report) {
    constexpr double inner = 0.15;
    constexpr double outer = 0.4;
    const std::vector<Complex> spots =
        richSpots(family, view, 0, inner, outer, limitNear(minibrot), report);
    return view.roundPointAt(spots.empty() ? Complex(inner, inner) : spots.front());
}

View viewOfMinibrot(const Center& minibrot, double rotation) {
    View view{{}, spanFromLog2(minibrot.size.log2() + 2), rotation};
    const double middle = minibrot.order == 2 ? -0.6 : 0;
    view.center = shifted(minibrot.seed, minibrot.size * FloatExp(middle), view.places());
    return view;
}

View viewOnWayTo(const Center& minibrot, const View& view, double share) {
    const double log2End = viewOfMinibrot(minibrot, 0).span.log2();
    return {minibrot.seed, spanFromLog2(std::lerp(view.span.log2(), log2End, share)), view.rotation,
            view.distortion};
}

}  // namespace juliascope
