#pragma once

#include <string>
#include <vector>

#include "base/errors.hpp"
#include "formats/catalog.hpp"
#include "platform/files.hpp"
#include "scene/film.hpp"

namespace juliascope {

struct Opened {
    Scene scene;
    std::string warning;       ///< One line on what was dropped; often empty.
    std::optional<Film> film;  ///< If the file is one. The scene is then its first keyframe's.
};

/// Its own scene, and those of its keyframes.
inline std::vector<Scene*> scenesOf(Opened& opened) {
    std::vector<Scene*> scenes{&opened.scene};
    if (opened.film) {
        for (Keyframe& keyframe : opened.film->keyframes) {
            scenes.push_back(&keyframe.scene);
        }
    }
    return scenes;
}

struct OpenOptions {
    /// Supplies what another program's file does not have: the frame's size, the style, and for a
    /// palette all the rest.
    Scene base = defaultScene();
    std::string entry;  ///< Which one of a `.par` file, or of a file of gradients.
};

/// A file holds several entries that could be opened, and none was chosen.
class SeveralEntries : public InputError {
public:
    SeveralEntries(const std::string& message, std::vector<std::string> entries)
        : InputError(message), names(std::move(entries)) {}

    std::vector<std::string> names;
};

/// A PNG or a JPEG was not saved by juliascope. It may still give a palette.
class NoSceneInPicture : public InputError {
public:
    using InputError::InputError;
};

/// Opens any kind of file that describes a scene, by its extension. Throws InputError.
Opened openFile(const fs::path& path, const OpenOptions& options = {});

/// Opens the text of another program's file, which is told by what it holds. Empty if it is no
/// such text. Throws InputError.
std::optional<Opened> openForeignText(std::string_view text, const fs::path& origin,
                                      const OpenOptions& options);

}  // namespace juliascope
