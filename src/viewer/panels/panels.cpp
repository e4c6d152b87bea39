#include "viewer/panels/panels.hpp"

#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

void mainPanel(ViewerState& state, const StageReport& report, std::span<const Device> devices) {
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
        if (ImGui::CollapsingHeader("View")) {
            viewSection(state, report);
        }
        if (ImGui::CollapsingHeader("Colour")) {
            colorSection(state);
        }
        if (ImGui::CollapsingHeader("Formula")) {
            formulaSection(state);
        }
        if (ImGui::CollapsingHeader("Export")) {
            exportSection(state);
        }
        if (ImGui::CollapsingHeader("Device")) {
            deviceSection(state, devices);
        }
        ImGui::PopItemWidth();
    }
    ImGui::End();
}

}  // namespace

void drawPanels(ViewerState& state, const StageReport& report, std::span<const Device> devices) {
    state.seedMap.size = {};
    if (state.showOverlays) {
        orbitOverlay(state, report);
        mainPanel(state, report, devices);
        statusOverlay(state, report);
        if (state.seedMap.shown) {
            seedMapPanel(state, report);
        }
        if (state.exports.running) {
            exportProgress(state);
        }
    }
    if (state.gallery.shown) {
        galleryPanel(state, report);
    }
    if (state.entryChoice) {
        entryDialog(state);
    }
    if (state.showHelp) {
        helpOverlay(state);
    }
}

}  // namespace juliascope
