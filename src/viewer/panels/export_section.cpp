#include <fmt/format.h>

#include "formats/video.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

void pictureExport(ViewerState& state) {
    ExportPlan& plan = state.exports;
    const Size size = plan.size.value_or(state.scene.size);
    if (const auto scene =
            settingField("Size", "resolution", fmt::format("{}x{}", size.width, size.height),
                         state.scene, state.notices)) {
        plan.size = scene->size == state.scene.size ? std::nullopt : std::optional(scene->size);
    }
    actionButton("Save picture", state, Action::SavePicture);
    ImGui::SameLine();
    ImGui::Checkbox("16 bits", &plan.sixteenBits);
    tooltip("For each channel of the PNG");
}

void videoExport(ViewerState& state) {
    ExportPlan& plan = state.exports;
    actionButton("Add keyframe", state, Action::AddKeyframe);
    if (!plan.keyframes.empty()) {
        ImGui::SameLine();
        if (ImGui::Button(fmt::format("Remove no. {}###remove", plan.keyframes.size()).c_str())) {
            plan.keyframes.pop_back();
        }
        tooltip("Remove the last keyframe");
    }
    if (plan.keyframes.size() < 2) {
        dimText("One scene gives a loop of its seed or, if it is deep, the dive to it.");
    }
    slider("Seconds", plan.seconds, 1, 600, "%.0f", ImGuiSliderFlags_Logarithmic);
    slider("FPS", plan.framesPerSecond, 10, 120, "%.0f");
    std::vector<std::string_view> kinds(videoExtensions.begin(), videoExtensions.end());
    kinds.emplace_back("folder of PNGs");
    choice("Format", plan.videoKind, kinds);
    actionButton("Save video", state, Action::SaveVideo);
    ImGui::SameLine();
    ImGui::Checkbox("Loop", &plan.loop);
    tooltip("Return to the first keyframe");
}

}  // namespace

void exportSection(ViewerState& state) {
    pictureExport(state);
    ImGui::Separator();
    videoExport(state);
}

void exportProgress(ViewerState& state) {
    const ExportPlan::Running& job = *state.exports.running;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y - margin()}, 0, {0.5F, 1});
    ImGui::Begin("export", nullptr, floatingWindow);
    text(job.name + (job.waiting > 0 ? fmt::format(", and {} more", job.waiting) : "") +
         (state.quitRequests > 0 ? " before quitting" : ""));
    ImGui::ProgressBar(static_cast<float>(job.share), {em(11), 0});
    ImGui::SameLine();
    if (ImGui::Button("Cancel")) {
        state.perform(Action::CancelExport);
    }
    ImGui::End();
}

}  // namespace juliascope
