#pragma once

#include <toml++/toml.h>

#include "formats/catalog.hpp"

namespace juliascope {

/// The scene in a table from `parseToml`. Keys that are left out keep their values in `base`.
/// Throws InputError with the origin, line and cause.
Scene sceneFromTable(const toml::table& file, const Scene& base);
/// What a file of its version means by the keys that it leaves out.
Scene defaultsFor(const toml::table& file);
inline Scene sceneFromTable(const toml::table& file) {
    return sceneFromTable(file, defaultsFor(file));
}

/// One line on the numbers in it that may be meant otherwise; empty if there are none.
std::string doubtsIn(const toml::table& file);

}  // namespace juliascope
