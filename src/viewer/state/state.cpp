#include "viewer/state/state.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/settings.hpp"
#include "formats/values.hpp"
#include "numbers/big.hpp"
#include "render/scene_limits.hpp"
#include "viewer/state/searches.hpp"

namespace juliascope {
namespace {

/// Keeps its palette if that would be lost. False if there is no room for it.
bool mayLeave(ViewerState& state, const Layer& layer) try {
    InterfaceState& ui = state.ui;
    const std::string kept = ui.palettes.keepIfRare(layer.palette, ui.looks.library().all());
    if (!kept.empty()) {
        state.notices.warn(fmt::format("The palette that you left is kept as {}. A lists them all.",
                                       excerpt(kept)));
    }
    return true;
} catch (const InputError& error) {
    state.notices.warn(fmt::format("That would lose this palette: {}.", error.what()));
    return false;
}

void stepPalette(ViewerState& state, int direction) {
    const Palette& palette = state.layer().palette;
    state.choosePalette(state.ui.palettes.after(palette, direction));
    state.notices.tell("Palette: " + palette.name);
}

void stepColoring(ViewerState& state) {
    const auto coloring = static_cast<Coloring>(
        (static_cast<std::size_t>(state.layer().coloring) + 1) % coloringNames.size());
    state.chooseColoring(coloring);
    state.notices.tell(fmt::format("Colouring: {}", coloringNames.at(static_cast<int>(coloring))));
}

void switchPath(ViewerState& state) {
    state.device.path = state.device.path == Path::ZeroCopy ? Path::Readback : Path::ZeroCopy;
    state.notices.tell(fmt::format("Path: {}", nameOf(state.device.path)));
}

void resetView(ViewerState& state) {
    const bool wasAnimating = state.motion.animate;
    const Point seed = state.motion.seedGoal(state.document.scene);
    state.motion.stop();
    state.motion.animate = wasAnimating;
    Scene& scene = state.document.scene;
    scene.seed = seed;
    scene.view = wholeView(scene.formula, scene.plane);
    if (!scene.showsSeeds()) {
        state.planes.endTwin();
    }
}

void dive(ViewerState& state) {
    if (const Scene& scene = state.document.scene;
        scene.showsSeeds() && scene.formula.has(Ability::Seeds)) {
        return seekMinibrot(state, Action::Dive);
    }
    state.stopMoving();
    state.motion.startDive(state.document.scene, state.ui.cursor);
}

void stepOrbits(Figure& figure, int steps) {
    figure.orbitSteps = std::clamp(figure.orbitSteps + steps, 0, Figure::mostOrbitSteps);
}

void pinOrbit(ViewerState& state) {
    const View& view = state.document.scene.view;
    const Complex cursor = state.ui.cursor;
    std::vector<Point>& orbits = state.document.scene.figure.orbits;
    const auto isUnderCursor = [&](const Point& start) {
        return std::abs(view.nearbySpot(difference(start, view.center)) - cursor) < 0.015;
    };
    if (std::erase_if(orbits, isUnderCursor) > 0) {
        return;
    }
    const int places = view.places() - 5;
    const Point start = roundToPlaces(toBig(view.pointAt(cursor), bitsForPlaces(places)), places);
    if (orbits.size() == Figure::mostOrbits || std::abs(start.value()) > maxSeed) {
        return state.notices.warn(fmt::format("Up to {} orbits can be pinned, within {} of 0.",
                                              Figure::mostOrbits, maxSeed));
    }
    orbits.push_back(start);
}

/// Closes what is in front.
void goBack(ViewerState& state) {
    InterfaceState& ui = state.ui;
    if (state.finder.busy()) {
        return state.finder.cancel();
    }
    if (ui.files.inTheWay || ui.files.choosing) {
        ui.files.inTheWay.reset();
        ui.files.choosing = false;
        return;
    }
    if (!ui.showHelp && !ui.gallery.shown && !ui.palettes.shown && !ui.looks.shown &&
        !ui.entryChoice && ui.offer.empty()) {
        ui.layout.fullscreen = false;
    }
    ui.showHelp = ui.showWelcome = ui.gallery.shown = ui.palettes.shown = ui.looks.shown = false;
    ui.offer.clear();
    ui.entryChoice.reset();
}

/// Holds the scene to what its formula and the device can do, and says what that changes.
void enforceLimits(ViewerState& state) {
    Scene& scene = state.document.scene;
    for (const std::string& reason : fitToFormula(scene)) {
        state.notices.warn(reason);
    }
    const bool hasDouble = state.motion.hasDouble;
    if (const double finest = finestDrawnLog2Span(state.shownScene(), hasDouble);
        scene.view.span.log2() < finest - 1e-6) {
        scene.view.span = spanFromLog2(finestLog2Span(state.shownScene(), hasDouble));
        state.notices.warn(deepestZoomMessage(state.shownScene(), hasDouble));
    }
}

/// The seed moves on the scale of the parameter plane wherever the picture shows that scale.
void relatePlanes(ViewerState& state) {
    Scene& scene = state.document.scene;
    state.planes.keepUp(scene);
    const bool byMap = scene.showsSeeds() || state.planes.twinned();
    state.motion.seedView = byMap ? std::optional(state.parameterView()) : std::nullopt;
}

void stepHistory(ViewerState& state, Action action) {
    state.finder.cancel();
    state.films.finishRecording(state);
    state.films.stopPlaying();
    state.stopMoving();
    state.motion.cyclePalette = false;
    if (action == Action::Undo) {
        state.document.undo();
    } else {
        state.document.redo();
    }
    state.films.findPlace(state.document);
    state.planes.arrive(state.document.scene);
}

void askToQuit(ViewerState& state) {
    constexpr double secondsToRead = 3;
    const auto failure = std::exchange(state.requests.sinceFailedSave, std::nullopt);
    if (failure && failure->seconds() < secondsToRead) {
        return state.notices.warn("Not quitting, since that was not saved.");
    }
    ++state.requests.quits;
}

void widen(View& view, double factor) {
    if (factor != 1) {
        view.span = spanFromLog2(view.span.log2() + std::log2(factor));
    }
}

void toggleInterior(Layer& layer) {
    layer.interior = layer.interior == Interior::Cycle ? Interior::Flat : Interior::Cycle;
}

/// The two share one place.
void toggleShelf(bool& shown, bool& other) {
    shown = !shown || other;
    other = false;
}

void toggle(bool& setting) {
    setting = !setting;
}

}  // namespace

void ViewerState::perform(Action action, bool fine) {
    if (const std::string reason = whyNot(action); !reason.empty()) {
        return notices.warn(reason);
    }
    using enum Action;
    Scene& scene = document.scene;
    const double nudge = fine ? 0.00025 : 0.005;
    switch (action) {
        case SeedLeft: return nudgeSeed({-nudge, 0});
        case SeedRight: return nudgeSeed({nudge, 0});
        case SeedUp: return nudgeSeed({0, nudge});
        case SeedDown: return nudgeSeed({0, -nudge});
        case OrbitsOn: return stepOrbits(scene.figure, 1);
        case OrbitsBack: return stepOrbits(scene.figure, -1);
        case PinOrbit: return pinOrbit(*this);
        case Animate: return toggle(motion.animate);
        case Dive: return dive(*this);
        case Follow:
            toggle(motion.follow);
            return notices.tell(motion.follow ? "The view follows the set"
                                              : "The view stays fixed");
        case ResetView: return resetView(*this);
        case Undo:
        case Redo: return stepHistory(*this, action);
        case NextPalette: return stepPalette(*this, 1);
        case PreviousPalette: return stepPalette(*this, -1);
        case AllPalettes: return toggleShelf(ui.palettes.shown, ui.looks.shown);
        case AllLooks: return toggleShelf(ui.looks.shown, ui.palettes.shown);
        case ShowTimeline: return toggle(ui.layout.timeline);
        case NextColoring: return stepColoring(*this);
        case ShadeInterior: return toggleInterior(layer());
        case CyclePalette: return toggle(motion.cyclePalette);
        case Boundary: return toggle(scene.boundary);
        case CriticalOrbit: return toggle(ui.showCriticalOrbit);
        case SeedMap: return toggle(ui.layout.seedMap);
        case SwapPlanes: stopMoving(); return planes.swap(scene);
        case SideBySide:
            ui.layout.sideBySide = !ui.layout.sideBySide || !ui.layout.seedMap;
            ui.layout.seedMap = true;
            return;
        case Twin: return toggleTwin(*this);
        case SnapToMinibrot:
        case FlyToMinibrot:
        case FlyPartWay: return seekMinibrot(*this, action);
        case FindMisiurewicz: return seekMisiurewicz(*this);
        case SwitchPath: return switchPath(*this);
        case Compare: return comparison.start(device.whyNotShared.empty());
        case Help: return toggle(ui.showHelp);
        case Panel: return toggle(ui.layout.overlays);
        case Fullscreen: return toggle(ui.layout.fullscreen);
        case Back: return goBack(*this);
        case TakeOffer:
            if (!ui.offer.empty()) {
                requests.actions.push_back(Resume);
            }
            return;
        case Quit: return askToQuit(*this);
        default: requests.actions.push_back(action);
    }
}

std::string ViewerState::whyNot(Action action) const {
    const Scene& scene = document.scene;
    switch (action) {
        case Action::SwitchPath: return device.whyNotShared;
        case Action::Dive: return whyNotAble(scene, Ability::Depth, "Diving");
        case Action::PinOrbit: return whyNotAble(scene, Ability::Depth, "Pinning an orbit");
        case Action::Follow: return whyNotAble(scene, Ability::Following, "Following");
        case Action::Twin: return whyNotAble(scene, Ability::Following, "Twin");
        case Action::SnapToMinibrot:
        case Action::FlyToMinibrot:
        case Action::FlyPartWay:
        case Action::FindMisiurewicz: return whyNotAble(scene, Ability::Seeds, "Finding seeds");
        case Action::Boundary: return scene.boundary ? "" : whyNoBoundary(scene);
        case Action::SaveFilmAs: return films.whyNot(*document.film, action);
        default: return isAboutFilm(action) ? films.whyNot(*document.film, action) : "";
    }
}

void ViewerState::open(const Scene& next) {
    if (next.formula.isUsersFile() && document.formulas.fileOf(next) == nullptr) {
        return notices.warn(missingFormulaMessage(next));
    }
    finder.cancel();
    stopMoving();
    comparison.noteJump();
    if (next.size != document.scene.size) {
        ui.showCrop = ui.showCrop || next.dpi > 0;
        if (document.film->keyframes.size() > 1) {
            notices.tell(fmt::format("The film has this scene's size now: {}x{}", next.size.width,
                                     next.size.height));
        }
    }
    document.scene = next;
    planes.arrive(document.scene);
}

void ViewerState::stopMoving() {
    // The digits of the deepest views take seconds, which the window must not wait for.
    constexpr int deepestToWaitFor = -1500;
    if (document.scene.view.span.exponent() > deepestToWaitFor) {
        motion.catchUp(document.scene);
    }
    motion.stop();
    endStep();
}

Layer& ViewerState::layer() {
    std::vector<Layer>& layers = document.scene.style.layers;
    ui.layer = std::min(ui.layer, layers.size() - 1);
    return layers[ui.layer];
}

void ViewerState::chooseColoring(Coloring coloring) {
    Layer& edited = layer();
    if (std::exchange(edited.coloring, coloring) != coloring && coloring == Coloring::Trap &&
        edited.sharpness == Layer().sharpness) {
        edited.sharpness = defaultLayer().sharpness;
    }
}

void ViewerState::choosePalette(Palette palette) {
    if (mayLeave(*this, layer())) {
        layer().palette = std::move(palette);
    }
}

void ViewerState::chooseStyle(Style style) {
    // The blends that a film passes through are nobody's work.
    if (films.shows(document.scene) ||
        std::ranges::all_of(document.scene.style.layers,
                            [&](const Layer& layer) { return mayLeave(*this, layer); })) {
        document.scene.style = std::move(style);
        ui.layer = 0;
    }
}

void ViewerState::applyTyping() {
    const std::optional<FieldText> typed = std::exchange(ui.typing, std::nullopt);
    if (!typed) {
        return;
    }
    ui.refused.erase(typed->field());
    try {
        Scene changed = document.scene;
        findSetting(typed->setting)->apply(changed, typed->prefix + typed->text);
        open(changed);
        if (const std::string doubt = doubtAboutSetting(typed->setting, typed->text);
            !doubt.empty()) {
            notices.warn(fmt::format("{}: {}", typed->label, doubt));
        }
    } catch (const InputError& error) {
        ui.refused[typed->field()] = *typed;
        notices.warn(fmt::format("{}: {}", typed->label, error.what()));
    }
}

void ViewerState::advance(double seconds, bool inGesture) {
    Scene& scene = document.scene;
    if (const Finder::Conclusion conclude = finder.take()) {
        conclude(*this);
    }
    if (!comparison.measuring()) {
        films.advance(*this, seconds);
        motion.advanceGestures(scene, ui.picture().size, seconds, notices);
        motion.advanceFlight(parameterView(), seconds);
        relatePlanes(*this);
        document.drift([&] {
            motion.advanceDrift(scene, seconds);
            planes.keepUp(scene);
        });
    }
    enforceLimits(*this);
    if (!inGesture && !motion.steering()) {
        endStep();
    }
}

Scene ViewerState::shownScene() const {
    Scene shown = document.scene;
    shown.size = ui.picture().size;
    if (const Followed* ahead = motion.follower().ahead()) {
        shown.seed = ahead->seed;
        shown.view = ahead->view;
    }
    widen(shown.view, ui.spansShown());
    return shown;
}

std::shared_ptr<const Track> ViewerState::shownTrack() const {
    // A track leaves out the first steps, which is good enough for such a style only in passing.
    const bool needsWholeOrbit =
        document.scene.style.needsEveryPoint() && motion.follower().ahead() == nullptr;
    return needsWholeOrbit ? nullptr : motion.follower().track();
}

Scene ViewerState::shownMap() const {
    Scene map = planes.mapBeside(document.scene);
    map.size = ui.mapSize;
    map.boundary = false;
    widen(map.view, ui.spansInMap());
    // In its corner it is a guide, which need not keep up with the style.
    if (!ui.mapIsBeside()) {
        map.samples = std::min(map.samples, 4);
        map.style = Style::of({.palette = map.style.bottom().palette, .fit = 1});
    }
    return map;
}

Thumbnails ViewerState::shownThumbnails() const {
    Thumbnails thumbnails{ui.previews};
    if (ui.gallery.shown) {
        thumbnails = {.lasting = true};
        for (const Gallery::Entry& entry : ui.gallery.entriesOnPage()) {
            thumbnails.scenes.push_back(entry.scene);
        }
    }
    return thumbnails;
}

Workspace ViewerState::workspace() const {
    Workspace now{document.scene, document.film, document.formulas.paths(),
                  ui.exports,     ui.layout,     planes.mapBeside(document.scene)};
    for (fs::path& path : now.formulaFiles) {
        std::error_code noCurrentFolder;
        path = fs::absolute(path, noCurrentFolder);
    }
    return now;
}

void ViewerState::restore(const Workspace& workspace) {
    for (const fs::path& path : workspace.formulaFiles) {
        document.formulas.add(path);
    }
    open(workspace.scene);
    if (workspace.map) {
        planes.restoreMap(*workspace.map, document.scene);
    }
    document.film = workspace.film;
    ui.exports = workspace.exports;
}

bool ViewerState::quitting() const {
    const bool saving = ui.exporting || std::ranges::any_of(requests.actions, saves);
    return requests.quits > (saving ? 1 : 0);
}

void ViewerState::steerSeed(const Point& seed) {
    if (motion.animate) {
        motion.animate = false;
        endStep();
    }
    motion.moveSeed(document.scene, seed);
}

void ViewerState::nudgeSeed(Complex spots) {
    const Scene& scene = document.scene;
    const Scaled reach = motion.seedReach(scene);
    steerSeed(shifted(motion.seedGoal(scene), Scaled(spots) * reach, seedPlacesFor(reach)));
}

void ViewerState::placeMarker(Complex spot) {
    const View& view = parameterView();
    const int places = view.places() - 5;
    steerSeed(roundToPlaces(toBig(view.pointAt(spot), bitsForPlaces(places)), places));
}

void ViewerState::zoomMap(Complex spot, double doublings) {
    Scene map = planes.mapBeside(document.scene);
    map.size = ui.mapSize;
    const double room = map.view.span.log2() - finestLog2Span(map, motion.hasDouble);
    if (doublings > room) {
        notices.tell(deepestZoomMessage(map, motion.hasDouble));
    }
    planes.viewOf(map.plane, document.scene) = map.view.zoomed(spot, std::min(doublings, room));
}

}  // namespace juliascope
