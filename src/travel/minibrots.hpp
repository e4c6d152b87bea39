#pragma once

#include "dynamics/centers.hpp"
#include "scene/view.hpp"

namespace juliascope {

/// The largest minibrot near `spot` of a view of the parameter plane of an analytic formula.
std::optional<Center> minibrotNear(const Family& family, const View& view, Complex spot,
                                   const ProgressReport& report = {});

/// For z² + c: a minibrot near `spot` that lies far below the view. The way there passes others
/// closely, and each of those doubles the pattern around it.
std::optional<Center> minibrotForDive(const View& view, Complex spot,
                                      const ProgressReport& report = {});

/// A seed in dense structure of a view about it, well away from the middle. The twin of the centre
/// itself is a round rosette about a plain disc, wherever the minibrot lies.
Point seedBeside(const Family& family, const Center& minibrot, const View& view,
                 const ProgressReport& report = {});

/// The view that holds all of it.
View viewOfMinibrot(const Center& minibrot, double rotation);

/// The view `share` of the way from `view` down to it, by the logarithm of the span.
View viewOnWayTo(const Center& minibrot, const View& view, double share);

}  // namespace juliascope
