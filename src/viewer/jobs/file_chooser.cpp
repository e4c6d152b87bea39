#include "viewer/jobs/file_chooser.hpp"
#include "formats/readers.hpp"

#include <algorithm>
#include <utility>

namespace juliascope {

void FileChooser::askToOpen() {
    const FileKind scenes{"Scenes, films and pictures", extensionsFor(FileContent::Scene)};
    const FileKind places{"Places from other programs", extensionsFor(FileContent::Place)};
    const FileKind palettes{"Palettes", extensionsFor(FileContent::Palettes)};
    const FileKind formulas{"Formulas", extensionsFor(FileContent::Formula)};
    FileKind known{"All that juliascope opens"};
    for (const FileKind& kind : {scenes, places, palettes, formulas}) {
        std::ranges::copy(kind.extensions, std::back_inserter(known.extensions));
    }
    ask(
        {.title = "Open", .kinds = {known, scenes, places, palettes, formulas, {"All files"}}},
        [](const fs::path& path) { return Choice{{path}}; },
        [this](const Destination& file) { state_.requests.toOpen.push_back({file.path}); });
}

void FileChooser::askToOpen(const std::string& title, const FileKind& kind, const Use& use) {
    ask(
        {.title = title, .kinds = {kind}}, [](const fs::path& path) { return Choice{{path}}; },
        use);
}

void FileChooser::askToSave(const std::string& title, const FileKind& kind,
                            const fs::path& usualName, const Use& save) {
    const std::string stem = stems_.try_emplace(title, usualName.stem().string()).first->second;
    const std::string usualExtension = usualName.extension().string();
    ask(
        {.purpose = FileQuestion::Purpose::Save,
         .title = title,
         .name = stem + usualExtension,
         .kinds = {kind}},
        [=](const fs::path& typed) { return choiceToSave(typed, kind, usualExtension); },
        [this, title, save](const Destination& to) {
            stems_[title] = to.path.stem().string();
            save(to);
        });
}

FileChooser::Choice FileChooser::choiceToSave(const fs::path& typed, const FileKind& kind,
                                              const std::string& usualExtension) {
    fs::path path = typed;
    if (std::ranges::count(kind.extensions, extensionOf(typed)) == 0) {
        path += usualExtension;
    }
    std::error_code unknown;
    if (!fs::exists(fs::symlink_status(path, unknown))) {
        // A file that takes the name before this one is written stays.
        return {{path, OutputFile::Old::Keep}};
    }
    // The dialog has asked only about the name that was typed.
    return {{path, OutputFile::Old::Replace}, path != typed};
}

void FileChooser::ask(FileQuestion question, std::function<Choice(const fs::path&)> judge,
                      Use use) {
    FileMenu& files = state_.ui.files;
    if (dialog_ || files.inTheWay) {
        return state_.notices.tell("Finish with the other file first.");
    }
    question.folder = latest_.parent_path();
    use_ = std::move(use);
    files.choosing = true;
    state_.ui.layout.overlays = true;  // Or what comes of it would go unseen.
    dialog_.emplace([question, judge = std::move(judge)](const ProgressReport& report) {
        const std::optional<fs::path> path = askForFile(question, report);
        return path ? std::optional(judge(*path)) : std::nullopt;
    });
}

void FileChooser::answer(OutputFile::Old old) {
    if (const auto path = std::exchange(state_.ui.files.inTheWay, std::nullopt)) {
        use_({*path, old});
    }
}

bool FileChooser::update() {
    FileMenu& files = state_.ui.files;
    if (dialog_ && !files.choosing) {
        dialog_->cancel();
    }
    if (!dialog_ || !dialog_->ready()) {
        return false;
    }
    auto ended = *std::exchange(dialog_, std::nullopt);
    if (!std::exchange(files.choosing, false)) {
        return false;
    }
    if (const std::optional<Choice> choice = ended.take()) {
        latest_ = choice->destination.path;
        if (choice->needsConsent) {
            files.inTheWay = latest_;
        } else {
            use_(choice->destination);
        }
    }
    return true;
}

}  // namespace juliascope
