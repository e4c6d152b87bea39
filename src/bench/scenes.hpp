#pragma once

#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace juliascope {

struct BenchScene {
    std::string name;
    Scene scene;
    bool deep = false;       ///< Too deep for the textbook kernel, and timed while zooming too.
    bool allInside = false;  ///< Every pixel runs to the limit, so the work is known exactly.
    bool heavy = false;      ///< At full size it would keep a CPU busy for a minute.
};

std::vector<BenchScene> benchScenes();

/// Without the cost of making them.
std::vector<std::string> benchSceneNames();

}  // namespace juliascope
