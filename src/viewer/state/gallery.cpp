#include "viewer/state/gallery.hpp"

#include <algorithm>

#include "formats/catalog.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {

void Gallery::list(Bookmarks bookmarks) {
    problems_ = std::move(bookmarks.problems);
    entries_.clear();
    for (Bookmark& bookmark : bookmarks.readable) {
        entries_.push_back(
            {bookmark.path.stem().string(), std::move(bookmark.scene), bookmark.path});
    }
    for (const std::string& name : presetNames()) {
        // A preset here is a place to explore from, so its colours should follow the view.
        Scene scene = presetScene(name);
        scene.style.bottom().fit = scene.style.bottom().density == 1 ? 1 : 0;
        entries_.push_back({name, scene});
    }
    std::ranges::stable_sort(entries_.begin() + std::ssize(bookmarks.readable), entries_.end(), {},
                             [](const Entry& entry) {
                                 return std::pair(entry.scene.formula != Formula(),
                                                  isDeepView(entry.scene));
                             });
    page = std::min(page, pages() - 1);
}

int Gallery::pages() const {
    return divideUp(static_cast<int>(entries_.size()), pageSize);
}

std::span<const Gallery::Entry> Gallery::entriesOnPage() const {
    const auto rest = std::span(entries_).subspan(static_cast<std::size_t>(page) * pageSize);
    return rest.first(std::min<std::size_t>(rest.size(), pageSize));
}

}  // namespace juliascope
