#pragma once

#include <string>
#include <vector>

#include "base/files.hpp"
#include "scene/scene.hpp"

namespace juliascope {

struct Opened {
    Scene scene;
    std::vector<std::string> warnings;  ///< What the file holds that could not be carried over.
};

/// Opens any kind of file that describes a scene, by its extension.
Opened openFile(const fs::path& path);

}  // namespace juliascope
