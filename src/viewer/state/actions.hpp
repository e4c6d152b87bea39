#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>

namespace juliascope {

enum class Action {
    // While a key is held.
    ZoomIn,
    ZoomOut,
    TurnLeft,
    TurnRight,
    ShowOrbit,
    // On a key press.
    SeedLeft,
    SeedRight,
    SeedUp,
    SeedDown,
    OrbitsOn,
    OrbitsBack,
    PinOrbit,
    Animate,
    Dive,
    Follow,
    ResetView,
    Undo,
    Redo,
    NextPalette,
    PreviousPalette,
    AllPalettes,
    AllLooks,
    NextColoring,
    ShadeInterior,
    CyclePalette,
    Boundary,
    CriticalOrbit,
    SeedMap,
    SwapPlanes,
    SideBySide,
    Twin,
    SnapToMinibrot,
    FlyToMinibrot,
    FlyPartWay,
    FindMisiurewicz,
    Gallery,
    Bookmark,
    Resume,
    TakeOffer,
    OpenFile,
    SaveSceneAs,
    ExportPicture,
    ExportVideo,
    ReplaceFile,
    KeepBothFiles,
    SavePicture,
    SaveVideo,
    SaveFilmAs,
    ShowTimeline,
    AddKeyframe,
    UpdateKeyframe,
    DuplicateKeyframe,
    DeleteKeyframe,
    ClearFilm,
    PlayFilm,
    RecordFilm,
    ZoomLoop,
    CancelExport,
    SwitchPath,
    Compare,
    Copy,
    Paste,
    Help,
    Panel,
    Fullscreen,
    Back,
    Quit,
};

/// The groups of the help.
enum class Topic { Seed, View, Edit, Planes, Colors, Film, Files, Window };
constexpr std::array<std::string_view, 8> topicNames{
    "Seed", "View", "Edit", "Planes and finding", "Colour", "Film", "Files", "Window"};

/// The keyboard, the menus and the help overlay are all made from these.
struct Binding {
    int key = 0;
    int modifiers = 0;
    Action action = Action::Help;
    std::string_view label;  ///< Empty for a key that another row of the help already covers.
    std::string_view help;
    Topic topic = Topic::Window;
};

std::span<const Binding> bindings();

/// Null if the key does nothing. Shift is ignored where it has no meaning of its own.
const Binding* findBinding(int key, int modifiers);

/// For a tooltip: what the action does, and its key.
std::string describeAction(Action action);

/// For a menu: the first of its keys, or nothing.
std::string keyOf(Action action);

constexpr bool isHeld(Action action) {
    return action <= Action::ShowOrbit;
}

constexpr bool repeats(Action action) {
    return (action >= Action::SeedLeft && action <= Action::OrbitsBack) || action == Action::Undo ||
           action == Action::Redo;
}

constexpr bool saves(Action action) {
    return action == Action::SavePicture || action == Action::SaveVideo ||
           action == Action::SaveSceneAs || action == Action::ExportPicture ||
           action == Action::ExportVideo || action == Action::SaveFilmAs;
}

constexpr bool isAboutFilm(Action action) {
    return action >= Action::AddKeyframe && action <= Action::ZoomLoop;
}

/// Whether it takes the scene as it is, and so must wait for the digits of a followed view.
constexpr bool needsDigits(Action action) {
    return saves(action) || action == Action::Copy || action == Action::Bookmark ||
           action == Action::AddKeyframe || action == Action::UpdateKeyframe;
}

/// Whether a text field leaves this key to the viewer.
bool worksWhileTyping(const Binding& binding);

}  // namespace juliascope
