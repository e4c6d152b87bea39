#pragma once

#include "viewer/painters/stage.hpp"

namespace juliascope {

/// Times hidden frames on a path that has no figure, so that the panel always shows both. If the
/// user has asked for `onlyPath`, the other one is not tried.
void fillInComparison(ViewerState& state, Stage& stage, std::optional<Path> onlyPath,
                      bool inMotion);

}  // namespace juliascope
