#include <fmt/format.h>

#include "formats/outputs/video.hpp"
#include "scene/paper.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

/// Each of these sets the size in pixels, and shows the crop.
void printControls(Scene& scene, bool& showCrop) {
    constexpr std::array densities{150, 200, 240, 300, 360, 600};
    constexpr int usualDpi = 300;
    const Size before = scene.size;
    const bool upright = before.height > before.width;
    const std::optional<int> current = paperOf(before, scene.dpi);

    std::vector<std::string_view> names{scene.dpi > 0 && !current ? "Your own size" : "None"};
    std::ranges::transform(papers, std::back_inserter(names), &Paper::name);
    if (int chosen = current.value_or(-1) + 1; choice("Paper", chosen, names)) {
        scene.dpi = chosen == 0 ? 0 : (scene.dpi > 0 ? scene.dpi : usualDpi);
        scene.size = chosen == 0 ? before : papers.at(chosen - 1).pixels(scene.dpi, upright);
    }
    if (beginChoice("DPI", scene.dpi > 0 ? std::to_string(scene.dpi) : "None")) {
        if (labelledItem("None", scene.dpi == 0)) {
            scene.dpi = 0;
        }
        for (const int dpi : densities) {
            if (labelledItem(std::to_string(dpi), dpi == scene.dpi)) {
                scene.dpi = dpi;
                scene.size = current ? papers.at(*current).pixels(dpi, upright) : before;
            }
        }
        ImGui::EndCombo();
    }
    Gui::nameItem("DPI");
    showCrop = showCrop || scene.size != before;
}

void sizeField(ViewerState& state) {
    const Size size = state.document.scene().size;
    settingField("Size", "resolution", fmt::format("{}x{}", size.width, size.height), state);
}

void frameControls(Size& size, InterfaceState& ui) {
    if (bool upright = size.height > size.width; checkbox("Portrait", upright)) {
        size = {size.height, size.width};
        ui.showCrop = true;
    }
    ImGui::SameLine();
    checkbox("Show the crop", ui.showCrop);
    tooltip("Darken what the export leaves out");
    // It keeps its place, or a click that leaves the field would find another button under it.
    ImGui::BeginDisabled(size == ui.frame);
    if (plainButton("Take the window's size", sharedWidth(1))) {
        size = ui.frame;
    }
    ImGui::EndDisabled();
    tooltip("A picture of any size is one span high, about the view's middle");
}

void fileControls(ViewerState& state) {
    ExportChoices& choices = state.ui.exports;
    enumChoice("File type", choices.jpeg, std::to_array<std::string_view>({"PNG", "JPEG"}));
    tooltip("Both carry the scene, and so can be opened again");
    ImGui::BeginDisabled(choices.jpeg);
    checkbox("16 bits", choices.sixteenBits);
    tooltip("For each channel of the PNG");
    ImGui::SameLine();
    state.edit([&](Scene& scene) {
        Interior& interior = scene.style.bottom().interior;
        if (interior != Interior::Clear) {
            state.ui.paintedInterior = interior;
        }
        if (checkbox("Clear interior", scene.alpha)) {
            interior = scene.alpha ? Interior::Clear : state.ui.paintedInterior;
        }
    });
    ImGui::EndDisabled();
    tooltip(
        "The PNG gets alpha, and is clear where nothing escapes. The window shows that in black.");
}

void pictureExport(ViewerState& state) {
    state.edit([&](Scene& scene) { printControls(scene, state.ui.showCrop); });
    sizeField(state);
    state.edit([&](Scene& scene) { frameControls(scene.size, state.ui); });
    if (const Scene& scene = state.document.scene(); scene.dpi > 0) {
        const double centimetres = millimetresInInch / 10 / scene.dpi;
        dimText(fmt::format("{:.1f} \u00d7 {:.1f} cm on paper", scene.size.width * centimetres,
                            scene.size.height * centimetres));
    }
    fileControls(state);
    commandButton(state, Action::Proof, sharedWidth(1));
    const float half = sharedWidth(2);
    commandButton(state, Action::ExportPicture, half);
    ImGui::SameLine();
    commandButton(state, Action::SavePicture, half);
}

/// A film's keyframes all keep their shares of the time.
void lengthSlider(ViewerState& state) {
    const Film& film = *state.document.film();
    const bool isFilm = film.keyframes.size() > 1;
    const double before = isFilm ? film.duration() : state.ui.exports.seconds;
    double seconds = before;
    slider("Seconds", seconds, 1, 3600, "%.1f", ImGuiSliderFlags_Logarithmic);
    tooltip(isFilm ? "Play the whole film faster or slower"
                   : "One scene gives a loop of its seed or, if it is deep, the dive to it.");
    if (!isFilm) {
        state.ui.exports.seconds = seconds;
    } else if (seconds != before) {
        state.films.retime(seconds);
    }
}

void filmSlider(ViewerState& state, const char* label, double Film::*setting, double least,
                double most, const char* format) {
    double value = (*state.document.film()).*setting;
    slider(label, value, least, most, format);
    if (value != (*state.document.film()).*setting) {
        state.document.editFilm([&](Film& film) { film.*setting = value; });
    }
}

void videoExport(ViewerState& state) {
    const float half = sharedWidth(2);
    commandButton(state, Action::ShowTimeline, half);
    ImGui::SameLine();
    commandButton(state, Action::ZoomLoop, half);
    lengthSlider(state);
    filmSlider(state, "FPS", &Film::framesPerSecond, 1, 120, "%.0f");
    filmSlider(state, "Shutter", &Film::shutter, 0, 1, "%.2f");
    tooltip("Motion blur, as a share of a frame's time. Cinema uses 0.5.");
    std::vector<std::string_view> kinds(videoExtensions.begin(), videoExtensions.end());
    kinds.emplace_back("folder of PNGs");
    choice("Format", state.ui.exports.videoKind, kinds);
    sizeField(state);
    checkbox("10 bits", state.ui.exports.tenBits);
    tooltip("For smoother gradients. The formats for editing, .mov and .mkv, always have them.");
    commandButton(state, Action::ExportVideo, half, "Export\u2026");
    ImGui::SameLine();
    commandButton(state, Action::SaveVideo, half);
}

}  // namespace

void exportSection(ViewerState& state) {
    int side = state.ui.exportsVideo ? 1 : 0;
    tabs(side, std::array{"Picture", "Video"});
    state.ui.exportsVideo = side == 1;
    if (state.ui.exportsVideo) {
        videoExport(state);
    } else {
        pictureExport(state);
    }
}

void exportProgress(ViewerState& state, CardStack& cards) {
    if (!state.ui.exporting) {
        return;
    }
    const ExportProgress& job = *state.ui.exporting;
    cards.begin("export");
    paragraph(job.name + (job.waiting > 0 ? fmt::format(", and {} more", job.waiting) : "") +
                  (state.requests.quits > 0 ? " before quitting" : ""),
              plainColor(), cards.contentWidth());
    if (job.timeLeft) {
        paragraph(roughDuration(*job.timeLeft) + " left", dimColor(), cards.contentWidth());
    }
    if (cancellableProgress(job.share, "Cancel")) {
        perform(state, Action::CancelExport);
    }
    ImGui::End();
}

}  // namespace juliascope
