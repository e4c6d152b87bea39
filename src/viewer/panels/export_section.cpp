#include <fmt/format.h>

#include "formats/video.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

void pictureExport(ViewerState& state) {
    const Size size = state.document.scene.size;
    settingField("Size", "resolution", fmt::format("{}x{}", size.width, size.height), state);
    // It keeps its place, or a click that leaves the field would find another button under it.
    ImGui::BeginDisabled(size == state.ui.picture().size);
    if (ImGui::SmallButton("Take the window's size")) {
        state.document.scene.size = state.ui.picture().size;
    }
    ImGui::EndDisabled();
    Gui::nameItem("Take the window's size");
    tooltip("A picture of any size shows the window's height of the plane, about its middle");
    actionButton("Save picture", state, Action::SavePicture);
    ImGui::SameLine();
    ImGui::Checkbox("16 bits", &state.ui.exports.sixteenBits);
    tooltip("For each channel of the PNG");
}

void videoExport(ViewerState& state) {
    Film& film = state.document.film;
    actionButton("Add keyframe", state, Action::AddKeyframe);
    if (!film.keyframes.empty()) {
        ImGui::SameLine();
        if (ImGui::Button(fmt::format("Remove no. {}###remove", film.keyframes.size()).c_str())) {
            film.keyframes.pop_back();
        }
        tooltip("Remove the last keyframe");
    }
    if (film.keyframes.size() < 2) {
        dimText("One scene gives a loop of its seed or, if it is deep, the dive to it.");
    }
    slider("Seconds", film.seconds, 1, 600, "%.0f", ImGuiSliderFlags_Logarithmic);
    slider("FPS", film.framesPerSecond, 10, 120, "%.0f");
    std::vector<std::string_view> kinds(videoExtensions.begin(), videoExtensions.end());
    kinds.emplace_back("folder of PNGs");
    choice("Format", state.ui.exports.videoKind, kinds);
    actionButton("Save video", state, Action::SaveVideo);
    ImGui::SameLine();
    ImGui::Checkbox("Loop", &film.loop);
    tooltip("Return to the first keyframe");
}

}  // namespace

void exportSection(ViewerState& state) {
    pictureExport(state);
    ImGui::Separator();
    videoExport(state);
}

void exportProgress(ViewerState& state) {
    const ExportProgress& job = *state.ui.exporting;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y - margin()}, 0, {0.5F, 1});
    ImGui::Begin("export", nullptr, floatingWindow);
    text(job.name + (job.waiting > 0 ? fmt::format(", and {} more", job.waiting) : "") +
         (state.requests.quits > 0 ? " before quitting" : ""));
    if (cancellableProgress(job.share, "Cancel")) {
        state.perform(Action::CancelExport);
    }
    ImGui::End();
}

}  // namespace juliascope
