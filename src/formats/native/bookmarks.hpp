#pragma once

#include <string>
#include <vector>

#include "base/progress.hpp"
#include "platform/files.hpp"
#include "scene/scene.hpp"

namespace juliascope {

struct Bookmark {
    fs::path path;
    Scene scene;
};

struct Bookmarks {
    std::vector<Bookmark> readable;     ///< The newest first.
    std::vector<std::string> problems;  ///< One line for each damaged file, which is left alone.
};

/// Bookmarks are the scene files in this folder, which may not exist yet.
fs::path bookmarkFolder();
Bookmarks readBookmarks(const fs::path& folder, const ProgressReport& report = {});
/// Never replaces another. Without a `name` it is named after the scene's credit, or else the date
/// and time.
fs::path addBookmark(const fs::path& folder, std::string name, const Scene& scene);

}  // namespace juliascope
