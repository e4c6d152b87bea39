#pragma once

#include <string>
#include <vector>

#include "platform/files.hpp"
#include "scene/history.hpp"

namespace juliascope {

/// Where the window is, and what it has open.
struct Layout {
    static constexpr double leastMapScale = 0.6;
    static constexpr double mostMapScale = 4;

    Rect window;  ///< Its place in the desktop's units and its size in pixels, when not enlarged.
    bool maximized = false;
    bool fullscreen = false;
    bool overlays = true;
    bool seedMap = true;
    bool timeline = false;
    bool sideBySide = false;  ///< The map is as large as the picture.
    double mapScale = 1;      ///< Of the map in its corner, against its usual size.
    std::string section;      ///< The tab of the panel that is open; empty for the usual one.

    bool operator==(const Layout&) const = default;
};

/// The kinds of file that the viewer saves.
struct ExportChoices {
    bool sixteenBits = false;
    int videoKind = 0;  ///< An index into `videoExtensions`, or one past them for a folder of PNGs.
    bool tenBits = false;  ///< For a video; a folder then gets 16.
    double seconds = 10;   ///< Of a video that is made from one scene.
    bool jpeg = false;     ///< For a picture, in place of a PNG.

    bool operator==(const ExportChoices&) const = default;
};

/// All that one viewer remembers from one run to the next.
struct Workspace {
    Scene scene;
    SharedFilm film;
    std::vector<fs::path> formulaFiles;  ///< Those that the user named, as absolute paths.
    ExportChoices exports;
    Layout layout;
    std::optional<Scene> map;  ///< Its plane, view and limit are the map's.
    /// The steps to undo, the oldest first. Only a viewer that has to start again hands them on.
    std::vector<Draft> history;
    /// One line for each part of its file that could not be read, and so is left out.
    std::vector<std::string> problems;

    bool operator==(const Workspace&) const = default;
};

/// Whether it has keyframes, and is none of the built-in tours.
bool isUsersFilm(const Film& film);

/// Gives the text of a workspace each time that it changes. Each part of that text can be read
/// back.
class WorkspaceFormatter {
public:
    /// A scene or a film that cannot be saved stays as it was in the text before.
    std::string format(const Workspace& workspace);
    /// Why one did in the latest text; empty if that text is whole.
    [[nodiscard]] const std::string& problem() const { return problem_; }

private:
    std::string scene_;
    std::string map_;
    SharedFilm film_;
    std::vector<std::string> filmPieces_;  // Of that film.
    std::string problem_;
};

/// Throws InputError if the file is of another version, or has neither a scene nor keyframes that
/// can be read.
Workspace readWorkspace(const fs::path& path);

}  // namespace juliascope
