#pragma once

#include "platform/output_file.hpp"

namespace juliascope {

/// Where to save. Only the user's consent makes it replace a file.
struct Destination {
    fs::path path;
    OutputFile::Old old = OutputFile::Old::Keep;
};

}  // namespace juliascope
