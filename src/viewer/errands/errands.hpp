#pragma once

#include "display/window.hpp"
#include "formats/open.hpp"
#include "viewer/errands/exporter.hpp"
#include "viewer/errands/formula_watcher.hpp"
#include "viewer/errands/memory.hpp"
#include "viewer/state/state.hpp"

namespace juliascope {

/// Does what the state asks of the world outside the window: the clipboard, and files.
class Errands {
public:
    Errands(ViewerState& state, Window& window, Memory& memory)
        : state_(state), window_(window), memory_(memory) {}

    /// A failure becomes a notice. True if the window has news to show.
    bool run(const Device& drawing, const Device& exporting);

    /// Whether the window is about to show something else.
    [[nodiscard]] bool underWay() const { return watcher_.trying() || bookmarks_; }

private:
    void perform(Action action);
    void open(const FileToOpen& file);
    void show(const Opened& opened);
    void rereadBookmarks();
    bool takeBookmarks();

    ViewerState& state_;
    Window& window_;
    Memory& memory_;
    Exporter exporter_;
    FormulaWatcher watcher_;
    std::optional<Task<Bookmarks>> bookmarks_;
};

}  // namespace juliascope
