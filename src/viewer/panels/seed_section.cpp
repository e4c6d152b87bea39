#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {

void seedSection(ViewerState& state) {
    settingField("Seed", "seed", state.motion.seedGoal(state.document.scene).text(), state);
    const float width = sharedWidth(3);
    actionCheckbox("Animate", state.motion.animate, state, Action::Animate);
    ImGui::SameLine(ImGui::GetContentRegionMax().x - 2 * width - ImGui::GetStyle().ItemSpacing.x);
    actionButton("Gallery", state, Action::Gallery, width);
    ImGui::SameLine();
    actionButton("Bookmark", state, Action::Bookmark, width);
}

}  // namespace juliascope
