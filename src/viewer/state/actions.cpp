#include "viewer/state/actions.hpp"

#include <GLFW/glfw3.h>
#include <fmt/format.h>

#include <algorithm>
#include <vector>

namespace juliascope {
namespace {

constexpr int withControl = GLFW_MOD_CONTROL;
constexpr int withShift = GLFW_MOD_SHIFT;

std::vector<Binding> pictureKeys() {
    using enum Action;
    return {
        {GLFW_KEY_SPACE, 0, Animate, "Space", "Let the seed move by itself", Topic::Seed},
        {GLFW_KEY_LEFT, 0, SeedLeft, "Arrows", "Nudge the seed; with Shift, finely", Topic::Seed},
        {GLFW_KEY_RIGHT, 0, SeedRight},
        {GLFW_KEY_UP, 0, SeedUp},
        {GLFW_KEY_DOWN, 0, SeedDown},
        {GLFW_KEY_EQUAL, 0, ZoomIn, "+  -  or  Z  X", "Hold to zoom in or out at the cursor",
         Topic::View},
        {GLFW_KEY_KP_ADD, 0, ZoomIn},
        {GLFW_KEY_Z, 0, ZoomIn},
        {GLFW_KEY_MINUS, 0, ZoomOut},
        {GLFW_KEY_KP_SUBTRACT, 0, ZoomOut},
        {GLFW_KEY_X, 0, ZoomOut},
        {GLFW_KEY_Q, 0, TurnLeft, "Q  E", "Hold to rotate", Topic::View},
        {GLFW_KEY_E, 0, TurnRight},
        {GLFW_KEY_D, 0, Dive, "D", "Dive into the set near the cursor", Topic::View},
        {GLFW_KEY_F, 0, Follow, "F", "In a deep view, follow the set as the seed moves",
         Topic::Seed},
        {GLFW_KEY_HOME, 0, ResetView, "Home", "Reset the view", Topic::View},
        {GLFW_KEY_O, 0, ShowOrbit, "O", "Hold to see the orbit of the point under the cursor",
         Topic::Seed},
        {GLFW_KEY_0, 0, CriticalOrbit, "0",
         "Show the orbit of 0, or of the formula's critical point", Topic::Seed},
        {GLFW_KEY_KP_0, 0, CriticalOrbit},
        {GLFW_KEY_B, 0, Boundary, "B", "Plot the set itself over the picture", Topic::Colors},
        {GLFW_KEY_M, 0, SeedMap, "M", "Hide or show the map", Topic::Planes},
        {GLFW_KEY_V, 0, SwapPlanes, "V", "Swap the Julia set and the parameter plane",
         Topic::Planes},
        {GLFW_KEY_W, 0, SideBySide, "W", "Show both planes side by side", Topic::Planes},
        {GLFW_KEY_T, 0, Twin, "T", "Open the Julia set of the place in view, or go back",
         Topic::Planes},
        {GLFW_KEY_N, 0, FlyToMinibrot, "N", "Fly to the nearest minibrot", Topic::Planes},
        {GLFW_KEY_N, withShift, FlyPartWay, "Shift+N",
         "Fly part of the way there, where patterns double", Topic::Planes},
        {GLFW_KEY_N, withControl, SnapToMinibrot, "Ctrl+N",
         "Put the marker and the middle on the nearest minibrot", Topic::Planes},
        {GLFW_KEY_U, 0, FindMisiurewicz, "U",
         "Go to the nearest Misiurewicz point, such as a spiral's eye", Topic::Planes},
        {GLFW_KEY_P, 0, NextPalette, "P", "Next palette; with Shift, the previous", Topic::Colors},
        {GLFW_KEY_P, withShift, PreviousPalette},
        {GLFW_KEY_A, 0, AllPalettes, "A", "All palettes: yours, and those of a dropped file",
         Topic::Colors},
        {GLFW_KEY_A, withShift, AllLooks, "Shift+A",
         "Looks: sets of layers, previewed on this scene", Topic::Colors},
        {GLFW_KEY_L, 0, NextColoring, "L", "Next colouring", Topic::Colors},
        {GLFW_KEY_I, 0, ShadeInterior, "I", "Shade the interior by its attracting cycle",
         Topic::Colors},
        {GLFW_KEY_Y, 0, CyclePalette, "Y", "Cycle the palette", Topic::Colors},
    };
}

std::vector<Binding> figureKeys() {
    using enum Action;
    return {
        {GLFW_KEY_O, withShift, PinOrbit, "Shift+O", "Pin the orbit under the cursor, or unpin it",
         Topic::Seed},
        {GLFW_KEY_PERIOD, 0, OrbitsOn, ".", "Draw the pinned orbits a step further", Topic::Seed},
        {GLFW_KEY_COMMA, 0, OrbitsBack, ",", "Draw them a step less far", Topic::Seed},
    };
}

std::vector<Binding> filmKeys() {
    using enum Action;
    return {
        {GLFW_KEY_J, 0, ShowTimeline, "J", "Hide or show the timeline", Topic::Film},
        {GLFW_KEY_K, 0, AddKeyframe, "K",
         "Add this scene as a keyframe: at the end, or where you have scrubbed to", Topic::Film},
        {GLFW_KEY_K, withControl, UpdateKeyframe, "Ctrl+K", "Give the chosen keyframe this scene",
         Topic::Film},
        {GLFW_KEY_INSERT, 0, DuplicateKeyframe, "Insert", "Duplicate the chosen keyframe",
         Topic::Film},
        {GLFW_KEY_DELETE, 0, DeleteKeyframe, "Delete", "Delete the chosen keyframe", Topic::Film},
        {GLFW_KEY_J, withShift, PlayFilm, "Shift+J", "Play the film, or pause it", Topic::Film},
        {GLFW_KEY_J, withControl, RecordFilm, "Ctrl+J", "Record a flight as keyframes, or stop",
         Topic::Film},
        {GLFW_KEY_L, withControl, ZoomLoop, "Ctrl+L",
         "Make a zoom that loops for ever, near the middle", Topic::Film},
        {GLFW_KEY_F12, withShift, SaveFilmAs, "Shift+F12",
         "Save the film, under a name that you choose", Topic::Film},
    };
}

std::vector<Binding> programKeys() {
    using enum Action;
    return {
        {GLFW_KEY_TAB, 0, SwitchPath, "Tab", "Switch between zero-copy and readback",
         Topic::Window},
        {GLFW_KEY_C, 0, Compare, "C", "Time both paths on this frame, with vsync off",
         Topic::Window},
        {GLFW_KEY_Z, withControl, Undo, "Ctrl+Z", "Undo", Topic::Edit},
        {GLFW_KEY_Y, withControl, Redo, "Ctrl+Y", "Redo", Topic::Edit},
        {GLFW_KEY_Z, withControl | withShift, Redo},
        {GLFW_KEY_C, withControl, Copy, "Ctrl+C", "Copy the scene as text", Topic::Edit},
        {GLFW_KEY_V, withControl, Paste, "Ctrl+V", "Paste a scene, a palette or a seed",
         Topic::Edit},
        {GLFW_KEY_O, withControl, OpenFile, "Ctrl+O",
         "Open a scene, a picture, a palette or a formula", Topic::Files},
        {GLFW_KEY_F12, 0, SaveSceneAs, "F12", "Save the scene, under a name that you choose",
         Topic::Files},
        {GLFW_KEY_E, withControl, ExportPicture, "Ctrl+E",
         "Export a picture, under a name that you choose", Topic::Files},
        {GLFW_KEY_E, withControl | withShift, ExportVideo, "Ctrl+Shift+E",
         "Export a video, under a name that you choose", Topic::Files},
        {GLFW_KEY_G, 0, Gallery, "G", "The gallery of presets and bookmarks", Topic::Files},
        {GLFW_KEY_D, withControl, Bookmark, "Ctrl+D", "Bookmark this scene", Topic::Files},
        {GLFW_KEY_R, withControl, Resume, "Ctrl+R", "Go back to earlier work; again for older",
         Topic::Edit},
        {GLFW_KEY_R, 0, TakeOffer},
        {GLFW_KEY_S, withControl, SavePicture, "Ctrl+S  or  S",
         "Save a picture in the current folder", Topic::Files},
        {GLFW_KEY_S, 0, SavePicture},
        {GLFW_KEY_S, withControl | withShift, SaveVideo, "Ctrl+Shift+S",
         "Save a video in the current folder", Topic::Files},
        {GLFW_KEY_H, 0, Panel, "H", "Hide or show all but the picture", Topic::Window},
        {GLFW_KEY_F11, 0, Fullscreen, "F11", "Fullscreen", Topic::Window},
        {GLFW_KEY_F1, 0, Help, "F1", "The list of controls", Topic::Window},
        {GLFW_KEY_ESCAPE, 0, Back, "Esc", "Cancel a search, close a dialog, or leave fullscreen",
         Topic::Window},
        {GLFW_KEY_Q, withControl, Quit, "Ctrl+Q", "Quit", Topic::Window},
    };
}

}  // namespace

std::span<const Binding> bindings() {
    static const std::vector<Binding> table = [] {
        std::vector<Binding> all = pictureKeys();
        std::ranges::copy(figureKeys(), std::back_inserter(all));
        std::ranges::copy(filmKeys(), std::back_inserter(all));
        std::ranges::copy(programKeys(), std::back_inserter(all));
        return all;
    }();
    return table;
}

const Binding* findBinding(int key, int modifiers) {
    for (const int wanted : {modifiers, modifiers & ~GLFW_MOD_SHIFT}) {
        for (const Binding& binding : bindings()) {
            if (binding.key == key && binding.modifiers == wanted) {
                return &binding;
            }
        }
    }
    return nullptr;
}

bool worksWhileTyping(const Binding& binding) {
    const bool control = (binding.modifiers & GLFW_MOD_CONTROL) != 0;
    return binding.action == Action::Fullscreen || binding.action == Action::Help ||
           binding.action == Action::SaveSceneAs || binding.action == Action::OpenFile ||
           (control && (binding.action == Action::Quit || saves(binding.action)));
}

std::string describeAction(Action action) {
    const Binding& binding = *std::ranges::find(bindings(), action, &Binding::action);
    return fmt::format("{} ({})", binding.help, binding.label);
}

std::string keyOf(Action action) {
    const auto binding = std::ranges::find(bindings(), action, &Binding::action);
    return binding == bindings().end()
               ? ""
               : std::string(binding->label.substr(0, binding->label.find(' ')));
}

}  // namespace juliascope
