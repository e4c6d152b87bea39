#pragma once

#include <span>

#include "scene/palette.hpp"

namespace juliascope {

/// A ring of the main colours among `pixels`, which must not be empty. It starts at the darkest,
/// passes the lightest, and takes the shortest way through the rest.
Palette paletteOfPixels(std::string name, std::span<const Color> pixels);

}  // namespace juliascope
