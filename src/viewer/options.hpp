#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "display/path.hpp"
#include "formats/native/workspace.hpp"
#include "formats/open.hpp"

namespace juliascope {

struct ViewerOptions {
    std::string device;
    std::vector<fs::path> formulaFiles;
    std::optional<Film> film;
    fs::path openedFile;  ///< Which the scene came from, if any.
    /// The entries of a file that has several. Its gallery opens, unless the scene is one of them.
    std::optional<Collection> browsed;
    std::optional<Path> path;  ///< Empty: zero-copy where it works, and otherwise readback.
    bool fitToScreen = true;   ///< The scene's size is a suggestion, not the user's order.
    bool fullscreen = false;
    bool vsync = true;
    bool overlays = true;
    bool animate = false;
    bool follow = true;
    bool dive = false;
    int frames = 0;            ///< If not 0, draw this many whole frames and stop.
    fs::path workspaceFolder;  ///< Empty: the viewer remembers nothing.
    std::optional<Workspace> resumed;
    bool offerToResume = false;
    /// What a formula file did to the process that this one replaces.
    std::string formulaFault;
    /// It did that with this very scene, so it is not tried again until it, or the seed, changes.
    bool sceneIsAtFault = false;
    fs::path inspectionFile;
    std::function<void(std::string_view)> warn;
};

}  // namespace juliascope
