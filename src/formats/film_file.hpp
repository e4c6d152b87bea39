#pragma once

#include <toml++/toml.h>

#include "formats/open.hpp"

namespace juliascope {

/// Whether a table from `parseToml` is meant as a film.
bool isFilm(const toml::table& file);
/// Throws InputError with the origin, line and cause.
Opened openFilm(const toml::table& file);

}  // namespace juliascope
