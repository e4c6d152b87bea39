#pragma once

#include <string>
#include <string_view>

#include "scene/scene.hpp"

namespace juliascope {

/// The newest that can be read. A scene is saved as the oldest version that holds it.
constexpr int sceneFileVersion = 2;

/// The scene as TOML, from which `parseScene` gives back exactly the same value.
std::string formatScene(const Scene& scene);

/// Keys that are left out keep their defaults. Throws InputError with `origin`, line and cause.
Scene parseScene(std::string_view text, const std::string& origin);

}  // namespace juliascope
