#include <fmt/format.h>

#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {

void viewSection(ViewerState& state, const StageReport& report) {
    const Scene& scene = state.scene;
    settingField("Centre", "center", scene.view.center.text(), state);
    settingField("Span", "span", scene.view.span.text(), state);
    settingField("Rotation", "rotation", fmt::format("{:.6g}", scene.view.rotation), state);
    settingField("Iterations", "iterations",
                 scene.iterations ? std::to_string(*scene.iterations) : "auto", state);
    if (!scene.iterations) {
        dimText(fmt::format("The limit is now {}.", report.limit));
    }
    settingField("Samples", "samples", std::to_string(scene.samples), state);
    actionCheckbox("Follow", state.motion.follow, state, Action::Follow);
    ImGui::SameLine();
    const std::string whyNoDive = state.whyNot(Action::Dive);
    ImGui::BeginDisabled(!whyNoDive.empty());
    if (ImGui::Button("Dive")) {
        state.cursor = 0;
        state.perform(Action::Dive);
    }
    ImGui::EndDisabled();
    tooltip(whyNoDive.empty() ? "Dive into the set near the middle. The D key aims at the cursor."
                              : whyNoDive);
    ImGui::SameLine();
    actionButton("Reset", state, Action::ResetView);
    actionCheckbox("Seed map", state.seedMap.shown, state, Action::SeedMap);
    ImGui::SameLine();
    actionCheckbox("Orbit of 0", state.showCriticalOrbit, state, Action::CriticalOrbit);
}

}  // namespace juliascope
