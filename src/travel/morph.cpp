#include "travel/morph.hpp"

#include <cmath>

#include "dynamics/orbit_walker.hpp"
#include "travel/tour.hpp"

namespace juliascope {
namespace {

/// In spans of the wider view.
constexpr double farthestSpot = 64;
constexpr double longestMorph = 2;

/// A view, some steps along its centre's orbit.
struct Image {
    FloatExp center;
    FloatExp extent;
    int steps = 0;
};

/// After `steps`, or earlier if it has grown to `log2Span`. Empty if it escapes first.
std::optional<Image> imageOf(const Family& family, const FlightPoint& place, int steps,
                             double log2Span, const ProgressReport& report) {
    const auto walker =
        OrbitWalker::of(family, place.seed, place.view.center, place.view.span.log2() - 32);
    Image image{walker->point(), place.view.extent()};
    for (; image.steps < steps && image.extent.log2() < log2Span; ++image.steps) {
        throwIfCancelled(report);
        if (walker->hasEnded()) {
            return std::nullopt;
        }
        image.extent = image.extent * walker->derivatives().byPoint.straight;
        walker->step();
        image.center = walker->point();
    }
    return image;
}

}  // namespace

std::optional<Morph> Morph::between(const Family& family, const FlightPoint& from,
                                    const FlightPoint& to, const ProgressReport& report) {
    const FloatExp way = difference(to.seed, from.seed);
    if (from.seed == to.seed || !needsFollowing(from.view) || !needsFollowing(to.view) ||
        std::abs(way.value()) > longestMorph) {
        return std::nullopt;
    }
    Morph morph;
    morph.startsDeeper_ = from.view.span.log2() <= to.view.span.log2();
    const FlightPoint& deeper = morph.startsDeeper_ ? from : to;
    const FlightPoint& wider = morph.startsDeeper_ ? to : from;
    const Ascent ascent =
        ascend(family, wider.seed, wider.view.center, wider.view.extent(), report);
    if (!ascent.grew) {
        return std::nullopt;
    }
    morph.lastSeed_ = wider.seed;
    morph.steps_ = {{deeper.seed, deeper.view, nullptr, family}};
    const int steps = static_cast<int>(std::abs(way.value()) / longestFollowStep) + 1;
    for (int step = 1; step <= steps; ++step) {
        throwIfCancelled(report);
        morph.steps_.push_back(
            morph.steps_.back().withSeed(morph.seedAt(static_cast<double>(step) / steps), report));
    }

    // A hand takes another way than a straight line, and may end on another preimage of the same
    // picture. So the two are compared where they have grown, but are still only magnified.
    constexpr double log2Linear = -16;
    const auto wide =
        imageOf(family, wider, static_cast<int>(ascent.itinerary.size()), log2Linear, report);
    const auto followed = wide
                              ? imageOf(family, {wider.seed, morph.steps_.back().exactView(report)},
                                        wide->steps, HUGE_VAL, report)
                              : std::nullopt;
    if (!followed) {
        return std::nullopt;
    }
    const FloatExp offset = wide->center - followed->center;
    if (offset.log2() > wide->extent.log2() + std::log2(farthestSpot)) {
        return std::nullopt;
    }
    morph.spot_ = offset / followed->extent;
    morph.scale_ = wide->extent / followed->extent;
    return morph;
}

FlightPoint Morph::at(double share, const ProgressReport& report) const {
    const double along = startsDeeper_ ? share : 1 - share;
    const Point seed = seedAt(along);
    const auto step = static_cast<std::size_t>(along * static_cast<double>(steps_.size() - 1));
    const View deeper = steps_.at(step).withSeed(seed, report).exactView(report);
    const FloatExp extent = deeper.extent();
    const View wider{shifted(deeper.center, extent * spot_, deeper.places()),
                     spanFromLog2(extent.log2() + scale_.log2()),
                     deeper.rotation + toDegrees(scale_.angle())};
    return {seed, fly({seed, deeper}, {seed, wider}, along).view};
}

Point Morph::seedAt(double share) const {
    const Point& first = steps_.front().seed;
    const FloatExp way = difference(lastSeed_, first);
    return share == 1 ? lastSeed_ : shifted(first, way * FloatExp(share), seedPlacesFor(way));
}

}  // namespace juliascope
