#include "viewer/panels/panels.hpp"
#include "viewer/panels/plane_area.hpp"

namespace juliascope {
namespace {

/// Later steps are fainter, so that the way in stays visible where an orbit piles up.
void drawOrbit(const TracedOrbit& orbit, const PlaneArea& area, ImVec4 color) {
    std::vector<ImVec2> places;
    places.reserve(orbit.spots.size());
    for (const Complex spot : orbit.spots) {
        places.push_back(area.placeOf(spot));
    }
    ImDrawList& shapes = *ImGui::GetBackgroundDrawList();
    for (const bool shadow : {true, false}) {
        for (std::size_t step = 1; step < places.size(); ++step) {
            color.w = 0.12F + 0.8F / (1 + 0.06F * static_cast<float>(step));
            shapes.AddLine(places[step - 1], places[step],
                           ImGui::GetColorU32(shadow ? ImVec4(0, 0, 0, 0.6F * color.w) : color),
                           em(shadow ? 0.2F : 0.08F));
        }
    }
    color.w = 1;
    for (std::size_t step = places.size(); step-- > 0;) {
        const float radius = em(step == 0 ? 0.3F : 0.16F);
        shapes.AddCircleFilled(places[step], radius + em(0.08F), IM_COL32_BLACK);
        shapes.AddCircleFilled(places[step], radius, ImGui::GetColorU32(color));
    }
}

}  // namespace

void orbitOverlay(const ViewerState& state, const StageReport& report) {
    const PlaneArea area = PlaneArea::ofPicture(state.ui);
    const Scene& scene = state.document.scene();
    if (scene.isParameterPlane() && scene.hasOtherPlane()) {
        area.drawMarker(*ImGui::GetBackgroundDrawList(), scene.view, scene.seed);
    }
    if (state.ui.showCriticalOrbit && report.criticalOrbit) {
        drawOrbit(*report.criticalOrbit, area, {0.45F, 1, 0.6F, 1});
    }
    if (state.ui.showOrbit && report.cursorOrbit) {
        drawOrbit(*report.cursorOrbit, area, {1, 1, 1, 1});
    }
}

}  // namespace juliascope
