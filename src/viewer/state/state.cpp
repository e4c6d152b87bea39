#include "viewer/state/state.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/errors.hpp"
#include "formats/catalog.hpp"
#include "formats/settings.hpp"
#include "formats/values.hpp"
#include "numbers/big.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {
namespace {

void stepPalette(ViewerState& state, int direction) {
    const auto all = builtInPalettes();
    Palette& palette = state.document.scene.style.palette;
    const auto current = std::ranges::find(all, palette, &BuiltInPalette::palette) - all.begin();
    const auto count = std::ssize(all);
    palette = all[current == count ? 0 : (current + direction + count) % count].palette;
    state.notices.tell("Palette: " + palette.name);
}

void stepColoring(ViewerState& state) {
    Coloring& coloring = state.document.scene.style.coloring;
    do {
        coloring =
            static_cast<Coloring>((static_cast<std::size_t>(coloring) + 1) % coloringNames.size());
    } while (needsDerivative(coloring) && !state.document.scene.formula.has(Ability::Derivative));
    state.notices.tell(fmt::format("Colouring: {}", coloringNames.at(static_cast<int>(coloring))));
}

void switchPath(ViewerState& state) {
    state.device.path = state.device.path == Path::ZeroCopy ? Path::Readback : Path::ZeroCopy;
    state.notices.tell(fmt::format("Path: {}", nameOf(state.device.path)));
}

void resetView(ViewerState& state) {
    const bool wasAnimating = state.motion.animate;
    state.motion.stop();
    state.motion.animate = wasAnimating;
    state.document.scene.view =
        withFormula(state.document.scene, state.document.scene.formula).view;
}

/// Closes what is in front.
void goBack(ViewerState& state) {
    InterfaceState& ui = state.ui;
    if (!ui.showHelp && !ui.gallery.shown && !ui.entryChoice && ui.offer.empty()) {
        ui.layout.fullscreen = false;
    }
    ui.showHelp = ui.gallery.shown = false;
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
    if (const double finest = finestLog2Span(state.shownScene(), hasDouble);
        scene.view.span.log2() < finest - 1e-6) {
        scene.view.span = spanFromLog2(finest);
        state.notices.warn(deepestZoomMessage(state.shownScene(), hasDouble));
    }
    if (state.ui.seedMap.formula != scene.formula) {
        state.ui.seedMap.reset(scene);
    }
}

void stepHistory(ViewerState& state, Action action) {
    state.motion.stop();
    state.motion.cyclePalette = false;
    if (action == Action::Undo) {
        state.document.undo();
    } else {
        state.document.redo();
    }
}

void askToQuit(ViewerState& state) {
    constexpr double secondsToRead = 3;
    const auto failure = std::exchange(state.requests.sinceFailedSave, std::nullopt);
    if (failure && failure->seconds() < secondsToRead) {
        return state.notices.warn("Not quitting, since that was not saved.");
    }
    ++state.requests.quits;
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
        case Animate: return toggle(motion.animate);
        case Dive: return motion.startDive(scene, ui.cursor);
        case Follow:
            toggle(motion.follow);
            return notices.tell(motion.follow ? "The view follows the set"
                                              : "The view stays fixed");
        case ResetView: return resetView(*this);
        case Undo:
        case Redo: return stepHistory(*this, action);
        case NextPalette: return stepPalette(*this, 1);
        case PreviousPalette: return stepPalette(*this, -1);
        case NextColoring: return stepColoring(*this);
        case ShadeInterior:
            scene.style.interior =
                scene.style.interior == Interior::Flat ? Interior::Cycle : Interior::Flat;
            return;
        case CyclePalette: return toggle(motion.cyclePalette);
        case Boundary: return toggle(scene.boundary);
        case CriticalOrbit: return toggle(ui.showCriticalOrbit);
        case SeedMap: return toggle(ui.layout.seedMap);
        case AddKeyframe:
            document.film.keyframes.push_back(scene);
            return notices.tell(fmt::format("Keyframe {}", document.film.keyframes.size()));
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
        case Action::Dive: return whyNotAble(scene, Ability::Inverse, "Diving");
        case Action::Follow: return whyNotAble(scene, Ability::Inverse, "Following");
        case Action::ShadeInterior:
            return whyNotAble(scene, Ability::InteriorShading, "Interior shading");
        case Action::Boundary: return scene.boundary ? "" : whyNoBoundary(scene);
        default: return "";
    }
}

void ViewerState::open(const Scene& next) {
    if (next.formula.isUsersFile() && document.formulas.fileOf(next) == nullptr) {
        return notices.warn(missingFormulaMessage(next));
    }
    motion.stop();
    endStep();
    document.scene = next;
}

void ViewerState::applyTyping() {
    const std::optional<FieldText> typed = std::exchange(ui.typing, std::nullopt);
    if (!typed) {
        return;
    }
    ui.refused.erase(typed->setting);
    try {
        Scene changed = document.scene;
        findSetting(typed->setting)->apply(changed, typed->text);
        open(changed);
        if (const std::string doubt = doubtAboutSetting(typed->setting, typed->text);
            !doubt.empty()) {
            notices.warn(fmt::format("{}: {}", typed->label, doubt));
        }
    } catch (const InputError& error) {
        ui.refused[typed->setting] = *typed;
        notices.warn(fmt::format("{}: {}", typed->label, error.what()));
    }
}

void ViewerState::advance(double seconds, bool inGesture) {
    Scene& scene = document.scene;
    if (!comparison.measuring()) {
        motion.advanceGestures(scene, ui.frame, seconds, notices);
        document.drift([&] { motion.advanceDrift(scene, seconds); });
    }
    enforceLimits(*this);
    if (!inGesture && !motion.steering()) {
        endStep();
    }
}

Scene ViewerState::shownScene() const {
    Scene shown = document.scene;
    shown.size = ui.frame;
    return shown;
}

Workspace ViewerState::workspace() const {
    Workspace now{document.scene, document.film, document.formulas.paths(), ui.exports, ui.layout};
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
    steerSeed(shifted(motion.seedGoal(scene), Scaled(spots * motion.seedReach(scene)), 9));
}

}  // namespace juliascope
