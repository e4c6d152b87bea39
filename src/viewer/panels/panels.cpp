#include "viewer/panels/panels.hpp"

#include "viewer/panels/gui.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

/// Returns where it ends.
float mainPanel(ViewerState& state, const StageReport& report, std::span<const Device> devices) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float width = em(screen.x < em(70) ? 17.5F : 20);
    ImGui::SetNextWindowPos({margin(), margin()});
    ImGui::SetNextWindowSizeConstraints({width, 0},
                                        {width, std::max(screen.y - 2 * margin(), em(3))});
    // In a window so small that the panel would cover half of it, the panel folds away.
    const bool cramped = screen.x < 2.6F * width;
    ImGuiStorage& memory = *ImGui::GetStateStorage();
    if (const ImGuiID id = ImGui::GetID("cramped"); memory.GetBool(id) != cramped) {
        memory.SetBool(id, cramped);
        ImGui::SetNextWindowCollapsed(cramped);
    }
    if (ImGui::Begin("juliascope", nullptr, floatingWindow & ~ImGuiWindowFlags_NoTitleBar)) {
        ImGui::PushItemWidth(-em(4.8F));
        seedSection(state);
        ImGui::Spacing();
        comparisonSection(state);
        ImGui::Spacing();
        if (section("View", state.ui.layout)) {
            viewSection(state, report);
        }
        if (section("Find", state.ui.layout)) {
            findSection(state);
        }
        if (section("Colour", state.ui.layout)) {
            colorSection(state);
        }
        if (section("Formula", state.ui.layout)) {
            formulaSection(state);
        }
        if (section("Export", state.ui.layout)) {
            exportSection(state);
        }
        if (section("Device", state.ui.layout)) {
            deviceSection(state, devices);
        }
        ImGui::PopItemWidth();
    }
    Gui::nameWindow("panel");
    ImGui::End();
    return margin() + width;
}

}  // namespace

void drawPanels(ViewerState& state, const StageReport& report, std::span<const Device> devices) {
    state.ui.mapSize = {};
    state.ui.typingHasFocus = false;
    if (state.ui.layout.overlays) {
        orbitOverlay(state, report);
        const float panelEdge = mainPanel(state, report, devices);
        statusOverlay(state, report);
        cropOverlay(state, panelEdge);
        state.ui.half.reset();
        state.ui.mapCursor.reset();
        if (state.ui.layout.seedMap && !state.ui.palettes.shown) {
            mapPanel(state, report, panelEdge);
        }
        if (!state.ui.offer.empty()) {
            offerOverlay(state);
        }
        if (state.ui.exporting) {
            exportProgress(state);
        }
    } else {
        state.ui.spansForCrop.reset();
        state.ui.half.reset();
    }
    if (state.finder.busy()) {
        findProgress(state);
    }
    if (state.ui.palettes.shown) {
        palettePanel(state);
    }
    if (state.ui.gallery.shown) {
        galleryPanel(state, report);
    }
    if (state.ui.entryChoice) {
        entryDialog(state);
    }
    if (state.ui.showHelp) {
        helpOverlay(state);
    }
    if (!state.ui.typingHasFocus) {
        state.applyTyping();
    }
}

}  // namespace juliascope
