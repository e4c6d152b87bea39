#pragma once

#include <optional>
#include <string>
#include <vector>

#include "scene/scene.hpp"

namespace juliascope {

/// What the user has set up for the next picture or video, and how the one under way is doing.
struct ExportPlan {
    std::optional<Size> size;  ///< Empty: the window's.
    bool sixteenBits = false;

    std::vector<Scene> keyframes;
    double seconds = 10;
    double framesPerSecond = 60;
    bool loop = false;
    int videoKind = 0;  ///< An index into `videoExtensions`, or one past them for a folder of PNGs.

    struct Running {
        std::string name;
        double share = 0;
        std::size_t waiting = 0;  ///< Jobs behind this one.
    };
    std::optional<Running> running;
};

}  // namespace juliascope
