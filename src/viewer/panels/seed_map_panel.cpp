#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "dynamics/cycle.hpp"
#include "numbers/big.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

std::string seedKind(const Scene& scene, const std::optional<TracedOrbit>& criticalOrbit) {
    TracedOrbit fate = criticalOrbit.value_or(TracedOrbit());
    if (scene.formula.has(Ability::ExactOrbits)) {
        const CriticalFate exact = criticalFate(scene.seed.value());
        fate.period = static_cast<int>(exact.cycle.size());
        fate.escapeCount = exact.kind == CriticalFate::Kind::Dust ? std::optional(exact.escapeCount)
                                                                  : std::nullopt;
    }
    if (fate.escapeCount) {
        // Only for z² + c does an escape always mean dust.
        return fmt::format("{} at step {}",
                           scene.formula.has(Ability::ExactOrbits) ? "Dust, escaping" : "Escapes",
                           *fate.escapeCount);
    }
    return fate.period > 0 ? fmt::format("Attracting cycle of period {}", fate.period)
                           : "Undecided";
}

/// The latest item, as a frame with spots.
struct MapArea {
    ImVec2 least = ImGui::GetItemRectMin();
    ImVec2 size = ImGui::GetItemRectSize();

    [[nodiscard]] Complex spotAt(ImVec2 place) const {
        return {(place.x - least.x - size.x / 2) / size.y,
                (least.y + size.y / 2 - place.y) / size.y};
    }

    /// One outside is drawn in to the edge.
    [[nodiscard]] ImVec2 placeOf(Complex spot) const {
        return {least.x + static_cast<float>(
                              std::clamp<double>(size.x / 2 + spot.real() * size.y, 0, size.x)),
                least.y + static_cast<float>(
                              std::clamp<double>(size.y / 2 - spot.imag() * size.y, 0, size.y))};
    }
};

void steerOnMap(ViewerState& state, const MapArea& area) {
    const ImGuiIO& io = ImGui::GetIO();
    SeedMap& map = state.ui.seedMap;
    const Complex spot = area.spotAt(io.MousePos);
    const Complex moved =
        Complex(io.MouseDelta.x, -io.MouseDelta.y) / static_cast<double>(area.size.y);
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        map.zoom(spot, 0.5 * io.MouseWheel, state.motion.hasDouble);
    }
    if (!ImGui::IsItemActive() || (moved == 0.0 && !ImGui::IsItemActivated())) {
        return;
    }
    if (ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        const int places = map.view.places() - 5;
        state.steerSeed(
            roundToPlaces(toBig(map.view.pointAt(spot), bitsForPlaces(places)), places));
    } else if (!ImGui::IsItemActivated()) {
        map.view = map.view.panned(moved);
    }
}

void seedMarker(ImVec2 place) {
    ImDrawList& shapes = *ImGui::GetWindowDrawList();
    shapes.AddCircle(place, em(0.36F), IM_COL32(0, 0, 0, 220), 0, em(0.24F));
    shapes.AddCircle(place, em(0.36F), IM_COL32_WHITE, 0, em(0.11F));
}

}  // namespace

void seedMapPanel(ViewerState& state, const StageReport& report) {
    const ImGuiIO& io = ImGui::GetIO();
    const float width =
        std::floor(std::min({em(19), io.DisplaySize.x * 0.25F, io.DisplaySize.y * 0.36F}));
    if (width < em(8)) {
        return;
    }
    SeedMap& map = state.ui.seedMap;
    const ImVec2 size(width, std::floor(width * 0.75F));
    map.size = {static_cast<int>(size.x * io.DisplayFramebufferScale.x),
                static_cast<int>(size.y * io.DisplayFramebufferScale.y)};

    ImGui::SetNextWindowPos({io.DisplaySize.x - margin(), io.DisplaySize.y - margin()}, 0, {1, 1});
    ImGui::Begin("seed map", nullptr, floatingWindow | ImGuiWindowFlags_NoScrollWithMouse);
    const ImVec2 corner = ImGui::GetCursorPos();
    ImGui::Dummy(size);
    if (report.seedMap) {
        Gui::fillItem(report.seedMap);
    }
    // The first of two overlapping buttons gets the click.
    ImGui::SetCursorPos(corner);
    SeedMap whole;
    whole.reset(state.document.scene);
    if (map.view != whole.view && ImGui::SmallButton("Whole")) {
        map.view = whole.view;
    }
    ImGui::SetCursorPos(corner);
    ImGui::InvisibleButton("map", size,
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    Gui::nameItem("map");
    const MapArea area;
    steerOnMap(state, area);
    seedMarker(area.placeOf(map.view.spotOf(state.motion.seedGoal(state.document.scene))));

    ImGui::PushTextWrapPos(corner.x + width);
    text(seedKind(state.document.scene, report.criticalOrbit));
    ImGui::PopTextWrapPos();
    tooltip(
        "What becomes of the critical point, which decides the kind of set. On the map, drag to "
        "move the seed, scroll to zoom and right-drag to pan.");
    ImGui::End();
}

}  // namespace juliascope
