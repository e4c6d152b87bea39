#pragma once

#include <stop_token>

#include "scene/view.hpp"

namespace juliascope {

/// The longest move of the seed that `followSeed` can track.
constexpr double longestFollowStep = 1e-3;

/// Whether the view is small enough to need following.
bool needsFollowing(const View& view);

/// Where the part of the set in `view` has gone, once the seed has moved from `from` to the nearby
/// `to`. An empty view stays as it is.
View followSeed(const View& view, const Point& from, const Point& to,
                const std::stop_token& stop = {});

}  // namespace juliascope
