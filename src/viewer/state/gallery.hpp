#pragma once

#include <span>
#include <string>
#include <vector>

#include "formats/native/bookmarks.hpp"
#include "platform/files.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// The user's bookmarks and then the presets, a page at a time.
class Gallery {
public:
    /// One layer of a texture array each. Every driver allows 256.
    static constexpr int pageSize = 60;

    struct Item {
        std::string name;
        std::string group;
        Scene scene;
        fs::path file;       ///< Of a bookmark,
        std::string preset;  ///< or else the name that `--preset` takes.
    };

    int page = 0;
    std::string nextName;  ///< For the next bookmark.

    /// Replaces what it lists.
    void list(Bookmarks bookmarks);
    bool reading = false;  ///< Newer bookmarks may be on their way.

    [[nodiscard]] int pages() const;
    [[nodiscard]] std::span<const Item> itemsOnPage() const;
    [[nodiscard]] const std::vector<std::string>& problems() const { return problems_; }

private:
    std::vector<Item> items_;
    std::vector<std::string> problems_;
};

}  // namespace juliascope
