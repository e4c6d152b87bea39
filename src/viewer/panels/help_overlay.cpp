#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

constexpr auto pointerHelp = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Left drag", "Move the seed, or place its marker; with Shift, finely"},
    {"Wheel", "Zoom about the cursor; sideways or with Shift, pan"},
    {"Right or middle drag", "Pan"},
    {"Ctrl+left drag", "Rotate"},
});

void helpRow(std::string_view control, std::string_view meaning) {
    ImGui::TableNextColumn();
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetStyleColorVec4(ImGuiCol_CheckMark));
    text(control);
    ImGui::PopStyleColor();
    ImGui::TableNextColumn();
    text(meaning);
}

}  // namespace

void helpOverlay(ViewerState& state) {
    beginDialog("Controls", state.ui.showHelp);
    if (ImGui::BeginTable("controls", 2, ImGuiTableFlags_SizingFixedFit)) {
        for (const auto& [control, meaning] : pointerHelp) {
            helpRow(control, meaning);
        }
        for (const Binding& binding : bindings()) {
            if (!binding.label.empty()) {
                helpRow(binding.label, binding.help);
            }
        }
        ImGui::EndTable();
    }
    ImGui::End();
}

}  // namespace juliascope
