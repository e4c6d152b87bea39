#pragma once

#include "viewer/state/state.hpp"

namespace juliascope {

// The actions that look for something in the parameter plane, be that the picture or the map.

/// Snap, fly or go part of the way to the nearest minibrot, or dive to one far below.
void seekMinibrot(ViewerState& state, Action action);
void seekMisiurewicz(ViewerState& state);
/// From the parameter plane to the Julia set of the place in view, or back again.
void toggleTwin(ViewerState& state);

}  // namespace juliascope
