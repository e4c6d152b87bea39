#include "viewer/errands/errands.hpp"

#include <utility>

#include "formats/bookmarks.hpp"
#include "formats/paste.hpp"
#include "formats/scene_file.hpp"

namespace juliascope {

bool Errands::run(const Device& drawing, const Device& exporting) {
    const auto attempt = [&](const auto& errand) {
        try {
            errand();
        } catch (const std::exception& error) {
            state_.notices.warn(describe(error));
        }
    };
    Document& document = state_.document;
    Requests& requests = state_.requests;
    bool news = requests.any();
    for (const FileToOpen& file : std::exchange(requests.toOpen, {})) {
        attempt([&] { open(file); });
    }
    news = watcher_.update(document.formulas, document.scene, drawing) || news;
    for (const Action action : std::exchange(requests.actions, {})) {
        if (saves(action) && !document.canDraw() && watcher_.trying()) {
            requests.actions.push_back(action);  // It waits for the formula's first trial.
        } else {
            attempt([&] { perform(action); });
        }
    }
    if (!requests.bookmarkToRemove.empty()) {
        attempt([&] { fs::remove(std::exchange(requests.bookmarkToRemove, {})); });
        rereadBookmarks();
    }
    attempt([&] { news = takeBookmarks() || news; });
    return exporter_.update(state_, exporting) || news;
}

void Errands::perform(Action action) {
    const Scene& scene = state_.document.scene;
    Gallery& gallery = state_.ui.gallery;
    switch (action) {
        case Action::Copy:
            window_.setClipboard(formatScene(scene));
            return state_.notices.tell("Copied the scene");
        case Action::Paste: return show(readPaste(window_.clipboard(), scene));
        case Action::Bookmark: {
            const fs::path path = addBookmark(bookmarkFolder(), gallery.nextName, scene);
            gallery.nextName.clear();
            state_.notices.tell("Bookmarked as " + path.stem().string());
            return rereadBookmarks();
        }
        case Action::Gallery:
            gallery.shown = !gallery.shown;
            gallery.page = 0;
            return rereadBookmarks();
        case Action::Resume: return memory_.goBack(state_, window_);
        case Action::SavePicture: return exporter_.addPicture(state_);
        case Action::SaveVideo: return exporter_.addVideo(state_);
        case Action::CancelExport: return exporter_.cancel();
        default: return;
    }
}

void Errands::open(const FileToOpen& file) {
    Document& document = state_.document;
    if (extensionOf(file.path) == ".cl") {
        // To drop a file is to name it.
        document.formulas.add(file.path);
        return state_.open(withFormula(document.scene, file.path.filename().string()));
    }
    try {
        show(openFile(file.path, {document.scene, file.entry}));
    } catch (const SeveralEntries& entries) {
        state_.ui.entryChoice = {file.path, entries.names};
    }
}

void Errands::show(const Opened& opened) {
    state_.open(opened.scene);
    if (!opened.warning.empty()) {
        state_.notices.warn(opened.warning);
    }
}

void Errands::rereadBookmarks() {
    Gallery& gallery = state_.ui.gallery;
    if (!gallery.shown) {
        return;
    }
    if (gallery.pages() == 0) {
        gallery.list({});
    }
    gallery.reading = true;
    bookmarks_.emplace(
        [](const std::stop_token& stop) { return readBookmarks(bookmarkFolder(), stop); });
    // A few are read within the frame, so that the gallery does not open and then change.
    static_cast<void>(bookmarks_->ready(Seconds(0.02)));
}

bool Errands::takeBookmarks() {
    if (!bookmarks_ || !bookmarks_->ready()) {
        return false;
    }
    Task<Bookmarks> done = *std::exchange(bookmarks_, std::nullopt);
    state_.ui.gallery.reading = false;
    state_.ui.gallery.list(done.take());
    return true;
}

}  // namespace juliascope
