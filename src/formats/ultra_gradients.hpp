#pragma once

#include <vector>

#include "platform/files.hpp"
#include "scene/palette.hpp"

namespace juliascope {

/// The gradients of an Ultra Fractal `.ugr` or `.gradient` file; at least one. Throws InputError.
std::vector<Palette> parseUltraGradients(std::string_view text, const fs::path& origin);

}  // namespace juliascope
