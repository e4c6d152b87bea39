#pragma once

#include "formats/open.hpp"

namespace juliascope {

/// A XaoS `.xpf` position, framed as XaoS would frame it at the size of `base`.
Opened importXaos(std::string_view text, const fs::path& origin, const Scene& base);

}  // namespace juliascope
