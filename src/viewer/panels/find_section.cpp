#include <fmt/format.h>

#include "viewer/panels/panels.hpp"
#include "viewer/panels/plane_area.hpp"

namespace juliascope {

void findSection(ViewerState& state) {
    dimText(state.document.scene.showsSeeds()
                ? "Near the middle of the picture. The keys aim at the cursor."
                : "Near the middle of the map. V makes that the picture.");
    ImGui::AlignTextToFramePadding();
    text("Minibrot");
    ImGui::SameLine();
    actionButton("Snap", state, Action::SnapToMinibrot);
    ImGui::SameLine();
    actionButton("Fly", state, Action::FlyToMinibrot);
    ImGui::SameLine();
    actionButton("Part way", state, Action::FlyPartWay);
    slider("Share", state.ui.partWay, 0.1, 0.95);
    tooltip(
        "How far Part way goes. Turn aside from 0.45 to 0.75 of the way, and the next minibrot has "
        "that pattern twice.");
    actionButton("Misiurewicz point", state, Action::FindMisiurewicz);
}

void findProgress(ViewerState& state) {
    // A quick search should not flash a window.
    constexpr double quietSeconds = 0.15;
    if (state.finder.seconds() < quietSeconds) {
        return;
    }
    const PlaneArea picture = PlaneArea::ofPicture(state.ui);
    ImGui::SetNextWindowPos({picture.least.x + picture.size.x / 2, picture.size.y / 2}, 0,
                            {0.5F, 0.5F});
    ImGui::Begin("finder", nullptr, floatingWindow);
    text(fmt::format("{}, {:.0f} s", state.finder.name(), state.finder.seconds()));
    if (cancellableProgress(state.finder.share(), "Cancel search")) {
        state.finder.cancel();
    }
    ImGui::End();
}

}  // namespace juliascope
