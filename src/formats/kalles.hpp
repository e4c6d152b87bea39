#pragma once

#include "formats/open.hpp"

namespace juliascope {

/// A `.kfr` file of Kalles Fraktaler. Throws InputError.
Opened importKalles(std::string_view text, const fs::path& origin, const Scene& base);

}  // namespace juliascope
