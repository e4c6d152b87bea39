#pragma once

#include <functional>
#include <map>

#include "base/task.hpp"
#include "platform/file_dialog.hpp"
#include "viewer/jobs/destination.hpp"
#include "viewer/state/state.hpp"

namespace juliascope {

/// Asks the user for one file at a time, while the window goes on.
class FileChooser {
public:
    using Use = std::function<void(const Destination&)>;

    explicit FileChooser(ViewerState& state) : state_(state) {}

    /// The file becomes a request to open it.
    void askToOpen();
    void askToOpen(const std::string& title, const FileKind& kind, const Use& use);
    /// It suggests the name last chosen under this title, so never a file of another kind. A name
    /// that has none of the kind's extensions gets that of `usualName`.
    void askToSave(const std::string& title, const FileKind& kind, const fs::path& usualName,
                   const Use& save);

    /// The user's answer about a file that is in the way.
    void answer(OutputFile::Old old);

    /// Throws if the dialog has failed. True if there is news.
    bool update();

private:
    struct Choice {
        Destination destination;
        bool needsConsent = false;
    };

    /// It looks at the disk, so it is for the dialog's thread.
    static Choice choiceToSave(const fs::path& typed, const FileKind& kind,
                               const std::string& usualExtension);
    void ask(FileQuestion question, std::function<Choice(const fs::path&)> judge, Use use);

    ViewerState& state_;
    Use use_;
    fs::path latest_;                           // The next dialog starts there.
    std::map<std::string, std::string> stems_;  // By title.
    std::optional<Task<std::optional<Choice>>> dialog_;
};

}  // namespace juliascope
