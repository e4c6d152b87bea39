#pragma once

#include "formats/import.hpp"
#include "formats/par_file.hpp"

namespace juliascope {

/// Gives the scene the entry's 256 colours: inline, from a `.map` file near `origin`, or else the
/// VGA's own.
void importParPalette(const ParEntry& entry, const fs::path& origin, Import& import);

}  // namespace juliascope
