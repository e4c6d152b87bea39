#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {

void seedSection(ViewerState& state) {
    ImGui::SetNextItemWidth(-em(2.6F));
    settingField("Seed", "seed", state.motion.seedGoal(state.document.scene).text(), state);
    actionCheckbox("Animate", state.motion.animate, state, Action::Animate);
    ImGui::SameLine();
    actionButton("Gallery", state, Action::Gallery);
    ImGui::SameLine();
    actionButton("Save", state, Action::SavePicture);
    ImGui::SameLine();
    actionButton("Help", state, Action::Help);
}

}  // namespace juliascope
