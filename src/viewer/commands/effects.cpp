#include "viewer/commands/effects.hpp"

#include <fmt/format.h>

#include "formats/catalog.hpp"
#include "viewer/commands/command.hpp"

namespace juliascope {

void toggleTour(ViewerState& state) {
    state.motion.driver = state.motion.isDrivenBy<Tour>() ? Driver(ByHand()) : Driver(Tour());
}

void toggleSeedLock(ViewerState& state) {
    state.ui.seedLocked = !state.ui.seedLocked;
    if (state.ui.seedLocked) {
        state.motion.end<Tour>();
    }
}

void toggleFollowing(ViewerState& state) {
    state.motion.follow = !state.motion.follow;
    state.notices.tell(state.motion.follow ? "The view follows the set" : "The view stays fixed");
}

void pinOrbit(ViewerState& state) {
    const Complex cursor = state.ui.cursor;
    state.edit([&](Scene& scene) {
        const View& view = scene.view;
        std::vector<Point>& orbits = scene.figure.orbits;
        const auto isUnderCursor = [&](const Point& start) {
            return std::abs(view.nearbySpot(difference(start, view.center)) - cursor) < 0.015;
        };
        if (std::erase_if(orbits, isUnderCursor) > 0) {
            return;
        }
        const Point start = view.roundPointAt(cursor);
        if (orbits.size() == Figure::mostOrbits || std::abs(start.value()) > maxSeed) {
            return state.notices.warn(fmt::format("Up to {} orbits can be pinned, within {} of 0.",
                                                  Figure::mostOrbits, maxSeed));
        }
        orbits.push_back(start);
    });
}

void stepOrbits(ViewerState& state, int steps) {
    state.edit([&](Scene& scene) {
        int& shown = scene.figure.orbitSteps;
        shown = std::clamp(shown + steps, 0, Figure::mostOrbitSteps);
    });
}

void zoomAtCursor(ViewerState& state, double seconds) {
    constexpr double doublingsPerSecond = 3;
    state.motion.zoom(state.ui.cursor, doublingsPerSecond * seconds);
}

void turnView(ViewerState& state, double seconds) {
    constexpr double degreesPerSecond = 60;
    state.edit([&](Scene& scene) { scene.view = scene.view.turned(degreesPerSecond * seconds); });
}

void dive(ViewerState& state) {
    const Scene& scene = state.document.scene();
    if (scene.isParameterPlane() && scene.formula.has(Ability::Quadratic)) {
        return seekMinibrot(state, MinibrotGoal::Dive);
    }
    state.document.stopMoving();
    state.document.edit(Cause::Command,
                        [&](Scene& edited) { state.planes.freeLimit(edited.plane, edited); });
    state.motion.driver.emplace<Dive>(scene, state.ui.cursor);
}

/// The seed goes on as it was going, and the digits of a followed view are no longer needed.
void resetView(ViewerState& state) {
    const bool wasTouring = state.motion.isDrivenBy<Tour>();
    const Point seed = state.motion.seedGoal(state.document.scene());
    state.motion.stop();
    if (wasTouring) {
        toggleTour(state);
    }
    // The twin of the whole parameter plane is the whole Julia set, however the map was zoomed.
    const bool showsTwin = state.planes.twinned() && state.document.scene().isParameterPlane();
    state.planes.endTwin();
    state.edit([&](Scene& scene) {
        if (showsTwin) {
            state.planes.viewOf(Plane::Julia, scene) = wholeView(scene.formula, Plane::Julia);
        }
        scene.seed = seed;
        scene.view = wholeView(scene.formula, scene.plane);
        // Nothing says where the set of such a formula lies, but its author's place is in it.
        if (scene.formula.isFractints() && scene.isParameterPlane() &&
            !scene.view.isWithin(seed, 0.5)) {
            scene.view = {seed, Decimal(std::ceil(2 * std::abs(seed.value())))};
        }
    });
}

void stepHistory(ViewerState& state, void (Document::*step)()) {
    state.finder.cancel();
    state.films.finishRecording();
    (state.document.*step)();
    state.films.findPlace();
    state.ui.refused.clear();
    state.ui.formulaDraft.reset();
}

void takeOffer(ViewerState& state) {
    if (!state.ui.offer.empty()) {
        perform(state, Action::Resume);
    }
}

void swapPlanes(ViewerState& state) {
    state.document.edit(Cause::Command,
                        [&](Scene& scene) { scene = state.planes.mapBeside(scene); });
}

void toggleSideBySide(ViewerState& state) {
    Layout& layout = state.ui.layout;
    layout.sideBySide = !layout.sideBySide || !layout.seedMap;
    layout.seedMap = true;
}

void stepPalette(ViewerState& state, int direction) {
    state.choosePalette(
        state.ui.palettes.after(state.layer().palette, direction, state.ui.showsPalettes()));
    state.notices.tell("Palette: " + state.layer().palette.name);
}

void generatePalette(ViewerState& state) {
    constexpr unsigned numbers = 100'000;
    state.choosePalette(generatedPalette(state.ui.harmony, std::random_device()() % numbers));
    state.notices.tell("Palette: " + state.layer().palette.name);
}

void toggleStyleBrowser(ViewerState& state, bool palettes) {
    if (std::exchange(state.ui.browsesPalettes, palettes) == palettes) {
        state.ui.toggleTab(styleTab);
    } else {
        state.ui.openTab(styleTab);
    }
}

void stepColoring(ViewerState& state) {
    const auto next = (static_cast<std::size_t>(state.layer().coloring) + 1) % coloringNames.size();
    state.editLayer([&](Layer& layer) { layer.coloring = static_cast<Coloring>(next); });
    state.notices.tell(fmt::format("Colouring: {}", coloringNames.at(next)));
}

void stepInterior(ViewerState& state) {
    // A clear layer is no choice for the bottom, so the key passes it by.
    const auto next =
        (static_cast<int>(state.layer().interior) + 1) % static_cast<int>(Interior::Clear);
    state.editLayer([&](Layer& layer) { layer.interior = static_cast<Interior>(next); });
    state.notices.tell(fmt::format("Interior: {}", interiorNames.at(next)));
}

void switchPath(ViewerState& state) {
    state.device.path = state.device.path == Path::ZeroCopy ? Path::Readback : Path::ZeroCopy;
    state.notices.tell(fmt::format("Path: {}", nameOf(state.device.path)));
}

void closeFrontmost(ViewerState& state) {
    InterfaceState& ui = state.ui;
    if (state.finder.busy()) {
        return state.finder.cancel();
    }
    if (ui.files.inTheWay || ui.files.choosing) {
        ui.files.inTheWay.reset();
        ui.files.choosing = false;
        return;
    }
    // These two open in their turn, which may not have come yet.
    const auto calledOff = std::erase_if(state.requests.actions, [](Action action) {
        return action == Action::Gallery || action == Action::Proof;
    });
    if (ui.overlay == Overlay::None && calledOff == 0 && ui.offer.empty()) {
        ui.layout.fullscreen = false;
    }
    ui.overlay = Overlay::None;
    ui.showWelcome = false;
    ui.offer.clear();
    ui.missingFormula.reset();
}

void askToQuit(ViewerState& state) {
    constexpr double secondsToRead = 3;
    const auto failure = std::exchange(state.requests.failedSaveTime, std::nullopt);
    if (failure && state.now - *failure < secondsToRead) {
        return state.notices.warn("Not quitting, since that was not saved.");
    }
    ++state.requests.quits;
}

}  // namespace juliascope
