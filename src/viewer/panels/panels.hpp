#pragma once

#include <span>

#include "compute/device.hpp"
#include "viewer/painters/stage_report.hpp"
#include "viewer/panels/docking.hpp"
#include "viewer/state/state.hpp"

namespace juliascope {

/// Lays out everything that shows over the picture. Panels show and edit the state, and make no
/// OpenCL calls.
void drawPanels(ViewerState& state, const StageReport& report, std::span<const Device> devices);

// Sections of the main panel.
void comparisonSection(ViewerState& state);
void viewSection(ViewerState& state, const StageReport& report);
void findSection(ViewerState& state);
void colorSection(ViewerState& state);
/// The parts of that: the stack of layers, and the palette of the one that is being edited.
void layerList(ViewerState& state);
void paletteControls(ViewerState& state);
void formulaControls(ViewerState& state);
void formulaField(ViewerState& state);
/// They keep clear of `map`, the map in the corner, so that each can be reached.
void parameterHandles(ViewerState& state, const std::optional<Box>& map);
void figureSection(ViewerState& state, const StageReport& report);
/// The two sides of the Style tab.
void lookBrowser(ViewerState& state, const StageReport& report);
void paletteBrowser(ViewerState& state);
void exportSection(ViewerState& state);
void deviceSection(ViewerState& state, std::span<const Device> devices);
/// Controls that show in more than one place.
void surpriseButton(ViewerState& state, float width);
void diveButton(ViewerState& state, float width);
void tourItems(ViewerState& state);
void commandItems(ViewerState& state, std::initializer_list<Action> actions);

// Around the picture.
void menuBar(ViewerState& state, const Box& box);
void mainPanel(ViewerState& state, const StageReport& report, std::span<const Device> devices,
               const Box& box);
void statusBar(const ViewerState& state, const StageReport& report, const Regions& regions);
void timelinePanel(ViewerState& state, const StageReport& report, const Box& box);
void mapUnderPanel(ViewerState& state, const StageReport& report, const Box& box);
void mapBesidePicture(ViewerState& state, const StageReport& report, const Box& box);

// On the picture.
void figureOverlay(const ViewerState& state, const StageReport& report);
void orbitOverlay(const ViewerState& state, const StageReport& report);
void zoomBoxOverlay(const ViewerState& state);
/// The menu of a right click.
void pictureMenu(ViewerState& state);
void presentationBar(ViewerState& state, const Box& room);
/// Darkens what an export would leave out.
void cropOverlay(ViewerState& state);
/// In the bottom right corner of `room`. Gives the box that it takes, or nothing if it does not
/// fit.
std::optional<Box> mapInCorner(ViewerState& state, const StageReport& report, const Box& room);
void mapCaption(ViewerState& state, const StageReport& report, const Box& room);

// Cards, which show only if they have something to say.
void exportProgress(ViewerState& state, CardStack& cards);
void findProgress(ViewerState& state, CardStack& cards);
void dialogReminder(ViewerState& state, CardStack& cards);
void missingFormulaCard(ViewerState& state, CardStack& cards);
void offerCard(ViewerState& state, CardStack& cards);
void welcomeCard(ViewerState& state, CardStack& cards);
void noticeList(const ViewerState& state, const StageReport& report, CardStack& cards);

// In front of the picture, one at a time.
void replaceDialog(ViewerState& state, const Box& room);
void helpOverlay(ViewerState& state, const Box& room);
void variationsPanel(ViewerState& state, const StageReport& report, const Box& room);
void proofPanel(ViewerState& state, const StageReport& report, const Box& room);
void galleryPanel(ViewerState& state, const StageReport& report, const Box& room);
/// What that panel shows in place of the presets, while a file is being browsed.
void entryGallery(ViewerState& state, const StageReport& report, float tileWidth);

}  // namespace juliascope
