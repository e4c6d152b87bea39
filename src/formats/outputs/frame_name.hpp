#pragma once

#include <optional>
#include <string>

#include "platform/files.hpp"

namespace juliascope {

/// The name of a film's frame in a folder of pictures.
std::string frameName(int number);
/// Empty for a file that is no frame.
std::optional<int> frameNumber(const fs::path& path);

}  // namespace juliascope
