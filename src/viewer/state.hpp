#pragma once

#include <filesystem>
#include <vector>

#include "display/path.hpp"
#include "scene/history.hpp"
#include "viewer/actions.hpp"
#include "viewer/comparison.hpp"
#include "viewer/export_plan.hpp"
#include "viewer/formula_file.hpp"
#include "viewer/gallery.hpp"
#include "viewer/motion.hpp"
#include "viewer/seed_map.hpp"

namespace juliascope {

struct FileToOpen {
    fs::path path;
    std::string entry;
};

/// The entries of a dropped `.par` file, for the user to choose from.
struct EntryChoice {
    fs::path path;
    std::vector<std::string> names;
};

/// What input and panels show and edit. It holds nothing of the window or the device: the frame
/// loop makes those agree with it.
struct ViewerState {
    explicit ViewerState(const Scene& first) : scene(first), history(first) {}

    Scene scene;
    History history;
    Motion motion;
    Comparison comparison;
    Notices notices;
    SeedMap seedMap;
    Gallery gallery;
    ExportPlan exports;
    FormulaFile formulaFile;
    std::optional<EntryChoice> entryChoice;

    Path path = Path::Readback;
    std::string whyNotShared;  ///< Empty if zero-copy can run.
    int device = 0;
    bool vsync = true;
    bool fullscreen = false;
    bool showOverlays = true;
    bool showHelp = false;
    bool showOrbit = false;
    bool showCriticalOrbit = false;
    int quitRequests = 0;
    bool pointing = false;  ///< The cursor is on the picture.

    Complex cursor;  ///< A spot.

    /// What needs the clipboard or files, and so is left for Errands.
    std::vector<Action> requests;
    std::vector<FileToOpen> toOpen;
    fs::path toRemove;  ///< A bookmark.

    /// `fine` makes a nudge smaller.
    void perform(Action action, bool fine = false);

    /// Goes to another scene, as a step that can be undone. The window keeps its size.
    void open(const Scene& next);

    /// Holds the scene to what its formula and the device can do, and says what that changes.
    void enforceLimits();
    /// False until the scene's formula file has compiled.
    [[nodiscard]] bool canDraw() const {
        return !scene.needsFormulaFile() ||
               (formulaFile.working && scene.formula == formulaFile.name());
    }
    /// A sentence, or empty if the action is possible.
    [[nodiscard]] std::string whyNot(Action action) const;
    /// An export under way holds the window open, unless the user insists.
    [[nodiscard]] bool quitting() const { return quitRequests > (exports.running ? 1 : 0); }
    /// The user takes the seed over from the animation.
    void steerSeed(const Point& seed);
    void nudgeSeed(Complex spots);
};

}  // namespace juliascope
