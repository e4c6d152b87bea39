#pragma once

#include "render/shot.hpp"

namespace juliascope {

// A clear interior shows black. A second picture, in which it shows white, tells how much of each
// pixel is clear. That holds whatever lies over it: layers, smoothed edges or a figure.

/// Empty if no part of the shot is clear.
std::optional<Shot> overWhite(Shot shot);

/// RGBA rows from the RGB rows of the two pictures, whose levels have 1 or 2 bytes.
std::string withAlpha(std::string_view onBlack, std::string_view onWhite, std::size_t levelBytes);

}  // namespace juliascope
