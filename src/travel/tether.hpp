#pragma once

#include "formula/family.hpp"
#include "scene/view.hpp"

namespace juliascope {

/// `seed`, drawn towards the set of the parameter plane until it is within a few pixels of it in
/// the view `parameters`. Further out, its twin would be nearly empty. A seed stays where it is if
/// it is that near already, or if its orbit is too long to follow within a frame, or does not
/// escape as a power's does.
Point tethered(const Family& family, Point seed, const View& parameters);

}  // namespace juliascope
