#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {

void offerOverlay(ViewerState& state) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y - margin()}, 0, {0.5F, 1});
    ImGui::Begin("offer", nullptr, floatingWindow);
    ImGui::PushTextWrapPos(std::min(em(24), screen.x * 0.4F));
    text("Last time: " + state.ui.offer);
    ImGui::PopTextWrapPos();
    if (ImGui::Button("Resume (R)")) {
        state.perform(Action::TakeOffer);
    }
    Gui::nameItem("Resume");
    ImGui::SameLine();
    if (ImGui::Button("Not now")) {
        state.ui.offer.clear();
    }
    tooltip("Ctrl+R goes back to it at any time");
    ImGui::End();
}

}  // namespace juliascope
