#include <fmt/format.h>

#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {

void viewSection(ViewerState& state, const StageReport& report) {
    const Scene& scene = state.document.scene;
    settingField("Centre", "center", state);
    settingField("Span", "span", state);
    settingField("Rotation", "rotation", fmt::format("{:.6g}", scene.view.rotation), state);
    settingField("Iterations", "iterations", state);
    if (!scene.iterations) {
        dimText(fmt::format("The limit is now {}.", report.limit));
    }
    settingField("Samples", "samples", state);
    actionCheckbox("Follow", state.motion.follow, state, Action::Follow);
    ImGui::SameLine();
    const std::string whyNoDive = state.whyNot(Action::Dive);
    ImGui::BeginDisabled(!whyNoDive.empty());
    if (ImGui::Button("Dive")) {
        state.ui.cursor = 0;
        state.perform(Action::Dive);
    }
    ImGui::EndDisabled();
    tooltip(whyNoDive.empty() ? "Dive into the set near the middle. The D key aims at the cursor."
                              : whyNoDive);
    ImGui::SameLine();
    actionButton("Reset", state, Action::ResetView);
    actionCheckbox("Seed map", state.ui.layout.seedMap, state, Action::SeedMap);
    ImGui::SameLine();
    actionCheckbox("Orbit of 0", state.ui.showCriticalOrbit, state, Action::CriticalOrbit);
}

}  // namespace juliascope
