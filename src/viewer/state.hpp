#pragma once

#include <filesystem>
#include <vector>

#include "display/path.hpp"
#include "scene/history.hpp"
#include "viewer/actions.hpp"
#include "viewer/comparison.hpp"
#include "viewer/motion.hpp"

namespace juliascope {

/// What input and panels show and edit. It holds nothing of the window or the device: the frame
/// loop makes those agree with it.
struct ViewerState {
    explicit ViewerState(const Scene& first) : scene(first), history(first) {}

    Scene scene;
    History history;
    Motion motion;
    Comparison comparison;
    Notices notices;

    Path path = Path::Readback;
    std::string whyNotShared;  ///< Empty if zero-copy can run.
    int device = 0;
    bool vsync = true;
    bool fullscreen = false;
    bool showOverlays = true;
    bool showHelp = false;
    bool showOrbit = false;
    bool quit = false;

    Complex cursor;  ///< A spot.

    /// Actions that need the window or files, and files that were dropped, for the frame loop.
    std::vector<Action> requests;
    std::vector<std::filesystem::path> dropped;

    /// `fine` makes a nudge smaller.
    void perform(Action action, bool fine = false);

    /// Goes to another scene, as a step that can be undone. The window keeps its size.
    void open(const Scene& next);

    /// The user takes the seed over from the animation.
    void steerSeed(const Point& seed);
    void nudgeSeed(Complex spots);
};

}  // namespace juliascope
