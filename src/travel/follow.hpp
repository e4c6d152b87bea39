#pragma once

#include <memory>

#include "base/progress.hpp"
#include "dynamics/track.hpp"

namespace juliascope {

/// The longest move of the seed that a view can follow at once.
constexpr double longestFollowStep = 1e-3;

/// Whether the view is small enough to need following.
bool needsFollowing(const View& view);

/// A deep view that goes along with the set.
struct Followed {
    Point seed;
    View view;  ///< With a track, its centre may lack digits.
    /// Null until the first move, and while the view passes near a critical point or is empty.
    std::shared_ptr<const Track> track;
    Family family;  ///< It must be analytic.

    /// Where its part of the set has gone, once the seed has moved to the nearby `to`. An empty
    /// view stays as it is, and so does one whose part has vanished into a cut. Only a move without
    /// a track needs big numbers.
    [[nodiscard]] Followed withSeed(const Point& to, const ProgressReport& report = {}) const;

    /// After the change that takes the view `before` to `after`. Empty if its track cannot do that.
    [[nodiscard]] std::optional<Followed> reframed(const View& before, const View& after) const;

    [[nodiscard]] View exactView(const ProgressReport& report = {}) const {
        return track ? track->exactView(report).inscribed(view.distortion) : view;
    }
};

}  // namespace juliascope
