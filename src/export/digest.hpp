#pragma once

#include <string>

#include "formats/open.hpp"
#include "render/shot.hpp"

namespace juliascope {

/// Tells apart what a shot's scene does not say: the contents of formula files, includes and all,
/// and the parts that it is mixed from. It is the same in any folder and on any machine, and empty
/// if there is nothing to tell.
std::string digestBeyondScene(const Shot& shot);

/// A picture of release 1.1 names no version of its formula file, but has the digest of its
/// program. This gives its scene the archived version that fits, or else that digest as its
/// version. It leaves what came from any other `file` as it is.
void recoverFormulaVersion(Opened& opened, const fs::path& file);

}  // namespace juliascope
