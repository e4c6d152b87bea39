#pragma once

#include "base/progress.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// A point near `spot` that has the edge of the scene's set in every view down to `doublings`
/// deeper. It only ever runs orbits forwards, and so serves any deep formula in either plane.
Point probeForEdge(const Scene& scene, Complex spot, int doublings, const ProgressReport& report);

}  // namespace juliascope
