#include <fmt/format.h>
#include <imgui.h>

#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/texts.hpp"
#include "viewer/panels/theme.hpp"
#include "viewer/panels/thumbnail_grid.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

float aspectOf(Size size) {
    return static_cast<float>(size.width) / static_cast<float>(size.height);
}

void leewayControls(ViewerState& state) {
    VariationGrid& variations = state.ui.variations;
    Leeway& leeway = variations.leeway;
    ImGui::AlignTextToFramePadding();
    text("Lock", dimColor());
    for (const auto& [label, locks] : {std::pair{"Shape", &leeway.locksShape},
                                       {"View", &leeway.locksView},
                                       {"Formula", &leeway.locksFormula},
                                       {"Colours", &leeway.locksColors}}) {
        ImGui::SameLine();
        ImGui::Checkbox(label, locks);
        Gui::nameItem(fmt::format("Lock {}", label));
    }
    if (plainButton("Nine more")) {
        variations.askForOthers();
    }
    ImGui::SameLine();
    commandButton(state, Action::Undo, 0, "Go back");
    ImGui::SameLine();
    ImGui::BeginGroup();
    slider("Stray", leeway.stray, 0, 1);
    ImGui::EndGroup();
    tooltip("How far the variations may be from this picture");
}

void variationTiles(ViewerState& state, const StageReport& report) {
    constexpr int columns = 3;
    const float tileAspect = aspectOf(state.ui.variationSize());
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const ImVec2 gap = ImGui::GetStyle().ItemSpacing;
    const float height = std::max(
        std::floor(std::min((room.x / columns - gap.x) / tileAspect, room.y / columns - gap.y)),
        1.0F);
    const ImVec2 size(std::floor(height * tileAspect), height);
    const float left =
        ImGui::GetCursorPosX() + std::floor((room.x - columns * (size.x + gap.x) + gap.x) / 2);
    const std::vector<Scene> scenes = state.ui.variations.scenes();
    for (int index = 0; index < variationCount; ++index) {
        if (index % columns == 0) {
            ImGui::SetCursorPosX(left);
        } else {
            ImGui::SameLine();
        }
        const bool exists = index < std::ssize(scenes);
        ImGui::PushID(index);
        if (pictureButton(fmt::format("variation {}", index + 1),
                          exists ? report.thumbnail(scenes[index]) : nullptr, size, false) &&
            exists) {
            state.open(scenes[index]);
        }
        ImGui::PopID();
    }
}

}  // namespace

void variationsPanel(ViewerState& state, const StageReport& report, const Box& room) {
    bool staysOpen = true;
    beginDocked("Variations", room, 0, &staysOpen);
    if (!staysOpen) {
        state.ui.closeOverlay(Overlay::Variations);
    }
    const float height = 2 * ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.y;
    const float tileAspect = aspectOf(state.ui.variationSize());
    if (pictureButton("present picture", report.thumbnail(state.document.scene()),
                      {std::floor(height * tileAspect), height}, true)) {
        state.ui.closeOverlay(Overlay::Variations);
    }
    tooltip("The picture as it is. Click it, or press Esc, to keep it.");
    ImGui::SameLine();
    ImGui::BeginGroup();
    leewayControls(state);
    ImGui::EndGroup();
    const VariationGrid& variations = state.ui.variations;
    if (!variations.busy() && variations.scenes().empty() && !state.motion.active()) {
        dimText("These locks leave nothing to change in this picture.");
    } else {
        variationTiles(state, report);
    }
    ImGui::End();
}

}  // namespace juliascope
