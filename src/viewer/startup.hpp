#pragma once

#include "viewer/jobs/workspace_history.hpp"
#include "viewer/options.hpp"

namespace juliascope {

/// Gives a new state what the viewer was started with: earlier work, files and switches. Throws
/// InputError if frames are to be counted of a scene whose formula file is missing.
void applyOptions(const ViewerOptions& options, ViewerState& state, WorkspaceHistory& workspaces);

/// Sets the size of the first window, from the one that is remembered or the scene's `wanted`.
void fitWindow(Layout& layout, Size wanted, bool fitToScreen);

}  // namespace juliascope
