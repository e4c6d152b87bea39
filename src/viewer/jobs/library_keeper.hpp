#pragma once

#include "viewer/jobs/file_queue.hpp"
#include "viewer/jobs/workspace_history.hpp"
#include "viewer/state/state.hpp"

namespace juliascope {

/// Keeps the user's palettes, looks and recent files in step with the files that hold them.
class LibraryKeeper {
public:
    LibraryKeeper(ViewerState& state, const WorkspaceHistory& workspaces, FileQueue& queue)
        : state_(state), workspaces_(workspaces), queue_(queue) {}

    /// Each of these adds jobs to the queue, if there is something to read or write.
    void keepLibraries();
    void keepRecentFiles();

    /// For the end, when the queue is empty. What could not be saved so far goes wherever it can.
    void saveTheRest();

private:
    template <typename Item>
    void keep(Shelf<Item>& shelf, bool shown);

    ViewerState& state_;
    const WorkspaceHistory& workspaces_;
    FileQueue& queue_;
    bool hasReadRecentFiles_ = false;
};

}  // namespace juliascope
