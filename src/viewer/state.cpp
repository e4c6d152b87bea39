#include "viewer/state.hpp"

#include <fmt/format.h>

#include "formats/catalog.hpp"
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
    const auto next = (static_cast<std::size_t>(coloring) + 1) % coloringNames.size();
    coloring = static_cast<Coloring>(next);
    state.notices.tell(fmt::format("Colouring: {}", coloringNames.at(next)));
}

void switchPath(ViewerState& state) {
    if (!state.whyNotShared.empty()) {
        state.notices.warn(state.whyNotShared);
        return;
    }
    state.path = state.path == Path::ZeroCopy ? Path::Readback : Path::ZeroCopy;
    state.notices.tell(fmt::format("Path: {}", nameOf(state.path)));
}

void toggle(bool& setting) {
    setting = !setting;
}

}  // namespace

void ViewerState::perform(Action action, bool fine) {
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
        case ResetView: {
            const bool wasAnimating = motion.animate;
            motion.stop();
            motion.animate = wasAnimating;
            scene.view = View();
            return;
        }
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
        case SwitchPath: return switchPath(*this);
        case Compare: return comparison.start(whyNotShared.empty());
        case Help: return toggle(showHelp);
        case Panel: return toggle(showOverlays);
        case Fullscreen: return toggle(fullscreen);
        case Back:
            fullscreen = fullscreen && showHelp;
            showHelp = false;
            return;
        case Quit: return toggle(quit);
        default: requests.push_back(action);
    }
}

void ViewerState::open(const Scene& next) {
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
