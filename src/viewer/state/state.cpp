#include "viewer/state/state.hpp"

#include <fmt/format.h>

#include <utility>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/settings/settings.hpp"
#include "formats/settings/values.hpp"
#include "numbers/big.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {
namespace {

/// Keeps its palette if that would be lost. False if there is no room for it.
bool mayLeave(ViewerState& state, const Layer& layer) try {
    InterfaceState& ui = state.ui;
    ui.palettes.keepIfRare(layer.palette, ui.looks.library().all());
    return true;
} catch (const InputError& error) {
    state.notices.warn(fmt::format("That would lose this palette: {}.", error.what()));
    return false;
}

/// A centre beyond this could be saved, but not opened.
void holdCenter(View& view, Notices& notices) {
    for (Decimal* part : {&view.center.re, &view.center.im}) {
        if (std::abs(part->value()) > maxCenter) {
            *part = Decimal(std::copysign(maxCenter, part->value()));
            notices.tell(fmt::format("The view goes no further than {} from the axes.", maxCenter));
        }
    }
}

/// Holds the scene to what a file, its formula and the device can do, and says what that changes.
void enforceLimits(ViewerState& state, Scene& scene) {
    for (const Plane plane : {Plane::Julia, Plane::Parameter}) {
        holdCenter(state.planes.viewOf(plane, scene), state.notices);
    }
    if (const std::string reason = fitToFormula(scene); !reason.empty()) {
        state.notices.warn(reason);
    }
    if (isTooElongated(scene.view)) {
        scene.view.distortion.skew = 0;
        state.notices.warn(fmt::format("The skew is taken back: {}.", tooElongatedMessage()));
    }
    const bool hasDouble = state.motion.hasDouble;
    if (const Scene shown = state.asShown(scene); isTooDeep(shown, hasDouble)) {
        scene.view.span = spanFromLog2(finestLog2Span(shown, hasDouble));
        state.notices.warn(deepestZoomMessage(shown, hasDouble));
    }
}

void widen(View& view, double factor) {
    if (factor != 1) {
        view.span = spanFromLog2(view.span.log2() + std::log2(factor));
    }
}

}  // namespace

void ViewerState::open(const Scene& next) {
    if (!findFormulas({next})) {
        return;
    }
    finder.cancel();
    ui.refused.clear();
    comparison.noteJump();
    if (next.size != document.scene().size) {
        ui.showCrop = ui.showCrop || next.dpi > 0;
        if (document.film()->keyframes.size() > 1) {
            notices.tell(fmt::format("The film has this scene's size now: {}x{}", next.size.width,
                                     next.size.height));
        }
    }
    document.edit(Cause::Jump, [&](Scene& scene) { scene = next; });
}

bool ViewerState::findFormulas(Opened opened) {
    ui.missingFormula.reset();
    for (const Scene* scene : scenesOf(opened)) {
        if (!document.formulas.find(scene->formula)) {
            ui.missingFormula = {opened, scene->formula};
            return false;
        }
    }
    return true;
}

void ViewerState::editView(Plane plane, const std::function<void(View&)>& change) {
    edit([&](Scene& scene) { change(planes.viewOf(plane, scene)); });
}

void ViewerState::editLayer(const std::function<void(Layer&)>& change) {
    edit([&](Scene& scene) {
        change(scene.style.layers[std::min(ui.layer, scene.style.layers.size() - 1)]);
    });
}

const Layer& ViewerState::layer() {
    const std::vector<Layer>& layers = document.scene().style.layers;
    ui.layer = std::min(ui.layer, layers.size() - 1);
    return layers[ui.layer];
}

void ViewerState::choosePalette(Palette palette) {
    if (mayLeave(*this, layer())) {
        editLayer([&](Layer& edited) { edited.palette = std::move(palette); });
    }
}

void ViewerState::chooseStyle(Style style) {
    // The blends that a film passes through are nobody's work.
    if (films.shows(document.scene()) ||
        std::ranges::all_of(document.scene().style.layers,
                            [&](const Layer& layer) { return mayLeave(*this, layer); })) {
        edit([&](Scene& scene) { scene.style = std::move(style); });
        ui.layer = 0;
    }
}

