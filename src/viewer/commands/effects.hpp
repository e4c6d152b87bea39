#pragma once

#include "viewer/state/state.hpp"

namespace juliascope {

// What the commands do that is too long for their rows in table.cpp.

void toggleTour(ViewerState& state);
void toggleSeedLock(ViewerState& state);
void toggleFollowing(ViewerState& state);
void pinOrbit(ViewerState& state);
void stepOrbits(ViewerState& state, int steps);
void zoomAtCursor(ViewerState& state, double seconds);
void turnView(ViewerState& state, double seconds);
void dive(ViewerState& state);
void resetView(ViewerState& state);
void stepHistory(ViewerState& state, void (Document::*step)());
void takeOffer(ViewerState& state);
void swapPlanes(ViewerState& state);
void toggleSideBySide(ViewerState& state);
void stepPalette(ViewerState& state, int direction);
void toggleStyleBrowser(ViewerState& state, bool palettes);
void stepColoring(ViewerState& state);
void stepInterior(ViewerState& state);
void switchPath(ViewerState& state);
void closeFrontmost(ViewerState& state);
void askToQuit(ViewerState& state);

// The commands that look for something in the parameter plane, be that the picture or the map.

/// What to do with the nearest minibrot. A dive goes to one far below.
enum class MinibrotGoal { Snap, Fly, FlyPartWay, Dive };

void seekMinibrot(ViewerState& state, MinibrotGoal goal);
void seekMisiurewicz(ViewerState& state);
/// From the parameter plane to the Julia set of the place in view, or back again.
void toggleTwin(ViewerState& state);

void generatePalette(ViewerState& state);

// In surprises.cpp.
void surprise(ViewerState& state);
void toggleVariations(ViewerState& state);
void wander(ViewerState& state, bool records);

}  // namespace juliascope
