#pragma once

#include "render/deep/reference_orbit.hpp"

namespace juliascope {

/// Which steps a colouring lets the host take for it.
enum class Sharing {
    None,    ///< It looks at every point of an orbit, or the power has a fold.
    Linear,  ///< It looks at the points where a view is no longer tiny.
    Series,  ///< It looks at the end, and at the derivative.
};

/// The steps that all points within 2^log2Radius of the orbit's start take alike: none of them ends
/// or leaves the orbit, and one short series in units of that radius gives all their offsets.
kernel::SharedSteps sharedSteps(const ReferenceOrbit& orbit, int log2Radius, Sharing sharing);

}  // namespace juliascope