void ViewerState::applyTyping() {
    const std::optional<FieldText> typed = std::exchange(ui.typing, std::nullopt);
    if (!typed) {
        return;
    }
    auto stillRefused = ui.refused;
    stillRefused.erase(typed->field());
    try {
        Scene changed = document.scene();
        findSetting(typed->setting)->apply(changed, typed->prefix + typed->text);
        open(changed);
    } catch (const InputError& error) {
        stillRefused[typed->field()] = *typed;
        notices.warn(fmt::format("{}: {}", typed->label, error.what()));
    }
    ui.refused = std::move(stillRefused);
}

void ViewerState::takeTypedFormula(bool isFinished) {
    std::optional<FormulaDraft>& draft = ui.formulaDraft;
    if (!draft || draft->formula() != document.scene().formula) {
        return;
    }
    const std::optional<Scene> next = draft->take(document.scene(), isFinished ? HUGE_VAL : now);
    if (next && *next != document.scene()) {
        motion.stop();
        edit([&](Scene& scene) { scene = *next; });
    }
}

void ViewerState::advance(double seconds, bool inGesture) {
    takeTypedFormula(false);
    try {
        finder.advance(seconds);
        if (ui.overlay != Overlay::Variations) {
            ui.variations.stop();
        } else if (!inGesture && !motion.active()) {
            ui.variations.update(document.scene());
        }
    } catch (const InputError& error) {
        notices.warn(error.what());
    }
    if (ui.presentation) {
        ui.presentation->advance(seconds);
    } else if (!comparison.measuring()) {
        films.advance(seconds);
        wander(seconds);
        move(seconds);
    }
    edit([&](Scene& scene) { enforceLimits(*this, scene); });
    if (!inGesture && !motion.steering()) {
        document.endStep();
    }
}

void ViewerState::move(double seconds) {
    edit([&](Scene& scene) {
        motion.advanceZoom(scene, ui.picture().size, seconds, notices);
        motion.advanceDive(scene, seconds, notices);
        motion.advanceFlight(planes.viewOf(Plane::Parameter, scene), seconds);
        planes.keepTwinFramed(scene);
    });
    // The seed moves on the scale of the parameter plane wherever the picture shows that scale.
    const bool byMap = document.scene().isParameterPlane() || planes.twinned();
    motion.seedView = byMap ? std::optional(parameterView()) : std::nullopt;
    document.edit(Cause::Drift, [&](Scene& scene) { motion.advanceDrift(scene, seconds); });
    document.edit(motion.isDrivenBy<Tour>() ? Cause::Drift : Cause::Following,
                  [&](Scene& scene) { motion.advanceFollowing(scene, seconds); });
}

void ViewerState::wander(double seconds) try {
    auto* way = std::get_if<Wander>(&motion.driver);
    const auto frame =
        way != nullptr ? way->advance(document.scene(), motion.wanderingPace() * seconds, surprises)
                       : std::nullopt;
    if (!frame) {
        return;
    }
    document.edit(Cause::Film, [&](Scene& scene) { scene = frame->scene; });
    if (frame->toRecord) {
        films.append(*frame->toRecord);
    }
} catch (const InputError& error) {
    motion.end<Wander>();
    notices.warn(fmt::format("The wandering ends here, since {}.", error.what()));
}

void ViewerState::settle() {
    applyTyping();
    edit([&](Scene& scene) { motion.advanceZoom(scene, ui.picture().size, HUGE_VAL, notices); });
    document.edit(Cause::Following, [&](Scene& scene) { motion.catchUp(scene); });
    films.finishRecording();
}

void ViewerState::present(const Film& film) {
    applyTyping();
    finder.cancel();
    films.finishRecording();
    document.stopMoving();
    ui.presentation.emplace(film);
}

Scene ViewerState::asShown(Scene shown) const {
    shown.size = ui.picture().size;
    if (const Followed* ahead = motion.follower().ahead()) {
        shown.seed = ahead->seed;
        shown.view = ahead->view;
    }
    widen(shown.view, ui.spansShown());
    return shown;
}

