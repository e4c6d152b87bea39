#pragma once

#include <string>

#include "render/shot.hpp"

namespace juliascope {

/// Tells apart what a shot's scene does not say: the contents of formula files, includes and all,
/// and the parts that it is mixed from. It is the same in any folder and on any machine, and empty
/// if there is nothing to tell.
std::string digestBeyondScene(const Shot& shot);

}  // namespace juliascope
