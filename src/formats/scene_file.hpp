#pragma once

#include <string>
#include <string_view>

#include "scene/scene.hpp"

namespace juliascope {

constexpr int sceneFileVersion = 1;

/// The scene as TOML, from which `parseScene` gives back exactly the same value.
std::string formatScene(const Scene& scene);

/// Keys that are left out keep their defaults. Throws InputError with `origin`, line and cause.
Scene parseScene(std::string_view text, const std::string& origin);

}  // namespace juliascope
