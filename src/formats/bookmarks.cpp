#include "formats/bookmarks.hpp"

#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>

#include "base/output_file.hpp"
#include "base/text.hpp"
#include "formats/open.hpp"
#include "formats/scene_file.hpp"

namespace juliascope {

fs::path bookmarkFolder() {
    return dataFolder() / "bookmarks";
}

Bookmarks readBookmarks(const fs::path& folder) {
    std::vector<std::pair<fs::file_time_type, fs::path>> files;
    std::error_code absent;
    for (const fs::directory_entry& file : fs::directory_iterator(folder, absent)) {
        if (extensionOf(file) == ".toml") {
            files.emplace_back(file.last_write_time(absent), file);
        }
    }
    std::ranges::sort(files, std::greater());
    Bookmarks bookmarks;
    for (const auto& [time, path] : files) {
        try {
            bookmarks.readable.push_back({path, openFile(path).scene});
        } catch (const InputError& error) {
            bookmarks.problems.emplace_back(error.what());
        }
    }
    return bookmarks;
}

fs::path addBookmark(const fs::path& folder, std::string name, const Scene& scene) {
    name = replaced(std::string(trimmed(name)), "/", "-");
    if (name.empty()) {
        name = fmt::format("{:%Y-%m-%d %H.%M.%S}", fmt::localtime(std::time(nullptr)));
    }
    fs::create_directories(folder);
    OutputFile file(folder / (name + ".toml"), OutputFile::Old::Keep);
    file.write(formatScene(scene));
    file.commit();
    return file.path();
}

}  // namespace juliascope
