#pragma once

#include <map>
#include <memory>

#include "formats/open.hpp"

namespace juliascope {

/// The gallery of a file that has many entries. Only those that come into view are opened.
struct EntryBrowser {
    struct Tile {
        std::optional<Opened> opened;
        std::string problem;  ///< Why it is not.
    };

    std::shared_ptr<const Collection> collection;
    Scene base;                         ///< As in OpenOptions.
    std::map<std::size_t, Tile> tiles;  ///< By the index of the entry.
    std::vector<std::size_t> wanted;    ///< In view in the latest frame, and not yet opened.
    std::optional<std::size_t> chosen;
    std::string filter;
    std::vector<std::size_t> listed;  ///< The entries that have each word of the filter.
    bool lacksPictures = false;       ///< Of some entry in view, in the latest frame.
    bool isShown = true;              ///< In place of the presets.

    static EntryBrowser of(Collection collection, const Scene& base);

    /// Call it when the filter has changed.
    void relist();
};

}  // namespace juliascope
