#pragma once

#include <string>

#include "render/figure/sketch.hpp"

namespace juliascope {

/// Draws over `strip`, which holds `rows` whole rows of the frame from row `top` on, as RGB of 8
/// bits or, in the host's byte order, of 16.
void drawSketch(const Sketch& sketch, Size frame, int top, int rows, std::string& strip);

}  // namespace juliascope
