#pragma once

#include <string>

#include "formats/open.hpp"

namespace juliascope {

/// What `current` becomes when `text` is pasted. A scene replaces it, but for a size that the scene
/// does not name. Keys without `version` change only themselves, a palette only the palette, and a
/// number only the seed. Another program's text opens as its file would. Throws InputError.
Opened readPaste(const std::string& text, const Scene& current);

/// Empty unless it is the text of a file that may hold many scenes. Throws InputError.
std::optional<Collection> pastedCollection(const std::string& text);

}  // namespace juliascope
