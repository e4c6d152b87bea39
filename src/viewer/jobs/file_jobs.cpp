#include "viewer/jobs/file_jobs.hpp"

#include <utility>

#include "export/digest.hpp"
#include "formats/gradients/palette_files.hpp"
#include "formats/native/saved_text.hpp"
#include "formats/outputs/video.hpp"
#include "formats/paste.hpp"
#include "formats/readers.hpp"
#include "render/formulas/files/formula_archive.hpp"

namespace juliascope {

bool FileJobs::run(const Device& drawing, const Device& exporting) {
    const auto attempt = [&](const auto& job) {
        try {
            job();
        } catch (const std::exception& error) {
            state_.notices.warn(describe(error));
        }
    };
    Document& document = state_.document;
    Requests& requests = state_.requests;
    bool news = requests.any();
    attempt([&] { news = chooser_.update() || news; });
    for (const FileToOpen& file : std::exchange(requests.toOpen, {})) {
        attempt([&] { open(file); });
    }
    attempt([&] { news = queue_.advance() || news; });
    news = reloader_.update(state_, drawing) || news;
    archiveFormulas();
    for (const Action action : std::exchange(requests.actions, {})) {
        if (mustWait(commandFor(action).traits.turn)) {
            requests.actions.push_back(action);
        } else {
            attempt([&] { runCommand(commandFor(action)); });
        }
    }
    libraries_.keepLibraries();
    libraries_.keepRecentFiles();
    if (!requests.bookmarkToRemove.empty()) {
        bookmarks_.remove(std::exchange(requests.bookmarkToRemove, {}));
    }
    attempt([&] { news = queue_.advance() || news; });
    attempt([&] { news = bookmarks_.update() || news; });
    const bool wantsVerdict =
        state_.ui.mapSize.area() > 0 && document.scene().formula.has(Ability::Quadratic);
    news = judge_.update(wantsVerdict ? std::optional(state_.motion.seedGoal(document.scene()))
                                      : std::nullopt,
                         state_.ui.verdict) ||
           news;
    news = (state_.ui.entries && entries_.update(*state_.ui.entries, drawing)) || news;
    news = proofs_.update(state_, exporting) || news;
    return exporter_.update(state_, exporting) || news;
}

void FileJobs::finish() {
    libraries_.keepLibraries();
    for (libraries_.keepRecentFiles(); !queue_.empty(); libraries_.keepRecentFiles()) {
        try {
            queue_.advance(Seconds(0.1));
        } catch (const std::exception& error) {
            state_.notices.alarm(describe(error));
        }
    }
    libraries_.saveTheRest();
}

bool FileJobs::mustWait(Turn turn) const {
    const Document& document = state_.document;
    return (turn >= Turn::AfterFiles && !queue_.empty()) ||
           (turn >= Turn::AfterDigits && state_.motion.awaitsDigits()) ||
           (turn >= Turn::Saving && reloader_.trying() &&
            !document.formulas.canDraw(document.sceneToTry()));
}

/// What it waited for may have made it impossible.
void FileJobs::runCommand(const Command& command) {
    if (const std::string reason = command.whyNot(state_); !reason.empty()) {
        state_.notices.warn(reason);
    } else if (const auto* job = std::get_if<Command::Job>(&command.run)) {
        (this->**job)();
    } else {
        std::get<Command::Effect>(command.run)(state_);
    }
}

void FileJobs::copyScene() {
    window_.setClipboard(savedText(state_.document.savedScene()));
    state_.notices.tell("Copied the scene");
}

void FileJobs::paste() {
    const std::string text = window_.clipboard();
    if (auto collection = pastedCollection(text); collection && collection->entries.size() > 1) {
        return browse(std::move(*collection));
    }
    show(readPaste(text, state_.document.scene()));
}

void FileJobs::toggleGallery() {
    state_.ui.toggleOverlay(Overlay::Gallery);
    state_.ui.gallery.page = 0;
    bookmarks_.reread();
}

void FileJobs::exportPicture() {
    exportAs("Export the picture", {"Pictures", {".png", ".jpg", ".jpeg"}},
             Exporter::picture(state_));
}

void FileJobs::askForPhoto() {
    chooser_.askToOpen("Take the colours of a picture", {"Pictures", {".png", ".jpg", ".jpeg"}},
                       [this](const Destination& file) { offerPalettes(file.path); });
}

void FileJobs::exportVideo() {
    exportAs("Export the video", {"Videos", {videoExtensions.begin(), videoExtensions.end()}},
             Exporter::video(state_));
}

void FileJobs::saveAs(OutputKind kind, const std::string& text) {
    const auto save = [this, kind, text](const Destination& to) {
        queue_.add([this, kind, text, to] {
            OutputFile file = to.open(kind);
            file.write(text);
            file.commit();
            return [this, path = file.path()] {
                state_.notices.tell("Saved " + path.string());
                state_.ui.files.used.push_back(path);
            };
        });
    };
    const bool isFilm = kind == OutputKind::Film;
    chooser_.askToSave(isFilm ? "Save the film" : "Save the scene", {"Scenes and films", {".toml"}},
                       isFilm ? "film.toml" : "julia.toml", save);
}

void FileJobs::exportAs(const std::string& title, const FileKind& kind, const Exporter::Job& job) {
    chooser_.askToSave(title, kind, "julia" + extensionOf(job.destination.path),
                       [this, job](const Destination& to) {
                           exporter_.add({job.name, job.write, to});
                       });
}

void FileJobs::archiveFormulas() {
    for (const auto& code : reloader_.takePassed()) {
        queue_.add([code] {
            archive(*code);
            return [] {};
        });
    }
}

/// To drop a file is to name it.
void FileJobs::openFormula(const fs::path& path) {
    state_.ui.files.used.push_back(path);
    if (state_.ui.missingFormula) {
        queue_.add([this, path] {
            return [this, code = FormulaCode::read(path)] { supplyFormula(*code); };
        });
        return;
    }
    Document& document = state_.document;
    const std::string name = path.filename().string();
    document.formulas.add(path);
    if (document.scene().formula.name() == name && !document.scene().formula.version().empty()) {
        return document.useLatestFormula();
    }
    state_.open(withFormula(document.scene(), name));
}

/// Another version than the missing one is taken only when the user offers it a second time.
void FileJobs::supplyFormula(const FormulaCode& code) {
    std::optional<MissingFormula>& missing = state_.ui.missingFormula;
    if (!missing) {
        return;
    }
    const std::string& wanted = missing->formula.version();
    if (!wanted.empty() && wanted != code.version && wanted != code.programDigest() &&
        std::exchange(missing->otherVersion, code.path) != code.path) {
        return;
    }
    state_.document.formulas.add(code.path);
    Opened opened = missing->waiting;
    for (Scene* scene : scenesOf(opened)) {
        if (scene->formula == missing->formula) {
            scene->formula = code.path.filename().string();
        }
    }
    show(opened);
}

void FileJobs::offerPalettes(const fs::path& path) {
    queue_.add([this, path] {
        return [this, path, found = readPalettes(path)] {
            Palettes& palettes = state_.ui.palettes;
            state_.ui.files.used.push_back(path);
            if (found.size() == 1) {
                return state_.choosePalette(found.front());
            }
            palettes.fileName = path.filename().string();
            palettes.ofFile = found;
            palettes.filter.clear();
            state_.ui.browsesPalettes = true;
            state_.ui.openTab(styleTab);
        };
    });
}

void FileJobs::goBack() {
    queue_.add([this, now = state_.workspace()] {
        return [this, found = workspaces_.findEarlier(now)] {
            workspaces_.goBack(found, state_, window_);
        };
    });
}

void FileJobs::open(const FileToOpen& file) {
    Document& document = state_.document;
    if (holds(file.path, FileContent::Formula)) {
        return openFormula(file.path);
    }
    const FileReader* reader = readerFor(file.path);
    const bool hasEntries = reader != nullptr && reader->collect != nullptr;
    if (holds(file.path, FileContent::Palettes) ||
        (state_.ui.showsPalettes() && file.dropped && !hasEntries)) {
        return offerPalettes(file.path);
    }
    queue_.add([this, file, base = document.scene()]() -> FileQueue::Conclusion {
        try {
            if (auto collection = readCollection(file.path);
                collection && collection->entries.size() > 1) {
                return [this, file, all = std::move(*collection)] {
                    browse(all);
                    state_.ui.files.used.push_back(file.path);
                };
            }
            Opened opened = openFile(file.path, {base});
            recoverFormulaVersion(opened, file.path);
            return [this, file, opened] {
                show(opened);
                state_.ui.files.used.push_back(file.path);
            };
        } catch (const NoSceneInPicture&) {
            return [this, palette = readPhotoPalette(file.path)] {
                state_.choosePalette(palette);
                state_.notices.tell("That picture holds no scene, so its colours are taken.");
            };
        }
    });
}

void FileJobs::show(Opened opened) {
    for (const Scene* scene : scenesOf(opened)) {
        requireSpelledParameters(*scene);
    }
    if (!state_.findFormulas(opened)) {
        return;
    }
    if (opened.film) {
        state_.films.open(*opened.film);
    } else {
        state_.open(opened.scene);
    }
    if (!opened.warning.empty()) {
        state_.notices.warn(opened.warning);
    }
}

void FileJobs::browse(Collection collection) {
    state_.ui.entries = EntryBrowser::of(std::move(collection), state_.document.scene());
    state_.ui.overlay = Overlay::Gallery;
    state_.ui.layout.overlays = true;
    bookmarks_.reread();
}

}  // namespace juliascope
