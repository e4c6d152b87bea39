#pragma once

#include "render/figure/sketch.hpp"
#include "scene/view.hpp"

namespace juliascope {

/// Each goes through 0 if that is in view, and otherwise through a round number near the middle.
/// Where numbers would be long, the ticks tell the distance from where the axes cross.
void addAxes(Sketch& sketch, const View& view);

}  // namespace juliascope
