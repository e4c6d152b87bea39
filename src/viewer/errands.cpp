#include "viewer/errands.hpp"

#include <utility>

#include "formats/bookmarks.hpp"
#include "formats/open.hpp"
#include "formats/scene_file.hpp"
#include "formats/settings.hpp"

namespace juliascope {
namespace {

Scene pastedScene(const std::string& text, Scene scene) {
    if (!Point::parse(text)) {
        return parseScene(text, "the clipboard");
    }
    findSetting("seed")->apply(scene, text);
    return scene;
}

}  // namespace

bool Errands::run(ProgramLibrary& programs) {
    const auto attempt = [&](const auto& errand) {
        try {
            errand();
        } catch (const std::exception& error) {
            state_.notices.warn(describe(error));
        }
    };
    const bool asked =
        !state_.toOpen.empty() || !state_.requests.empty() || !state_.toRemove.empty();
    for (const FileToOpen& file : std::exchange(state_.toOpen, {})) {
        attempt([&] { open(file); });
    }
    // A save that is asked for while the formula is first compiled waits for that.
    const bool compiling = !state_.canDraw() && state_.formulaFile.error.empty();
    for (const Action action :
         compiling ? std::vector<Action>() : std::exchange(state_.requests, {})) {
        attempt([&] { perform(action); });
    }
    if (!state_.toRemove.empty()) {
        attempt([&] { fs::remove(std::exchange(state_.toRemove, {})); });
        state_.gallery.load(bookmarkFolder());
    }
    const bool exporting = exporter_.update(state_, programs.compute().device());
    return watcher_.update(state_.formulaFile, programs) || exporting || asked;
}

void Errands::perform(Action action) {
    switch (action) {
        case Action::Copy:
            window_.setClipboard(formatScene(state_.scene));
            return state_.notices.tell("Copied the scene");
        case Action::Paste: return state_.open(pastedScene(window_.clipboard(), state_.scene));
        case Action::Bookmark: {
            const fs::path path = addBookmark(
                bookmarkFolder(), std::exchange(state_.gallery.nextName, {}), state_.scene);
            state_.notices.tell("Bookmarked as " + path.stem().string());
            return state_.gallery.load(bookmarkFolder());
        }
        case Action::Gallery:
            state_.gallery.shown = !state_.gallery.shown;
            return state_.gallery.load(bookmarkFolder());
        case Action::SavePicture: return exporter_.addPicture(state_);
        case Action::SaveVideo: return exporter_.addVideo(state_);
        case Action::CancelExport: return exporter_.cancel();
        default: return;
    }
}

void Errands::open(const FileToOpen& file) {
    if (extensionOf(file.path) == ".cl") {
        // To drop a file is to name it.
        state_.formulaFile = {file.path};
        return state_.open(withFormula(state_.scene, state_.formulaFile.name()));
    }
    try {
        const Opened opened = openFile(file.path, {state_.scene, file.entry});
        state_.open(opened.scene);
        if (!opened.warning.empty()) {
            state_.notices.warn(opened.warning);
        }
    } catch (const SeveralEntries& entries) {
        state_.entryChoice = {file.path, entries.names};
    }
}

}  // namespace juliascope
