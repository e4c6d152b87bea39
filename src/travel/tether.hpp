#pragma once

#include "formula/power.hpp"
#include "scene/view.hpp"

namespace juliascope {

/// `seed`, drawn towards the Mandelbrot set until it is within a few pixels of it in the view
/// `parameters`. Further out, its twin would be nearly empty. A seed stays where it is if it is
/// that near already, or if its orbit is too long to follow within a frame.
Point tethered(Power power, Point seed, const View& parameters);

}  // namespace juliascope
