#pragma once

#include <vector>

#include "scene/scene.hpp"

namespace juliascope {

/// The video that the user is putting together in the viewer.
struct Film {
    std::vector<Scene> keyframes;
    double seconds = 10;
    double framesPerSecond = 60;
    bool loop = false;

    bool operator==(const Film&) const = default;
};

}  // namespace juliascope
