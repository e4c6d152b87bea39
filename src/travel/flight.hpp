#pragma once

#include "scene/scene.hpp"

namespace juliascope {

/// The seed and the view `share` of the way from one scene to another.
///
/// The span changes by the same factor in equal times, and the narrower view's centre stays in
/// sight; if it starts out of sight, the flight first rises until it is not. A deep view shows
/// something only for its own seed, so the seed arrives there faster than the view closes in.
struct FlightPoint {
    Point seed;
    View view;
};
FlightPoint fly(const FlightPoint& from, const FlightPoint& to, double share);

}  // namespace juliascope
