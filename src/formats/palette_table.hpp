#pragma once

#include <toml++/toml.h>

#include "scene/palette.hpp"

namespace juliascope {

/// From a table of `parseToml` with `name` and `stops`. Throws InputError with the origin and line.
Palette paletteFromTable(const toml::table& table);

/// Those two keys, to follow a table's header.
std::string formatPalette(const Palette& palette);

}  // namespace juliascope
