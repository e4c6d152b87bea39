#pragma once

#include "display/window.hpp"
#include "formats/native/saved_text.hpp"
#include "formats/open.hpp"
#include "viewer/commands/command.hpp"
#include "viewer/jobs/bookmark_keeper.hpp"
#include "viewer/jobs/entry_opener.hpp"
#include "viewer/jobs/exporter.hpp"
#include "viewer/jobs/file_chooser.hpp"
#include "viewer/jobs/file_queue.hpp"
#include "viewer/jobs/formula_reloader.hpp"
#include "viewer/jobs/library_keeper.hpp"
#include "viewer/jobs/proof_maker.hpp"
#include "viewer/jobs/seed_judge.hpp"
#include "viewer/jobs/workspace_history.hpp"
#include "viewer/state/state.hpp"

namespace juliascope {

/// Does what the state asks of the world outside the window: the clipboard, and files.
class FileJobs {
public:
    FileJobs(ViewerState& state, Window& window, WorkspaceHistory& workspaces)
        : state_(state), window_(window), workspaces_(workspaces) {}

    /// A failure becomes a notice. True if the window has news to show.
    bool run(const Device& drawing, const Device& exporting);

    /// Waits for the files that are still to be written.
    void finish();

    /// Whether the window is about to show something else.
    [[nodiscard]] bool underWay() const {
        return reloader_.trying() || bookmarks_.underWay() || !queue_.empty() ||
               judge_.underWay() || proofs_.underWay() || entries_.underWay();
    }

    // What the commands of the same names do.
    void copyScene();
    void paste();
    void bookmark() { bookmarks_.add(); }
    void toggleGallery();
    void goBack();
    void askToOpen() { chooser_.askToOpen(); }
    void askForPhoto();
    void saveSceneAs() { saveAs(OutputKind::Scene, savedText(state_.document.savedScene())); }
    void saveFilmAs() { saveAs(OutputKind::Film, savedText(state_.document.savedFilm())); }
    void savePicture() { exporter_.add(Exporter::picture(state_)); }
    void saveVideo() { exporter_.add(Exporter::video(state_)); }
    void exportPicture();
    void exportVideo();
    void replaceFile() { chooser_.answer(OutputFile::Old::Replace); }
    void keepBothFiles() { chooser_.answer(OutputFile::Old::Keep); }
    void cancelExport() { exporter_.cancel(); }

private:
    void saveAs(OutputKind kind, const std::string& text);
    void exportAs(const std::string& title, const FileKind& kind, const Exporter::Job& job);
    void archiveFormulas();
    void openFormula(const fs::path& path);
    void supplyFormula(const FormulaCode& code);
    void offerPalettes(const fs::path& path);
    [[nodiscard]] bool mustWait(Turn turn) const;
    void runCommand(const Command& command);
    void open(const FileToOpen& file);
    void show(Opened opened);
    void browse(Collection collection);

    ViewerState& state_;
    Window& window_;
    WorkspaceHistory& workspaces_;
    Exporter exporter_;
    ProofMaker proofs_;
    FileChooser chooser_{state_};
    SeedJudge judge_;
    EntryOpener entries_;
    FormulaReloader reloader_;
    FileQueue queue_;
    LibraryKeeper libraries_{state_, workspaces_, queue_};
    BookmarkKeeper bookmarks_{state_, queue_};
};

}  // namespace juliascope
