#pragma once

#include "formats/native/bookmarks.hpp"
#include "viewer/jobs/file_queue.hpp"
#include "viewer/state/state.hpp"

namespace juliascope {

/// Adds and removes the files of bookmarks, and lists them in the gallery.
class BookmarkKeeper {
public:
    BookmarkKeeper(ViewerState& state, FileQueue& queue) : state_(state), queue_(queue) {}

    /// Bookmarks the present scene.
    void add();
    void remove(const fs::path& path);
    /// It does nothing while the gallery is closed.
    void reread();

    /// True if the gallery has got a new list.
    bool update();
    [[nodiscard]] bool underWay() const { return reading_.has_value(); }

private:
    ViewerState& state_;
    FileQueue& queue_;
    std::optional<Task<Bookmarks>> reading_;
};

}  // namespace juliascope
