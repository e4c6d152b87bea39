#include "viewer/state.hpp"

#include <fmt/format.h>

#include "formats/catalog.hpp"
#include "render/scene_limits.hpp"
#include "scene/big.hpp"

namespace juliascope {
namespace {

void stepPalette(ViewerState& state, int direction) {
    const auto all = builtInPalettes();
    Palette& palette = state.scene.style.palette;
    const auto current = std::ranges::find(all, palette, &BuiltInPalette::palette) - all.begin();
    const auto count = std::ssize(all);
    palette = all[current == count ? 0 : (current + direction + count) % count].palette;
    state.notices.tell("Palette: " + palette.name);
}

void stepColoring(ViewerState& state) {
    Coloring& coloring = state.scene.style.coloring;
    do {
        coloring =
            static_cast<Coloring>((static_cast<std::size_t>(coloring) + 1) % coloringNames.size());
    } while (needsDerivative(coloring) && !state.scene.isQuadratic());
    state.notices.tell(fmt::format("Colouring: {}", coloringNames.at(static_cast<int>(coloring))));
}

void switchPath(ViewerState& state) {
    state.path = state.path == Path::ZeroCopy ? Path::Readback : Path::ZeroCopy;
    state.notices.tell(fmt::format("Path: {}", nameOf(state.path)));
}

void resetView(ViewerState& state) {
    const bool wasAnimating = state.motion.animate;
    state.motion.stop();
    state.motion.animate = wasAnimating;
    state.scene.view = withFormula(state.scene, state.scene.formula).view;
}

/// Closes what is in front.
void goBack(ViewerState& state) {
    state.fullscreen =
        state.fullscreen && (state.showHelp || state.gallery.shown || state.entryChoice);
    state.showHelp = state.gallery.shown = false;
    state.entryChoice.reset();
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
    const double nudge = fine ? 0.00025 : 0.005;
    switch (action) {
        case SeedLeft: return nudgeSeed({-nudge, 0});
        case SeedRight: return nudgeSeed({nudge, 0});
        case SeedUp: return nudgeSeed({0, nudge});
        case SeedDown: return nudgeSeed({0, -nudge});
        case Animate: return toggle(motion.animate);
        case Dive: return motion.startDive(scene, cursor);
        case Follow:
            toggle(motion.follow);
            return notices.tell(motion.follow ? "The view follows the set"
                                              : "The view stays fixed");
        case ResetView: return resetView(*this);
        case Undo:
        case Redo:
            motion.stop();
            motion.cyclePalette = false;
            return action == Undo ? history.undo(scene) : history.redo(scene);
        case NextPalette: return stepPalette(*this, 1);
        case PreviousPalette: return stepPalette(*this, -1);
        case NextColoring: return stepColoring(*this);
        case ShadeInterior:
            scene.style.interior =
                scene.style.interior == Interior::Flat ? Interior::Cycle : Interior::Flat;
            return;
        case CyclePalette: return toggle(motion.cyclePalette);
        case Boundary: return toggle(scene.boundary);
        case CriticalOrbit: return toggle(showCriticalOrbit);
        case SeedMap: return toggle(seedMap.shown);
        case AddKeyframe:
            exports.keyframes.push_back(scene);
            return notices.tell(fmt::format("Keyframe {}", exports.keyframes.size()));
        case SwitchPath: return switchPath(*this);
        case Compare: return comparison.start(whyNotShared.empty());
        case Help: return toggle(showHelp);
        case Panel: return toggle(showOverlays);
        case Fullscreen: return toggle(fullscreen);
        case Back: return goBack(*this);
        case Quit: ++quitRequests; return;
        default: requests.push_back(action);
    }
}

std::string ViewerState::whyNot(Action action) const {
    switch (action) {
        case Action::SwitchPath: return whyNotShared;
        case Action::Dive: return whyOnlyQuadratic(scene, "Diving");
        case Action::Follow: return whyOnlyQuadratic(scene, "Following");
        case Action::ShadeInterior: return whyOnlyQuadratic(scene, "Interior shading");
        case Action::Boundary: return scene.boundary ? "" : whyNoBoundary(scene);
        default: return "";
    }
}

void ViewerState::enforceLimits() {
    for (const std::string& reason : fitToFormula(scene)) {
        notices.warn(reason);
    }
    if (const double finest = finestLog2Span(scene, motion.hasDouble);
        scene.view.span.log2() < finest - 1e-6) {
        scene.view.span = spanFromLog2(finest);
        notices.warn(deepestZoomMessage(scene, motion.hasDouble));
    }
    if (seedMap.formula != scene.formula) {
        seedMap.reset(scene);
    }
}

void ViewerState::open(const Scene& next) {
    if (next.needsFormulaFile() && next.formula != formulaFile.name()) {
        return notices.warn(missingFormulaMessage(next));
    }
    motion.stop();
    history.record(scene);
    const Size size = scene.size;
    scene = next;
    scene.size = size;
}

void ViewerState::steerSeed(const Point& seed) {
    if (motion.animate) {
        history.record(scene);
        motion.animate = false;
    }
    motion.moveSeed(scene, seed);
}

void ViewerState::nudgeSeed(Complex spots) {
    steerSeed(shifted(motion.seedGoal(scene), Scaled(spots * motion.seedReach(scene)), 9));
}

}  // namespace juliascope
