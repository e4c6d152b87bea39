#include "formats/native/bookmarks.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>

#include "base/text.hpp"
#include "formats/native/saved_text.hpp"
#include "formats/open.hpp"
#include "platform/disk.hpp"
#include "platform/environment.hpp"
#include "platform/files.hpp"
#include "platform/output_file.hpp"

namespace juliascope {

fs::path bookmarkFolder() {
    return dataFolder() / "bookmarks";
}

Bookmarks readBookmarks(const fs::path& folder, const ProgressReport& report) {
    Bookmarks bookmarks;
    for (const fs::path& path : newestFirst(folder, ".toml")) {
        throwIfCancelled(report);
        try {
            bookmarks.readable.push_back({path, openFile(path).scene});
        } catch (const InputError& error) {
            bookmarks.problems.emplace_back(error.what());
        }
    }
    return bookmarks;
}

fs::path addBookmark(const fs::path& folder, std::string name, const Scene& scene) {
    const std::string_view source =
        std::string_view(scene.credit).substr(0, scene.credit.find('\n'));
    name = asFileName(std::string(trimmed(trimmed(name).empty() ? source : name)));
    if (name.empty()) {
        name = fmt::format("{:%Y-%m-%d %H.%M.%S}", localTime());
    }
    fs::create_directories(folder);
    OutputFile file(folder / (name + ".toml"), OutputFile::Old::Keep);
    file.write(savedText(scene));
    file.commit();
    return file.path();
}

}  // namespace juliascope
