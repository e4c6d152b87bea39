#include "viewer/jobs/library_keeper.hpp"

#include <utility>

#include "compute/opencl.hpp"
#include "platform/file_lock.hpp"
#include "viewer/jobs/autosaver.hpp"

namespace juliascope {
namespace {

/// Tries the library's own file once more, and then puts the new items wherever it can.
template <typename Item>
void saveOrRescue(const Shelf<Item>& shelf, Notices& notices) {
    if (shelf.edits().empty()) {
        return;
    }
    const fs::path file = Library<Item>::usualFile();
    try {
        Library<Item>::change(file, shelf.edits());
    } catch (const std::runtime_error& error) {
        Library<Item> added;
        for (const auto& edit : shelf.edits()) {
            edit(added);
        }
        const std::string name = "rescued-" + file.filename().string();
        notices.alarm(error.what() +
                      (added.all().empty() ? "" : rescue("what you kept", name, added.text())));
    }
}

}  // namespace

/// The list is read again each time, since other windows add to it too.
void LibraryKeeper::keepRecentFiles() {
    FileMenu& files = state_.ui.files;
    const std::vector<fs::path> used = std::exchange(files.used, {});
    const bool clears = std::exchange(files.clearsRecent, false);
    const bool changes = clears || !used.empty();
    if (!workspaces_.keepsWork() || (std::exchange(hasReadRecentFiles_, true) && !changes)) {
        return;
    }
    queue_.add([this, used, clears, changes] {
        std::optional<FileLock> lock;
        if (changes) {
            lock.emplace(RecentFiles::usualFile());
        }
        RecentFiles recent = clears ? RecentFiles() : RecentFiles::read(RecentFiles::usualFile());
        for (const fs::path& file : used) {
            recent.add(file);
        }
        if (changes) {
            recent.write(RecentFiles::usualFile());
        }
        return [this, recent] { state_.ui.files.recent = recent; };
    });
}

template <typename Item>
void LibraryKeeper::keep(Shelf<Item>& shelf, bool shown) {
    if (!shelf.takeWishToRead(shown)) {
        return;
    }
    queue_.add([this, &shelf, edits = shelf.edits()]() -> FileQueue::Conclusion {
        try {
            const fs::path file = Library<Item>::usualFile();
            const auto library =
                edits.empty() ? Library<Item>::read(file) : Library<Item>::change(file, edits);
            return [this, &shelf, library] { shelf.update(library, state_.notices); };
        } catch (const std::runtime_error& error) {
            return [this, &shelf, cause = describe(error)] { shelf.fail(cause, state_.notices); };
        }
    });
}

void LibraryKeeper::keepLibraries() {
    keep(state_.ui.palettes, state_.ui.showsPalettes());
    keep(state_.ui.looks, state_.ui.showsLooks());
}

void LibraryKeeper::saveTheRest() {
    saveOrRescue(state_.ui.palettes, state_.notices);
    saveOrRescue(state_.ui.looks, state_.notices);
}

}  // namespace juliascope
