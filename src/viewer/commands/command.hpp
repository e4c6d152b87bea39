#pragma once

#include <array>
#include <span>
#include <string>
#include <variant>

namespace juliascope {

struct ViewerState;
class FileJobs;

// clang-format off
/// Names a row of table.cpp, which does not compile until each of these has one.
enum class Action {
    Animate, LockSeed, SeedLeft, SeedRight, SeedUp, SeedDown, Follow, ShowOrbit, CriticalOrbit,
    PinOrbit, OrbitsOn, OrbitsBack,
    ZoomIn, ZoomOut, ZoomInHere, ZoomOutHere, TurnLeft, TurnRight, Dive, ResetView,
    Undo, Redo, Copy, Paste, Resume, TakeOffer,
    SeedMap, SwapPlanes, SideBySide, Twin, FlyToMinibrot, FlyPartWay, SnapToMinibrot,
    FindMisiurewicz, Surprise, Variations, Wander, RecordWander,
    Boundary, NextPalette, PreviousPalette, AllPalettes, AllLooks, NextColoring, NextInterior,
    CyclePalette, NewPalette, PhotoPalette, ReversePalette,
    ShowTimeline, AddKeyframe, UpdateKeyframe, DuplicateKeyframe, DeleteKeyframe, ClearFilm,
    PlayFilm, RecordFilm, ZoomLoop, RestyleFilm, SaveFilmAs,
    OpenFile, SaveSceneAs, ExportPicture, ExportVideo, Gallery, Bookmark, SavePicture, SaveVideo,
    ReplaceFile, KeepBothFiles, CancelExport, Proof,
    SwitchPath, Compare, Panel, Fullscreen, Help, Back, Quit,
    Count
};
// clang-format on

/// The groups of the help.
enum class Topic { Seed, View, Edit, Planes, Colors, Film, Files, Window };
constexpr std::array<std::string_view, 8> topicNames{
    "Seed", "View", "Edit", "Planes and finding", "Colour", "Film", "Files", "Window"};

/// One of GLFW's keys, and its modifiers in the higher bits.
using Key = int;
constexpr Key withModifiers(int key, int modifiers) {
    return key + (modifiers << 16);
}

/// What a command does while its key stays down.
enum class Press { Once, Repeats, Holds };

/// What a command waits for. Each waits for all that those before it wait for.
enum class Turn {
    AtOnce,
    AfterFiles,   ///< The files that were asked for before it.
    AfterDigits,  ///< The digits of a followed view, since it takes the scene as it is.
    Saving,       ///< The trial of a formula file. Until it is done, it also holds back a quit.
};

/// All that there is to know of one thing that the user can ask for. The keyboard, the menus, the
/// buttons and the help are made from these.
struct Command {
    struct Keys {
        std::string_view label;  ///< For the help. Empty if another command's label covers them.
        std::array<Key, 3> all{};
    };
    struct Traits {
        Press press = Press::Once;
        Turn turn = Turn::AtOnce;
        bool worksWhileTyping = false;  ///< Unless its key types a letter.
        /// A sentence, or empty if the command is possible now.
        std::string (*whyNot)(const ViewerState&) = nullptr;
        bool (*isOn)(const ViewerState&) = nullptr;  ///< For one that switches something.
    };
    using Effect = void (*)(ViewerState&);
    /// It gets the seconds for which its key was held, or else 1, or with Shift much less.
    using MeasuredEffect = void (*)(ViewerState&, double amount);
    /// For one that needs files or the clipboard.
    using Job = void (FileJobs::*)();

    Action action;
    Topic topic;
    std::string_view name;  ///< In a menu, and on a button.
    Keys keys;
    std::string_view help;
    std::variant<Effect, MeasuredEffect, Job> run;
    Traits traits;

    [[nodiscard]] std::string whyNot(const ViewerState& state) const {
        return traits.whyNot != nullptr ? traits.whyNot(state) : "";
    }
    [[nodiscard]] bool isOn(const ViewerState& state) const {
        return traits.isOn != nullptr && traits.isOn(state);
    }
    /// What it does, and its keys.
    [[nodiscard]] std::string tooltip() const;
};

std::span<const Command> allCommands();
const Command& commandFor(Action action);
/// Null if the key does nothing. Shift is ignored where it has no meaning of its own.
const Command* commandForKey(int key, int modifiers);

/// Runs it now, leaves it for the FileJobs to run in its turn, or says why it cannot run.
void perform(ViewerState& state, Action action, double amount = 1);

}  // namespace juliascope
