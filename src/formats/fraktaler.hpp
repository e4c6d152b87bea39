#pragma once

#include <toml++/toml.h>

#include "formats/open.hpp"

namespace juliascope {

/// Whether it has keys that only Fraktaler 3 writes.
bool isFraktalerFile(const toml::table& file);

/// Throws InputError.
Opened importFraktaler(const toml::table& file, const std::string& origin, const Scene& base);

}  // namespace juliascope