std::optional<Exposure> ViewerState::fainter() const {
    if (ui.presentation) {
        return ui.presentation->fainter();
    }
    if (const auto* way = std::get_if<Wander>(&motion.driver)) {
        return way->fainter();
    }
    const Playback* playback = films.player().playback();
    const bool shows = playback != nullptr && playback->fainter &&
                       document.formulas.canDraw(playback->fainter->scene);
    return shows ? playback->fainter : std::nullopt;
}

std::shared_ptr<const Track> ViewerState::shownTrack() const {
    // A track leaves out the first steps, which is good enough for such a style only in passing.
    const bool needsWholeOrbit =
        document.scene().style.needsEveryPoint() && motion.follower().ahead() == nullptr;
    return needsWholeOrbit || ui.presentation ? nullptr : motion.follower().track();
}

Scene ViewerState::shownMap() const {
    Scene map = planes.mapBeside(document.scene());
    map.size = ui.mapSize;
    map.boundary = false;
    widen(map.view, ui.spansInMap());
    // In its corner it is a guide, which need not keep up with the style. But a palette of entries
    // means little without their rules.
    if (!ui.mapIsBeside()) {
        map.samples = std::min(map.samples, 4);
        if (!map.style.usesEntries()) {
            map.style = Style::of({.palette = map.style.bottom().palette});
        }
    }
    return map;
}

Thumbnails ViewerState::shownThumbnails() const {
    if (ui.overlay != Overlay::Variations) {
        return {.scenes = ui.previews, .lasting = ui.overlay == Overlay::Gallery};
    }
    Thumbnails thumbnails{.scenes = ui.variations.scenes(), .size = ui.variationSize()};
    thumbnails.scenes.insert(thumbnails.scenes.begin(), document.scene());
    return thumbnails;
}

Workspace ViewerState::workspace() const {
    Workspace work{document.savedScene(),
                   document.formulas.pinned(films.withRecording()),
                   document.formulas.paths(),
                   ui.exports,
                   ui.layout,
                   planes.mapBeside(document.scene())};
    for (fs::path& path : work.formulaFiles) {
        std::error_code noCurrentFolder;
        path = fs::absolute(path, noCurrentFolder);
    }
    return work;
}

void ViewerState::restore(const Workspace& workspace) {
    for (const fs::path& path : workspace.formulaFiles) {
        document.formulas.add(path);
    }
    for (const Keyframe& keyframe : workspace.film->keyframes) {
        document.formulas.find(keyframe.scene.formula);
    }
    open(workspace.scene);
    if (workspace.map) {
        planes.restoreMap(*workspace.map, document.scene());
    }
    document.setFilm(workspace.film);
    films.findPlace();
    ui.exports = workspace.exports;
}

bool ViewerState::quitting() const {
    const auto saves = [](Action action) { return commandFor(action).traits.turn == Turn::Saving; };
    const bool saving = ui.exporting || std::ranges::any_of(requests.actions, saves);
    return requests.quits > (saving ? 1 : 0);
}

void ViewerState::steerSeed(const Point& seed) {
    const bool wasDrifting = motion.drifting();
    motion.driver = ByHand();
    if (wasDrifting && !motion.drifting()) {
        document.endStep();
    }
    edit([&](Scene& scene) { motion.moveSeed(scene, seed); });
}

void ViewerState::nudgeSeed(Complex spots) {
    const Scene& scene = document.scene();
    const FloatExp reach = motion.seedReach(scene);
    const FloatExp way =
        motion.seedView ? motion.seedView->offsetAt(spots) : FloatExp(spots) * reach;
    steerSeed(shifted(motion.seedGoal(scene), way, seedPlacesFor(reach)));
}

void ViewerState::placeMarker(Complex spot) {
    steerSeed(parameterView().roundPointAt(spot));
}

void ViewerState::zoomMap(Complex spot, double doublings) {
    Scene map = planes.mapBeside(document.scene());
    map.size = ui.mapSize;
    const double room = map.view.span.log2() - finestLog2Span(map, motion.hasDouble);
    if (doublings > room) {
        notices.tell(deepestZoomMessage(map, motion.hasDouble));
    }
    editView(map.plane, [&](View& view) { view = view.zoomed(spot, std::min(doublings, room)); });
}

}  // namespace juliascope
