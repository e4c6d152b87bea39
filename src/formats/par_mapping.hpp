#pragma once

#include "formats/import.hpp"
#include "formats/par_file.hpp"

namespace juliascope {

/// Carries over `bailout`, `inside` and `logmap`. The scene must have its seed, view and limit.
void importParMapping(const ParEntry& entry, Import& import);

}  // namespace juliascope
