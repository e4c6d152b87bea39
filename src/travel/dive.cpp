#include "travel/dive.hpp"

#include "dynamics/orbit.hpp"
#include "dynamics/pullback.hpp"

namespace juliascope {
namespace {

constexpr int stageDoublings = 192;
constexpr double doublingsPerSecond = 2.5;

}  // namespace

Point nearestSetPoint(const Point& seed, const View& view, Complex spot, int doublings,
                      const std::stop_token& stop) {
    const Point start = view.pointAt(spot);
    // In an empty view the set is further off, so ever larger ones are tried.
    Ascent ascent = ascend(seed, start, view.extent(), stop);
    for (double log2Span = view.span.log2(); !ascent.grew;) {
        log2Span = 0.75 * log2Span + 1;
        ascent = ascend(seed, start, Scaled::fromPolar(log2Span, 0), stop);
    }
    Itinerary itinerary = std::move(ascent.itinerary);
    const Itinerary rest = itineraryNear(seed.value(), ascent.end, doublings + 32);
    itinerary.insert(itinerary.end(), rest.begin(), rest.end());

    const double log2Finest = std::min(view.span.log2(), 0.0) - doublings;
    const BigComplex exactSeed = toBig(seed, bitsForRadius(log2Finest));
    const BigComplex point = pullBack(exactSeed, fixedPoint(exactSeed), itinerary, stop);
    return roundToPlaces(point, static_cast<int>(-log2Finest * std::log10(2.0)) + 8);
}

Dive::Dive(Point seed, const View& view, Complex spot) : seed_(std::move(seed)) {
    search(view, spot);
}

void Dive::search(const View& view, Complex spot) {
    searchLog2Span_ = view.span.log2();
    search_.emplace([seed = seed_, view, spot](const std::stop_token& stop) {
        return nearestSetPoint(seed, view, spot, stageDoublings, stop);
    });
}

View Dive::advance(const View& view, double seconds) {
    const double log2Span = view.span.log2();
    if (search_ && search_->ready()) {
        target_ = search_->take();
        search_.reset();
        goodToLog2Span_ = searchLog2Span_ - stageDoublings;
    }
    if (!target_ || log2Span < goodToLog2Span_) {
        return view;
    }
    if (!search_ && log2Span < goodToLog2Span_ + stageDoublings * 0.75 &&
        goodToLog2Span_ > minSpanExponent * std::log2(10.0)) {
        // The next target is within a view that is still far below this one, so nothing jumps.
        search({*target_, spanFromLog2(goodToLog2Span_ + 8), 0}, 0);
    }

    const double log2Distance = difference(*target_, view.center).log2() - log2Span;
    if (log2Distance > 0.5) {
        return view.zoomed(0, -seconds * (6 + 2 * log2Distance));  // Back off until it is in sight.
    }
    flown_ += seconds;
    const double speed = 1 - std::exp(-2 * flown_);
    return view.zoomed(0, seconds * speed * doublingsPerSecond)
        .placed(*target_, view.spotOf(*target_) * std::exp(-1.5 * seconds * speed));
}

}  // namespace juliascope
