// Every command of the viewer, in the order of the help. See command.hpp for the columns.
#include <GLFW/glfw3.h>

#include "render/boundary_plot.hpp"
#include "render/scene_limits.hpp"
#include "viewer/commands/command.hpp"
#include "viewer/commands/effects.hpp"
#include "viewer/jobs/file_jobs.hpp"

namespace juliascope {
namespace {

using State = ViewerState;

constexpr Key ctrl = withModifiers(0, GLFW_MOD_CONTROL);
constexpr Key shift = withModifiers(0, GLFW_MOD_SHIFT);

void toggle(bool& setting) {
    setting = !setting;
}

template <int Right, int Up>
void nudgeSeed(State& state, double size) {
    state.nudgeSeed(0.005 * size * Complex(Right, Up));
}

std::string whyNoFollowing(const State& state) {
    return whyNotAble(state.document.scene(), Ability::Analytic, "Following");
}

std::string whyNoPinning(const State& state) {
    return whyNotAble(state.document.scene(), Ability::Typed, "Pinning an orbit");
}

constexpr std::string_view noSeed = "This formula has no seed c, and so no map.";

std::string whyNoMap(const State& state) {
    return state.document.scene().hasOtherPlane() ? "" : std::string(noSeed);
}

std::string whyNotBeside(const State& state) {
    return state.ui.mapIsBeside() ? "" : whyNoMap(state);
}

std::string whyNoTour(const State& state) {
    const bool canToggle =
        state.document.scene().formula.usesSeed() || state.motion.isDrivenBy<Tour>();
    return canToggle ? "" : "This formula has no seed c that could move.";
}

std::string whyNoDiving(const State& state) {
    const Scene& scene = state.document.scene();
    return scene.formula.has(Ability::Deep)
               ? ""
               : "This formula cannot dive, since " + whyNotDeep(scene) + '.';
}

/// For a feature that needs the parameter plane of an analytic formula.
std::string whyNotOnMap(const State& state, std::string_view feature) {
    const std::string reason = whyNotAble(state.document.scene(), Ability::Analytic, feature);
    return reason.empty() && !state.document.scene().formula.usesSeed() ? std::string(noSeed)
                                                                        : reason;
}

std::string whyNoTwin(const State& state) {
    return whyNotOnMap(state, "Twin");
}

std::string whyNoMinibrots(const State& state) {
    return whyNotOnMap(state, "Finding minibrots");
}

std::string whyNoFinding(const State& state) {
    return whyNotAble(state.document.scene(), Ability::Quadratic, "Finding Misiurewicz points");
}

std::string whyNoSurprise(const State& state) {
    return state.surprises.inAnyFormula
               ? ""
               : whyNotAble(state.document.scene(), Ability::Typed, "Surprise");
}

std::string whyNotBoundary(const State& state) {
    return state.document.scene().boundary ? "" : whyNoBoundary(state.document.scene());
}

std::string whyNotWhileRecording(const State& state) {
    return state.films.recordedSeconds() ? "Stop recording first." : "";
}

std::string whyNoKeyframe(const State& state) {
    const bool isEmpty = state.document.film()->keyframes.empty() && !state.films.recordedSeconds();
    return isEmpty ? "The film has no keyframes yet. K adds one." : whyNotWhileRecording(state);
}

// clang-format off
constexpr auto commandTable = std::to_array<Command>({
    {Action::Animate, Topic::Seed, "Animate", {"Space", {GLFW_KEY_SPACE}},
     "Let the seed move by itself", toggleTour,
     {.whyNot = whyNoTour, .isOn = [](const State& s) { return s.motion.isDrivenBy<Tour>(); }}},
    {Action::LockSeed, Topic::Seed, "Lock the seed", {"Shift+L", {GLFW_KEY_L + shift}},
     "Lock the seed, so that a drag pans the view", toggleSeedLock,
     {.isOn = [](const State& s) { return s.ui.seedLocked; }}},
    {Action::SeedLeft, Topic::Seed, "", {"Arrows", {GLFW_KEY_LEFT}},
     "Nudge the seed; with Shift, finely", nudgeSeed<-1, 0>, {.press = Press::Repeats}},
    {Action::SeedRight, Topic::Seed, "", {"", {GLFW_KEY_RIGHT}}, "", nudgeSeed<1, 0>,
     {.press = Press::Repeats}},
    {Action::SeedUp, Topic::Seed, "", {"", {GLFW_KEY_UP}}, "", nudgeSeed<0, 1>,
     {.press = Press::Repeats}},
    {Action::SeedDown, Topic::Seed, "", {"", {GLFW_KEY_DOWN}}, "", nudgeSeed<0, -1>,
     {.press = Press::Repeats}},
    {Action::Follow, Topic::Seed, "Follow", {"F", {GLFW_KEY_F}},
     "In a deep view, follow the set as the seed moves", toggleFollowing,
     {.whyNot = whyNoFollowing, .isOn = [](const State& s) { return s.motion.follow; }}},
    {Action::ShowOrbit, Topic::Seed, "", {"O", {GLFW_KEY_O}},
     "Hold to see the orbit of the point under the cursor", [](State& s) { s.ui.showOrbit = true; },
     {.press = Press::Holds}},
    {Action::CriticalOrbit, Topic::Seed, "Orbit of 0", {"0", {GLFW_KEY_0, GLFW_KEY_KP_0}},
     "Show the orbit of 0, or of the formula's critical point",
     [](State& s) { toggle(s.ui.showCriticalOrbit); },
     {.isOn = [](const State& s) { return s.ui.showCriticalOrbit; }}},
    {Action::PinOrbit, Topic::Seed, "Pin this orbit", {"Shift+O", {GLFW_KEY_O + shift}},
     "Pin the orbit under the cursor, or unpin it", pinOrbit, {.whyNot = whyNoPinning}},
    {Action::OrbitsOn, Topic::Seed, "Step", {".", {GLFW_KEY_PERIOD}},
     "Draw the pinned orbits a step further", [](State& s) { stepOrbits(s, 1); },
     {.press = Press::Repeats}},
    {Action::OrbitsBack, Topic::Seed, "Back", {",", {GLFW_KEY_COMMA}}, "Draw them a step less far",
     [](State& s) { stepOrbits(s, -1); }, {.press = Press::Repeats}},

    {Action::ZoomIn, Topic::View, "",
     {"+  -  or  Z  X", {GLFW_KEY_EQUAL, GLFW_KEY_KP_ADD, GLFW_KEY_Z}},
     "Hold to zoom in or out at the cursor", zoomAtCursor, {.press = Press::Holds}},
    {Action::ZoomOut, Topic::View, "", {"", {GLFW_KEY_MINUS, GLFW_KEY_KP_SUBTRACT, GLFW_KEY_X}}, "",
     [](State& s, double seconds) { zoomAtCursor(s, -seconds); }, {.press = Press::Holds}},
    {Action::ZoomInHere, Topic::View, "Zoom in here", {}, "",
     [](State& s) { s.motion.zoom(s.ui.cursor, 2); }},
    {Action::ZoomOutHere, Topic::View, "Zoom out", {}, "",
     [](State& s) { s.motion.zoom(s.ui.cursor, -2); }},
    {Action::TurnLeft, Topic::View, "", {"Q  E", {GLFW_KEY_Q}}, "Hold to rotate",
     [](State& s, double seconds) { turnView(s, -seconds); }, {.press = Press::Holds}},
    {Action::TurnRight, Topic::View, "", {"", {GLFW_KEY_E}}, "", turnView, {.press = Press::Holds}},
    {Action::Dive, Topic::View, "Dive", {"D", {GLFW_KEY_D}}, "Dive into the set near the cursor",
     dive, {.whyNot = whyNoDiving}},
    {Action::ResetView, Topic::View, "Whole set", {"Home", {GLFW_KEY_HOME}},
     "Show the whole set again", resetView},

    {Action::Undo, Topic::Edit, "Undo", {"Ctrl+Z", {GLFW_KEY_Z + ctrl}}, "Undo",
     [](State& s) { stepHistory(s, &Document::undo); }, {.press = Press::Repeats}},
    {Action::Redo, Topic::Edit, "Redo", {"Ctrl+Y", {GLFW_KEY_Y + ctrl, GLFW_KEY_Z + ctrl + shift}},
     "Redo", [](State& s) { stepHistory(s, &Document::redo); }, {.press = Press::Repeats}},
    {Action::Copy, Topic::Edit, "Copy the scene", {"Ctrl+C", {GLFW_KEY_C + ctrl}},
     "Copy the scene as text", &FileJobs::copyScene, {.turn = Turn::AfterDigits}},
    {Action::Paste, Topic::Edit, "Paste", {"Ctrl+V", {GLFW_KEY_V + ctrl}},
     "Paste a scene, a palette or a seed", &FileJobs::paste, {.turn = Turn::AfterFiles}},
    {Action::Resume, Topic::Edit, "Earlier work", {"Ctrl+R", {GLFW_KEY_R + ctrl}},
     "Go back to earlier work; again for older", &FileJobs::goBack, {.turn = Turn::AfterFiles}},
    {Action::TakeOffer, Topic::Edit, "", {"", {GLFW_KEY_R}}, "", takeOffer},

    {Action::SeedMap, Topic::Planes, "Map", {"M", {GLFW_KEY_M}}, "Hide or show the map",
     [](State& s) { toggle(s.ui.layout.seedMap); },
     {.isOn = [](const State& s) { return s.ui.layout.seedMap; }}},
    {Action::SwapPlanes, Topic::Planes, "Explore the map", {"V", {GLFW_KEY_V}},
     "Swap the picture and the map: the Julia set and the parameter plane", swapPlanes,
     {.whyNot = whyNoMap}},
    {Action::SideBySide, Topic::Planes, "Side by side", {"W", {GLFW_KEY_W}},
     "Show both planes side by side", toggleSideBySide,
     {.whyNot = whyNotBeside,
      .isOn = [](const State& s) { return s.ui.layout.seedMap && s.ui.layout.sideBySide; }}},
    {Action::Twin, Topic::Planes, "Julia set of this place", {"T", {GLFW_KEY_T}},
     "Open the twin, which is the Julia set of the place in view, or go back", toggleTwin,
     {.whyNot = whyNoTwin}},
    {Action::FlyToMinibrot, Topic::Planes, "Fly there", {"N", {GLFW_KEY_N}},
     "Fly to the nearest minibrot", [](State& s) { seekMinibrot(s, MinibrotGoal::Fly); },
     {.whyNot = whyNoMinibrots}},
    {Action::FlyPartWay, Topic::Planes, "Fly part of the way", {"Shift+N", {GLFW_KEY_N + shift}},
     "Fly part of the way to the nearest minibrot, where patterns double",
     [](State& s) { seekMinibrot(s, MinibrotGoal::FlyPartWay); }, {.whyNot = whyNoMinibrots}},
    {Action::SnapToMinibrot, Topic::Planes, "Centre on it", {"Ctrl+N", {GLFW_KEY_N + ctrl}},
     "Put the marker and the middle on the nearest minibrot",
     [](State& s) { seekMinibrot(s, MinibrotGoal::Snap); }, {.whyNot = whyNoMinibrots}},
    {Action::FindMisiurewicz, Topic::Planes, "Misiurewicz point", {"U", {GLFW_KEY_U}},
     "Go to the nearest Misiurewicz point, such as a spiral's eye", seekMisiurewicz,
     {.whyNot = whyNoFinding}},
    {Action::Surprise, Topic::Planes, "Surprise", {"F2", {GLFW_KEY_F2}},
     "Find a picture that nobody has seen", surprise,
     {.worksWhileTyping = true, .whyNot = whyNoSurprise}},
    {Action::Variations, Topic::Planes, "Variations", {"F3", {GLFW_KEY_F3}},
     "Choose among nine variations of this picture", toggleVariations,
     {.worksWhileTyping = true,
      .isOn = [](const State& s) { return s.ui.overlay == Overlay::Variations; }}},
    {Action::Wander, Topic::Planes, "Wander", {"F4", {GLFW_KEY_F4}},
     "Travel from one surprise to the next, until you touch anything",
     [](State& s) { wander(s, false); }, {.worksWhileTyping = true, .whyNot = whyNoSurprise}},
    {Action::RecordWander, Topic::Planes, "Wander and record", {"Shift+F4", {GLFW_KEY_F4 + shift}},
     "Wander, and add the way to the film", [](State& s) { wander(s, true); },
     {.worksWhileTyping = true, .whyNot = whyNoSurprise}},

    {Action::Boundary, Topic::Colors, "Boundary", {"B", {GLFW_KEY_B}},
     "Plot the set itself over the picture",
     [](State& s) { s.edit([](Scene& scene) { toggle(scene.boundary); }); },
     {.whyNot = whyNotBoundary,
     .isOn = [](const State& s) { return s.document.scene().boundary; }}},
    {Action::NextPalette, Topic::Colors, "", {"P", {GLFW_KEY_P}},
     "Next palette; with Shift, the previous", [](State& s) { stepPalette(s, 1);}},
    {Action::PreviousPalette, Topic::Colors, "", {"", {GLFW_KEY_P + shift}}, "",
     [](State& s) { stepPalette(s, -1);}},
    {Action::AllPalettes, Topic::Colors, "Palettes", {"A", {GLFW_KEY_A}},
     "All palettes: yours, and those of a dropped file",
     [](State& s) { toggleStyleBrowser(s, true); },
     {.isOn = [](const State& s) { return s.ui.showsPalettes(); }}},
    {Action::AllLooks, Topic::Colors, "Looks", {"Shift+A", {GLFW_KEY_A + shift}},
     "Try ready-made looks on this picture",
     [](State& s) { toggleStyleBrowser(s, false); },
     {.isOn = [](const State& s) { return s.ui.showsLooks(); }}},
    {Action::NextColoring, Topic::Colors, "", {"L", {GLFW_KEY_L}}, "Next colouring", stepColoring},
    {Action::NextInterior, Topic::Colors, "", {"I", {GLFW_KEY_I}},
     "Next interior: rich, shaded by its cycle, or flat", stepInterior},
    {Action::CyclePalette, Topic::Colors, "Cycle", {"Y", {GLFW_KEY_Y}}, "Cycle the palette",
     [](State& s) { toggle(s.motion.cyclePalette); },
     {.isOn = [](const State& s) { return s.motion.cyclePalette; }}},
    {Action::NewPalette, Topic::Colors, "Generate", {"Ctrl+P", {GLFW_KEY_P + ctrl}},
     "Generate a new palette", generatePalette},
    {Action::PhotoPalette, Topic::Colors, "From a photograph\u2026", {},
     "Take the palette from a PNG or a JPEG", &FileJobs::askForPhoto, {.turn = Turn::AfterFiles}},
    {Action::ReversePalette, Topic::Colors, "Reverse", {}, "Take the palette the other way round",
     [](State& s) { s.editLayer([](Layer& layer) { layer.palette = layer.palette.reversed(); }); }},

    {Action::ShowTimeline, Topic::Film, "Timeline", {"J", {GLFW_KEY_J}},
     "Hide or show the timeline", [](State& s) { toggle(s.ui.layout.timeline); },
     {.isOn = [](const State& s) { return s.ui.layout.timeline; }}},
    {Action::AddKeyframe, Topic::Film, "Add", {"K", {GLFW_KEY_K}},
     "Add this scene as a keyframe: at the end, or where you have scrubbed to",
     [](State& s) { s.films.addKeyframe(); },
     {.turn = Turn::AfterDigits, .whyNot = whyNotWhileRecording}},
    {Action::UpdateKeyframe, Topic::Film, "Update", {"Ctrl+K", {GLFW_KEY_K + ctrl}},
     "Give the chosen keyframe this scene", [](State& s) { s.films.updateKeyframe(); },
     {.turn = Turn::AfterDigits, .whyNot = whyNoKeyframe}},
    {Action::DuplicateKeyframe, Topic::Film, "Duplicate", {"Insert", {GLFW_KEY_INSERT}},
     "Duplicate the chosen keyframe", [](State& s) { s.films.duplicateKeyframe(); },
     {.turn = Turn::AfterFiles, .whyNot = whyNoKeyframe}},
    {Action::DeleteKeyframe, Topic::Film, "Delete", {"Delete", {GLFW_KEY_DELETE}},
     "Delete the chosen keyframe", [](State& s) { s.films.deleteKeyframe(); },
     {.turn = Turn::AfterFiles, .whyNot = whyNoKeyframe}},
    {Action::ClearFilm, Topic::Film, "Clear the film", {}, "Delete every keyframe of the film",
     [](State& s) { s.films.clear(); }, {.turn = Turn::AfterFiles, .whyNot = whyNoKeyframe}},
    {Action::PlayFilm, Topic::Film, "Play", {"Shift+J", {GLFW_KEY_J + shift}},
     "Play the film, or pause it", [](State& s) { s.films.togglePlaying(); },
     {.turn = Turn::AfterFiles, .whyNot = whyNoKeyframe}},
    {Action::RecordFilm, Topic::Film, "Record", {"Ctrl+J", {GLFW_KEY_J + ctrl}},
     "Record a flight as keyframes, or stop", [](State& s) { s.films.toggleRecording(); },
     {.turn = Turn::AfterFiles}},
    {Action::ZoomLoop, Topic::Film, "Zoom loop", {"Ctrl+L", {GLFW_KEY_L + ctrl}},
     "Make a zoom that loops for ever, near the middle", [](State& s) { s.films.findZoomLoop(); },
     {.turn = Turn::AfterFiles, .whyNot = whyNotWhileRecording}},
    {Action::RestyleFilm, Topic::Film, "Restyle the film", {},
     "Give every keyframe the colours of this picture", [](State& s) { s.films.restyle(); },
     {.turn = Turn::AfterFiles, .whyNot = whyNoKeyframe}},
    {Action::SaveFilmAs, Topic::Film, "Save the film\u2026",
     {"Ctrl+Shift+S", {GLFW_KEY_S + ctrl + shift, GLFW_KEY_F12 + shift}},
     "Save the film, under a name that you choose", &FileJobs::saveFilmAs,
     {.turn = Turn::Saving, .whyNot = whyNoKeyframe}},

    {Action::OpenFile, Topic::Files, "Open\u2026", {"Ctrl+O", {GLFW_KEY_O + ctrl}},
     "Open a scene, a picture, a palette or a formula", &FileJobs::askToOpen,
     {.turn = Turn::AfterFiles, .worksWhileTyping = true}},
    {Action::SaveSceneAs, Topic::Files, "Save\u2026", {"Ctrl+S", {GLFW_KEY_S + ctrl, GLFW_KEY_F12}},
     "Save the scene, under a name that you choose", &FileJobs::saveSceneAs,
     {.turn = Turn::Saving, .worksWhileTyping = true}},
    {Action::ExportPicture, Topic::Files, "Export\u2026", {"Ctrl+E", {GLFW_KEY_E + ctrl}},
     "Export a picture, under a name that you choose", &FileJobs::exportPicture,
     {.turn = Turn::Saving, .worksWhileTyping = true}},
    {Action::ExportVideo, Topic::Files, "Export video\u2026",
     {"Ctrl+Shift+E", {GLFW_KEY_E + ctrl + shift}}, "Export a video, under a name that you choose",
     &FileJobs::exportVideo, {.turn = Turn::Saving, .worksWhileTyping = true}},
    {Action::Gallery, Topic::Files, "Gallery", {"G", {GLFW_KEY_G}},
     "The gallery of presets and bookmarks", &FileJobs::toggleGallery,
     {.turn = Turn::AfterFiles, .isOn = [](const State& s) { return s.ui.overlay == Overlay::Gallery; }}},
    {Action::Bookmark, Topic::Files, "Bookmark", {"Ctrl+D", {GLFW_KEY_D + ctrl}},
     "Bookmark this scene", &FileJobs::bookmark, {.turn = Turn::AfterDigits}},
    {Action::SavePicture, Topic::Files, "Quick picture", {"S", {GLFW_KEY_S}},
     "Save a picture in the current folder, with no question", &FileJobs::savePicture,
     {.turn = Turn::Saving}},
    {Action::SaveVideo, Topic::Files, "Quick video", {},
     "Save a video in the current folder, with no question", &FileJobs::saveVideo,
     {.turn = Turn::Saving}},
    {Action::ReplaceFile, Topic::Files, "", {}, "", &FileJobs::replaceFile,
     {.turn = Turn::AfterFiles}},
    {Action::KeepBothFiles, Topic::Files, "", {}, "", &FileJobs::keepBothFiles,
     {.turn = Turn::AfterFiles}},
    {Action::CancelExport, Topic::Files, "", {}, "", &FileJobs::cancelExport},
    {Action::Proof, Topic::Files, "Preview at full size", {},
     "See a part of the export pixel for pixel, and how long all of it will take",
     [](State& s) { s.document.stopMoving(); s.ui.toggleOverlay(Overlay::Proof); },
     {.turn = Turn::AfterDigits}},

    {Action::SwitchPath, Topic::Window, "Switch the path", {"Tab", {GLFW_KEY_TAB}},
     "Switch between zero-copy and readback", switchPath,
     {.whyNot = [](const State& s) { return s.device.whyNotShared; }}},
    {Action::Compare, Topic::Window, "Compare", {"C", {GLFW_KEY_C}},
     "Time zero-copy and readback on this frame, with vsync off",
     [](State& s) { s.comparison.start(s.device.whyNotShared.empty());}},
    {Action::Panel, Topic::Window, "Only the picture", {"H", {GLFW_KEY_H}},
     "Hide or show all but the picture", [](State& s) { toggle(s.ui.layout.overlays);}},
    {Action::Fullscreen, Topic::Window, "Fullscreen", {"F11", {GLFW_KEY_F11}}, "Fullscreen",
     [](State& s) { toggle(s.ui.layout.fullscreen); },
     {.worksWhileTyping = true, .isOn = [](const State& s) { return s.ui.layout.fullscreen; }}},
    {Action::Help, Topic::Window, "Controls", {"F1", {GLFW_KEY_F1}}, "The list of controls",
     [](State& s) { s.ui.toggleOverlay(Overlay::Help); }, {.worksWhileTyping = true}},
    {Action::Back, Topic::Window, "", {"Esc", {GLFW_KEY_ESCAPE}},
     "Cancel a search, close a dialog or a tour, or leave fullscreen", closeFrontmost},
    {Action::Quit, Topic::Window, "Quit", {"Ctrl+Q", {GLFW_KEY_Q + ctrl}}, "Quit", askToQuit,
     {.worksWhileTyping = true}},
});
// clang-format on

static_assert(commandTable.size() == static_cast<std::size_t>(Action::Count) &&
                  std::ranges::all_of(commandTable,
                                      [](const Command& row) {
                                          return std::ranges::count(commandTable, row.action,
                                                                    &Command::action) == 1;
                                      }),
              "each Action needs exactly one row");

}  // namespace

std::span<const Command> allCommands() {
    return commandTable;
}

}  // namespace juliascope
