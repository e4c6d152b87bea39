#pragma once

#include <vector>

#include "platform/files.hpp"

namespace juliascope {

/// The files in `folder` that have `extension`, the latest to be changed first. A folder that
/// cannot be read has none.
std::vector<fs::path> newestFirst(const fs::path& folder, std::string_view extension);

}  // namespace juliascope
