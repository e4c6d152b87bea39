#pragma once

#include <span>

#include "compute/device.hpp"
#include "viewer/painters/stage_report.hpp"
#include "viewer/state/state.hpp"

namespace juliascope {

/// Lays out everything that shows over the picture. Panels show and edit the state, and make no
/// OpenCL calls.
void drawPanels(ViewerState& state, const StageReport& report, std::span<const Device> devices);

// Sections of the main panel.
void seedSection(ViewerState& state);
void comparisonSection(ViewerState& state);
void viewSection(ViewerState& state, const StageReport& report);
void findSection(ViewerState& state);
void colorSection(ViewerState& state);
void formulaSection(ViewerState& state);
void exportSection(ViewerState& state);
void deviceSection(ViewerState& state, std::span<const Device> devices);

// Windows of their own.
void statusOverlay(const ViewerState& state, const StageReport& report);
void orbitOverlay(const ViewerState& state, const StageReport& report);
/// `panelEdge` is where the main panel ends.
void mapPanel(ViewerState& state, const StageReport& report, float panelEdge);
/// Darkens what an export would leave out.
void cropOverlay(ViewerState& state, float panelEdge);
void findProgress(ViewerState& state);
void galleryPanel(ViewerState& state, const StageReport& report);
float palettePanelWidth();
void palettePanel(ViewerState& state);
void exportProgress(ViewerState& state);
void offerOverlay(ViewerState& state);
void entryDialog(ViewerState& state);
void helpOverlay(ViewerState& state);

}  // namespace juliascope
