#pragma once

#include "display/window.hpp"
#include "viewer/exporter.hpp"
#include "viewer/state.hpp"

namespace juliascope {

/// Does what the state asks of the world outside the window: the clipboard, and files.
class Errands {
public:
    Errands(ViewerState& state, Window& window) : state_(state), window_(window) {}

    /// A failure becomes a notice. True if the window has news to show.
    bool run(ProgramLibrary& programs);

private:
    void perform(Action action);
    void open(const FileToOpen& file);

    ViewerState& state_;
    Window& window_;
    Exporter exporter_;
    FormulaWatcher watcher_;
};

}  // namespace juliascope
