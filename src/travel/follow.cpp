#include "travel/follow.hpp"

#include "dynamics/set_motion.hpp"

namespace juliascope {
namespace {

/// Moves the middle of an ordinary view as the nearest point of the set moves, and draws it back
/// towards that point if the set is about to leave the view.
Complex movedWithSet(const Family& family, Complex middle, double span, const Point& from,
                     const Point& to) {
    const std::optional<SetMotion> motion =
        SetMotion::near(family, middle, from.value(), to.value());
    if (!motion) {
        return middle;
    }
    Complex offset = middle - motion->from;
    const double excess = std::abs(offset) - 0.15 * span;
    if (excess > 0) {
        const double pull = std::min(excess, 8 * std::abs(to.value() - from.value()));
        offset *= 1 - pull / std::abs(offset);
    }
    return motion->to + offset;
}

std::optional<Followed> alongTrack(const Track& track, const Distortion& distortion,
                                   const Point& to) {
    std::optional<Track> moved = track.withSeed(
        to,
        movedWithSet(track.family(), track.end(), std::abs(track.endExtent()), track.seed(), to));
    if (!moved) {
        return std::nullopt;
    }
    const View view = moved->roughView().inscribed(distortion);
    return Followed{to, view, std::make_shared<const Track>(std::move(*moved)), track.family()};
}

View followExactly(const Followed& old, Ascent ascent, const Point& to,
                   const ProgressReport& report) {
    ascent.end =
        movedWithSet(old.family, ascent.end, std::abs(ascent.extent.value()), old.seed, to);
    const std::optional<View> moved =
        viewPulledBack(old.family, to, std::move(ascent), old.view.span.log2(), report);
    return moved ? moved->inscribed(old.view.distortion) : old.view;
}

}  // namespace

bool needsFollowing(const View& view) {
    return view.circumscribed().span.value() < ordinarySpan;
}

Followed Followed::withSeed(const Point& to, const ProgressReport& report) const {
    if (track) {
        const std::optional<Followed> moved = alongTrack(*track, view.distortion, to);
        return moved ? *moved : Followed{to, exactView(report), nullptr, family};
    }
    Ascent ascent = ascend(family, seed, view.center, view.circumscribed().extent(), report);
    if (!ascent.grew || ascent.itinerary.empty()) {
        return {to, view, nullptr, family};
    }
    const std::optional<Track> first = Track::of(family, seed, ascent);
    if (const auto moved = first ? alongTrack(*first, view.distortion, to) : std::nullopt) {
        return *moved;
    }
    return {to, followExactly(*this, std::move(ascent), to, report), nullptr, family};
}

std::optional<Followed> Followed::reframed(const View& before, const View& after) const {
    constexpr double farthest = 100;
    if (!track || !before.isWithin(after.center, farthest)) {
        return std::nullopt;
    }
    const View round = before.circumscribed();
    const Complex spot = round.spotOf(after.center);
    std::optional<Track> moved =
        track->reframed(spot, after.circumscribed().extent() / round.extent());
    if (!moved) {
        return std::nullopt;
    }
    // The centre moves as a true one would, so that pictures of the old view still fit the new.
    const View next = View::about(view.circumscribed().pointAt(spot), moved->extent());
    return Followed{seed, next.inscribed(after.distortion),
                    std::make_shared<const Track>(std::move(*moved)), family};
}

}  // namespace juliascope
