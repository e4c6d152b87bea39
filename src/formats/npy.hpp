#pragma once

#include <string>

#include "base/geometry.hpp"

namespace juliascope {

/// What precedes the rows of a NumPy 1.0 file of little-endian int32.
std::string npyHeader(Size size);

}  // namespace juliascope
