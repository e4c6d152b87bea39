#pragma once

#include "base/progress.hpp"
#include "dynamics/track.hpp"
#include "render/deep/reference_orbit.hpp"

namespace juliascope {

/// The orbit of the recipe's start, which must be of a power.
ReferenceOrbit powerOrbit(const Recipe& recipe, const ProgressReport& report);

/// Without big numbers.
ReferenceOrbit powerOrbitAlong(const Recipe& recipe, const Track& track);

}  // namespace juliascope
