#include <fmt/format.h>
#include <imgui.h>

#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/texts.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

std::string summaryOf(const Proof& proof, Size frame) {
    const std::string size = fmt::format("{}\u00d7{} pixels", frame.width, frame.height);
    if (proof.exportTime && proof.isCurrent) {
        return fmt::format("{}. The export will take {}.", size, roughDuration(*proof.exportTime));
    }
    return size + (proof.isCurrent ? ". Timing the export\u2026" : ". Drawing this part\u2026");
}

/// The part moves when a drag on it ends.
void proofPicture(Proof& proof, const StageReport& report, Size frame) {
    const float scale = ImGui::GetIO().DisplayFramebufferScale.x;
    const ImVec2 room = ImGui::GetContentRegionAvail();
    proof.room = {std::max(static_cast<int>(room.x * scale), 1),
                  std::max(static_cast<int>(room.y * scale), 1)};
    if (!proof.picture) {
        return;
    }
    const Size shown = proof.picture->size;
    ImGui::InvisibleButton("part", {static_cast<float>(shown.width) / scale,
                                    static_cast<float>(shown.height) / scale});
    Gui::nameItem("part at full size");
    Gui::fillItem(report.picture(proof.picture));
    if (ImGui::IsItemDeactivated()) {
        const ImVec2 drag = ImGui::GetMouseDragDelta();
        const auto moved = [&](double share, float way, int spare) {
            return std::clamp(share - double{way * scale} / std::max(spare, 1), 0.0, 1.0);
        };
        proof.across = moved(proof.across, drag.x, frame.width - shown.width);
        proof.down = moved(proof.down, drag.y, frame.height - shown.height);
    }
}

}  // namespace

void proofPanel(ViewerState& state, const StageReport& report, const Box& room) {
    Proof& proof = state.ui.proof;
    const Size frame = state.document.scene().size;
    bool staysOpen = true;
    beginDocked("The export at full size", room, ImGuiWindowFlags_NoScrollbar, &staysOpen);
    if (!staysOpen) {
        state.ui.closeOverlay(Overlay::Proof);
    }
    if (proof.problem.empty()) {
        text(summaryOf(proof, frame));
    } else {
        problemText(proof.problem);
    }
    slider("Across", proof.across, 0, 1);
    slider("Down", proof.down, 0, 1);
    proof.across = std::clamp(proof.across, 0.0, 1.0);
    proof.down = std::clamp(proof.down, 0.0, 1.0);
    proofPicture(proof, report, frame);
    ImGui::End();
}

}  // namespace juliascope
