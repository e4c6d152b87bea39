#pragma once

#include <filesystem>
#include <vector>

#include "base/clock.hpp"
#include "display/path.hpp"
#include "viewer/commands/command.hpp"
#include "viewer/state/comparison.hpp"
#include "viewer/state/document.hpp"
#include "viewer/state/film_editor.hpp"
#include "viewer/state/finder.hpp"
#include "viewer/state/frame_rate.hpp"
#include "viewer/state/interface_state.hpp"
#include "viewer/state/motion.hpp"
#include "viewer/state/planes.hpp"

namespace juliascope {

struct FileToOpen {
    fs::path path;
    bool dropped = false;
};

/// What needs the clipboard or files, and so is left for FileJobs.
struct Requests {
    std::vector<Action> actions;
    std::vector<FileToOpen> toOpen;
    fs::path bookmarkToRemove;
    std::vector<Workspace> workToKeep;  ///< As earlier work, since its film has been replaced.
    int quits = 0;
    /// When a save failed, unless a quit has been held back for that already.
    std::optional<double> failedSaveTime;

    [[nodiscard]] bool any() const {
        return !actions.empty() || !toOpen.empty() || !bookmarkToRemove.empty();
    }
};

/// What draws, and how its pixels reach the screen.
struct DeviceChoice {
    int index = 0;
    bool byUser =
        false;  ///< In the panel. If not, exports take the fastest, even one that cannot share.
    Path path = Path::Readback;
    std::string whyNotShared;  ///< Empty if zero-copy can run.
    std::string advice;        ///< On a faster device that is not in use; empty if there is none.
    bool vsync = true;
};

/// The small pictures that a panel wants, and finds in the stage's report.
struct Thumbnails {
    std::vector<Scene> scenes;
    bool lasting = false;      ///< They are worth keeping on disk for the next run.
    std::optional<Size> size;  ///< If it is not the usual one.
};

/// What input and panels show and edit. It holds nothing of the window or the device: the frame
/// loop makes those agree with it.
struct ViewerState {
    explicit ViewerState(const Scene& first) : planes(first), document(first, motion, planes) {
        ui.showCrop = first.dpi > 0;
    }

    double now = 0;  ///< In seconds. The frame loop sets this clock, and so can a test.
    Motion motion;
    Planes planes;
    Document document;
    InterfaceState ui;
    DeviceChoice device;
    FilmEditor films{*this};
    Surprises surprises;
    Finder finder;
    Comparison comparison;
    FrameRate frameRate;
    Notices notices;
    Requests requests;

    /// Goes to another scene, as a step that can be undone.
    void open(const Scene& next);
    /// If a formula file is missing, it asks the user to find that file and gives false.
    bool findFormulas(Opened opened);
    /// Edits by the user's hand: of the scene, of the view of either plane, and of the layer that
    /// the panel shows.
    void edit(const std::function<void(Scene&)>& change) { document.edit(Cause::Hand, change); }
    void editView(Plane plane, const std::function<void(View&)>& change);
    void editLayer(const std::function<void(Layer&)>& change);
    [[nodiscard]] const Layer& layer();

    /// The palettes that these replace are kept in the library, if they would be lost.
    void choosePalette(Palette palette);
    void chooseStyle(Style style);
    /// Applies what is typed in a field, or marks it as wrong.
    void applyTyping();
    /// Makes the text in the Formula field the scene's formula, if its time has come.
    void takeTypedFormula(bool isFinished);
    /// The user takes the seed over from the animation.
    void steerSeed(const Point& seed);
    void nudgeSeed(Complex spots);
    /// To a spot of the parameter plane's view, as finely as that is deep.
    void placeMarker(Complex spot);
    [[nodiscard]] const View& parameterView() const {
        return planes.viewOf(Plane::Parameter, document.scene());
    }
    /// As far as the formula and the device allow.
    void zoomMap(Complex spot, double doublings);

    /// Lets time pass. Outside a gesture, what has changed becomes a step to undo.
    void advance(double seconds, bool inGesture);
    /// Before the viewer ends: completes what the user has begun.
    void settle();

    /// Shows a film with captions in place of the user's work, which waits for its end.
    void present(const Film& film);
    /// The document's scene, or else the presentation's.
    [[nodiscard]] const Scene& stagedScene() const {
        return ui.presentation ? ui.presentation->scene() : document.scene();
    }

    /// That scene as the window has it: at the picture's size, and where following has got to.
    [[nodiscard]] Scene shownScene() const { return asShown(stagedScene()); }
    [[nodiscard]] Scene asShown(Scene shown) const;
    /// While the film stands in a dissolve, the scene that shows through the document's.
    [[nodiscard]] std::optional<Exposure> fainter() const;
    [[nodiscard]] std::shared_ptr<const Track> shownTrack() const;
    [[nodiscard]] Scene shownMap() const;
    [[nodiscard]] Thumbnails shownThumbnails() const;

    [[nodiscard]] Workspace workspace() const;
    /// Takes over all of it but the layout.
    void restore(const Workspace& workspace);

    /// Whether work on another thread is about to change it.
    [[nodiscard]] bool searching() const {
        return finder.busy() || planes.busy() || films.tracesSeed() || ui.variations.busy();
    }

    /// An export that is asked for or under way holds the window open, unless the user insists.
    [[nodiscard]] bool quitting() const;

private:
    void move(double seconds);
    void wander(double seconds);
};

}  // namespace juliascope
