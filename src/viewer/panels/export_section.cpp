#include <fmt/format.h>

#include "formats/video.hpp"
#include "scene/paper.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

/// Each of these sets the size in pixels, and shows the crop.
void printControls(ViewerState& state) {
    constexpr std::array densities{150, 200, 240, 300, 360, 600};
    constexpr int usualDpi = 300;
    Scene& scene = state.document.scene;
    const Size before = scene.size;
    const bool upright = before.height > before.width;
    const std::optional<int> current = paperOf(before, scene.dpi);

    std::vector<std::string_view> names{"None"};
    std::ranges::transform(papers, std::back_inserter(names), &Paper::name);
    if (int chosen = current.value_or(-1) + 1; choice("Paper", chosen, names)) {
        scene.dpi = chosen == 0 ? 0 : (scene.dpi > 0 ? scene.dpi : usualDpi);
        scene.size = chosen == 0 ? before : papers.at(chosen - 1).pixels(scene.dpi, upright);
    }
    const bool isOpen =
        ImGui::BeginCombo("DPI", scene.dpi > 0 ? std::to_string(scene.dpi).c_str() : "None");
    if (isOpen) {
        for (const int dpi : densities) {
            if (labelledItem(std::to_string(dpi), dpi == scene.dpi)) {
                scene.dpi = dpi;
                scene.size = current ? papers.at(*current).pixels(dpi, upright) : before;
            }
        }
        ImGui::EndCombo();
    }
    Gui::nameItem("DPI");
    if (bool turned = upright; ImGui::Checkbox("Portrait", &turned)) {
        scene.size = {before.height, before.width};
    }
    Gui::nameItem("Portrait");
    state.ui.showCrop = state.ui.showCrop || scene.size != before;
    ImGui::SameLine();
    ImGui::Checkbox("Show the crop", &state.ui.showCrop);
    Gui::nameItem("Show the crop");
    tooltip("Darken what the export leaves out");
}

void pictureExport(ViewerState& state) {
    printControls(state);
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
