#pragma once

#include <functional>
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
    std::string entry;  ///< Which one of a `.par` or `.frm` file, or of a file of gradients.
};

/// A file of many scenes, each of which is worked out only when it is opened.
struct Collection {
    struct Entry {
        std::string label;    ///< As `--entry` takes it.
        std::string comment;  ///< Its author's.
        int line = 0;
        std::string text;  ///< As it is written between its braces.
        std::string kind;  ///< Its type or its formula's name, unless that is its label.
    };

    fs::path origin;
    std::vector<Entry> entries;
    /// Any thread may call it. Throws InputError.
    std::function<Opened(std::size_t index, const Scene& base)> open;
};

/// A PNG or a JPEG was not saved by juliascope. It may still give a palette.
class NoSceneInPicture : public InputError {
public:
    using InputError::InputError;
};

/// Opens any kind of file that describes a scene, by its extension. Throws InputError.
Opened openFile(const fs::path& path, const OpenOptions& options = {});

/// Empty if that type of file holds only one scene. Throws InputError.
std::optional<Collection> readCollection(const fs::path& path);
/// The same for a text.
std::optional<Collection> collectionIn(std::string_view text, const fs::path& origin);

/// Opens the text of another program's file, which is told by what it holds. Empty if it is no
/// such text. Throws InputError.
std::optional<Opened> openForeignText(std::string_view text, const fs::path& origin,
                                      const OpenOptions& options);

}  // namespace juliascope
