#pragma once

#include "base/progress.hpp"
#include "dynamics/track.hpp"
#include "render/deep/reference_orbit.hpp"

namespace juliascope {

/// A short orbit is small enough as it is, and without leaps its pixels rebase less often.
constexpr int stepsBeforeLeaps = 1 << 16;

/// The orbit of the recipe's start, which must be of a power.
ReferenceOrbit powerOrbit(const Recipe& recipe, const ProgressReport& report);

/// Without big numbers.
ReferenceOrbit powerOrbitAlong(const Recipe& recipe, const Track& track);

}  // namespace juliascope
