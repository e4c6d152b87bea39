#include "travel/follow.hpp"

#include "dynamics/orbit.hpp"
#include "dynamics/pullback.hpp"

namespace juliascope {
namespace {

/// Moves the end of an ascent as the nearest point of the set moves, and draws it back towards
/// that point if the set is about to leave the view.
Complex movedWithSet(const Ascent& ascent, const Point& from, const Point& to) {
    const Itinerary itinerary = itineraryNear(from.value(), ascent.end, 0);
    const auto pointFor = [&](const Point& seed) {
        Itinerary copy = itinerary;
        const BigComplex c = toBig(seed, 64);
        return pullBack(c, fixedPoint(c), copy, {}).value();
    };
    Complex offset = ascent.end - pointFor(from);
    const double excess = std::abs(offset) - 0.15 * std::abs(ascent.extent.value());
    if (excess > 0) {
        const double pull = std::min(excess, 8 * std::abs(to.value() - from.value()));
        offset *= 1 - pull / std::abs(offset);
    }
    return pointFor(to) + offset;
}

}  // namespace

bool needsFollowing(const View& view) {
    return view.span.value() < ordinarySpan;
}

View followSeed(const View& view, const Point& from, const Point& to, const std::stop_token& stop) {
    Ascent ascent = ascend(from, view.center, view.extent(), stop);
    if (!ascent.grew || ascent.itinerary.empty()) {
        return view;
    }
    // The depth changes along with the seed, by a few per cent at the most.
    const long bits = bitsForRadius(view.span.log2());
    const BigComplex center =
        pullBack(toBig(to, bits), toBig(Scaled(movedWithSet(ascent, from, to)), bits),
                 ascent.itinerary, stop);

    Scaled extent = ascent.extent;
    for (auto z = ascent.itinerary.rbegin(); z != ascent.itinerary.rend(); ++z) {
        // The inverse of each step of the ascent.
        extent = extent.log2() > 2 * z->log2() + 2
                     ? Scaled::fromPolar(extent.log2() / 2, std::arg(extent.mantissa()) / 2)
                     : extent / (*z * Scaled(2.0));
    }
    View moved{{}, spanFromLog2(extent.log2()), toDegrees(std::arg(extent.mantissa()))};
    moved.center = roundToPlaces(center, moved.places());
    return moved;
}

}  // namespace juliascope
