#include "viewer/jobs/bookmark_keeper.hpp"

#include <utility>

namespace juliascope {

void BookmarkKeeper::add() {
    const std::string name = std::exchange(state_.ui.gallery.nextName, {});
    queue_.add([this, name, scene = state_.document.savedScene()] {
        return [this, path = addBookmark(bookmarkFolder(), name, scene)] {
            state_.notices.tell("Bookmarked as " + path.stem().string());
            reread();
        };
    });
}

void BookmarkKeeper::remove(const fs::path& path) {
    queue_.add([this, path] {
        fs::remove(path);
        return [this] { reread(); };
    });
}

void BookmarkKeeper::reread() {
    Gallery& gallery = state_.ui.gallery;
    if (state_.ui.overlay != Overlay::Gallery) {
        return;
    }
    if (gallery.pages() == 0) {
        gallery.list({});
    }
    gallery.reading = true;
    reading_.emplace(
        [](const ProgressReport& report) { return readBookmarks(bookmarkFolder(), report); });
}

bool BookmarkKeeper::update() {
    if (!reading_ || !reading_->ready()) {
        return false;
    }
    Task<Bookmarks> done = *std::exchange(reading_, std::nullopt);
    state_.ui.gallery.reading = false;
    state_.ui.gallery.list(done.take());
    return true;
}

}  // namespace juliascope
