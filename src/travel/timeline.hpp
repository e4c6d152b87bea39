#pragma once

#include "scene/film.hpp"
#include "travel/morph.hpp"

namespace juliascope {

/// What a film shows at any time. That depends on nothing else, but the work on one stretch is kept
/// for the next call, so each thread needs a timeline of its own.
class Timeline {
public:
    /// The film has keyframes.
    explicit Timeline(Film film);

    /// One scene, or two that dissolve, the stronger first. A loop repeats, and another film stands
    /// still beyond its ends.
    std::vector<Exposure> at(double time, const std::stop_token& stop = {});

    /// Whether that is a keyframe's picture at rest, which it is not in the midst of a loop.
    [[nodiscard]] bool restsAt(double time) const;

private:
    /// The keyframe last passed, and how far the way to the next has come.
    [[nodiscard]] std::pair<std::size_t, double> stretchAt(double time) const;
    std::vector<Exposure> between(std::size_t key, double share, const std::stop_token& stop);
    FlightPoint placeBetween(std::size_t key, double share, const std::stop_token& stop);
    [[nodiscard]] Point seedBetween(std::size_t key, double share) const;
    [[nodiscard]] Complex seedVelocity(std::size_t key) const;

    std::vector<Keyframe> keys_;  // For a loop, with the first again at the end.
    bool loop_;
    double duration_;

    std::optional<std::size_t> morphKey_;
    std::optional<Morph> morph_;
};

}  // namespace juliascope
