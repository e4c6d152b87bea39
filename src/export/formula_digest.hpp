#pragma once

#include <string>

#include "render/request.hpp"

namespace juliascope {

/// Tells the contents of formula files apart, includes and all, and is the same in any folder and
/// on any machine. Empty for a built-in formula.
std::string formulaDigest(const Request& request);

}  // namespace juliascope
