#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/plane_area.hpp"

namespace juliascope {
namespace {

constexpr float cornerAspect = 0.75F;

std::string seedKind(const ViewerState& state, const StageReport& report) {
    if (state.document.scene.formula.has(Ability::Seeds)) {
        return state.ui.verdict
                   ? replaced(state.ui.verdict->text(), ", multiplier", ",\nmultiplier")
                   : "Following the orbit of 0\u2026";
    }
    const TracedOrbit fate = report.criticalOrbit.value_or(TracedOrbit());
    if (fate.escapeCount) {
        return fmt::format("Escapes at step {}", *fate.escapeCount);
    }
    return fate.period > 0 ? fmt::format("Attracting cycle of period {}", fate.period)
                           : "Undecided";
}

Plane mapPlane(const ViewerState& state) {
    return otherPlane(state.document.scene.plane);
}

View& mapView(ViewerState& state) {
    return state.planes.viewOf(mapPlane(state), state.document.scene);
}

void steerOnMap(ViewerState& state, const PlaneArea& area) {
    const ImGuiIO& io = ImGui::GetIO();
    const Complex spot = area.spotAt(io.MousePos);
    const Complex moved =
        Complex(io.MouseDelta.x, -io.MouseDelta.y) / static_cast<double>(area.spanHeight);
    if (ImGui::IsItemHovered()) {
        state.ui.mapCursor = spot;
        if (io.MouseWheel != 0) {
            state.zoomMap(spot, 0.5 * io.MouseWheel);
        }
    }
    if (!ImGui::IsItemActive()) {
        return;
    }
    const bool dragged = moved != 0.0 && !ImGui::IsItemActivated();
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) {
        mapView(state) = dragged ? mapView(state).panned(moved) : mapView(state);
    } else if (mapPlane(state) == Plane::Parameter && !io.KeyShift) {
        if (dragged || ImGui::IsItemActivated()) {
            state.placeMarker(spot);
        }
    } else if (dragged) {
        state.nudgeSeed(moved * (io.KeyShift ? 0.05 : 1));
    }
}

bool smallButton(const char* label, std::string_view help) {
    ImGui::PushStyleColor(ImGuiCol_Button, ImGui::GetStyleColorVec4(ImGuiCol_WindowBg));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, ImGui::GetStyleColorVec4(ImGuiCol_PopupBg));
    const bool clicked = ImGui::SmallButton(label);
    ImGui::PopStyleColor(2);
    Gui::nameItem(label);
    tooltip(help);
    ImGui::SameLine();
    return clicked;
}

void viewButtons(ViewerState& state) {
    const Scene& scene = state.document.scene;
    View& view = mapView(state);
    const View whole = wholeView(scene.formula, mapPlane(state));
    if (view == whole) {
        return;
    }
    if (smallButton("Whole", "Show the whole set in the map")) {
        state.motion.stopDive();
        view = whole;
        state.planes.endTwin();
    }
    const Point seed = state.motion.seedGoal(scene);
    if (!scene.showsSeeds() && view.center != seed &&
        smallButton("To seed", "Centre the map on the seed")) {
        view.center = seed;
    }
}

void mapImage(ViewerState& state, const StageReport& report, ImVec2 size,
              const std::function<void()>& buttons) {
    const ImVec2 ratio = ImGui::GetIO().DisplayFramebufferScale;
    state.ui.mapSize = {static_cast<int>(size.x * ratio.x), static_cast<int>(size.y * ratio.y)};
    const ImVec2 corner = ImGui::GetCursorPos();
    ImGui::Dummy(size);
    if (report.map) {
        Gui::fillItem(report.map);
    }
    // The first of two overlapping buttons gets the click.
    ImGui::SetCursorPos(corner);
    buttons();
    ImGui::SetCursorPos(corner);
    ImGui::InvisibleButton("map", size,
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight |
                               ImGuiButtonFlags_MouseButtonMiddle);
    Gui::nameItem("map");
    const PlaneArea area = PlaneArea::ofMap(state.ui);
    steerOnMap(state, area);
    if (mapPlane(state) == Plane::Parameter) {
        area.drawMarker(*ImGui::GetWindowDrawList(), mapView(state),
                        state.motion.seedGoal(state.document.scene));
    }
}

/// It takes the same room whatever it says, so that the map does not jump.
void caption(ViewerState& state, const StageReport& report, float width) {
    const View& view = mapView(state);
    const int lines = width < em(17) ? 4 : 3;
    ImGui::BeginChild(
        "caption",
        {width,
         static_cast<float>(lines) * ImGui::GetTextLineHeight() + ImGui::GetStyle().ItemSpacing.y},
        false,
        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav);
    const bool showsTwin = state.planes.twinned() && mapPlane(state) == Plane::Julia;
    const Complex middle = view.center.value();
    dimText(showsTwin ? "Twin, span " + spanText(view.span)
                      : fmt::format("{:.3f}{:+.3f}i, span {}", middle.real(), middle.imag(),
                                    spanText(view.span)));
    ImGui::PushTextWrapPos();
    text(seedKind(state, report));
    ImGui::PopTextWrapPos();
    ImGui::EndChild();
    tooltip("The map's middle is " + pointText(view, view.center) +
            ". What becomes of the seed's critical point decides the kind of "
            "set. On the map, drag to move the seed, scroll to zoom and right-drag to pan.");
    actionButton("Swap", state, Action::SwapPlanes);
    ImGui::SameLine();
    actionButton(state.ui.half ? "Corner" : "Beside", state, Action::SideBySide);
    ImGui::SameLine();
    actionButton("Twin", state, Action::Twin);
}

/// Dragging it moves the map's top left corner.
void resizeGrip(Layout& layout, float usualWidth) {
    const float side = ImGui::GetTextLineHeight();
    ImGui::InvisibleButton("grip", {side, side});
    Gui::nameItem("map grip");
    const ImVec2 at = ImGui::GetItemRectMin();
    const bool lit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    ImGui::GetWindowDrawList()->AddTriangleFilled(
        at, {at.x + 0.8F * side, at.y}, {at.x, at.y + 0.8F * side},
        ImGui::GetColorU32(lit ? ImGuiCol_CheckMark : ImGuiCol_TextDisabled));
    if (ImGui::IsItemActive() && !ImGui::IsItemActivated()) {
        const ImVec2 moved = ImGui::GetIO().MouseDelta;
        layout.mapScale =
            std::clamp(layout.mapScale - (moved.x + moved.y / cornerAspect) / 2 / usualWidth,
                       Layout::leastMapScale, Layout::mostMapScale);
    }
    tooltip("Drag to resize the map");
    ImGui::SameLine();
}

void mapInCorner(ViewerState& state, const StageReport& report) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float usual = std::min({em(19), screen.x * 0.25F, screen.y * 0.36F});
    if (usual < em(8)) {
        return;
    }
    Layout& layout = state.ui.layout;
    const float most =
        std::max(std::min(screen.x - em(23), (screen.y - em(12)) / cornerAspect), usual);
    layout.mapScale = ImGui::IsMouseDown(ImGuiMouseButton_Left)
                          ? std::min<double>(layout.mapScale, most / usual)
                          : layout.mapScale;
    const float width = std::floor(
        std::clamp(usual * static_cast<float>(layout.mapScale), std::min(em(11), usual), most));

    ImGui::SetNextWindowPos({screen.x - margin(), screen.y - margin()}, 0, {1, 1});
    ImGui::Begin("seed map", nullptr, floatingWindow | ImGuiWindowFlags_NoScrollWithMouse);
    mapImage(state, report, {width, std::floor(width * cornerAspect)}, [&] {
        resizeGrip(layout, usual);
        viewButtons(state);
    });
    caption(state, report, width);
    ImGui::End();
}

/// The two share what the panel leaves, if that is enough for them.
void mapBesidePicture(ViewerState& state, const StageReport& report, float panelEdge) {
    const ImGuiIO& io = ImGui::GetIO();
    const ImVec2 screen = io.DisplaySize;
    const float left = screen.x - panelEdge > em(36) ? std::floor(panelEdge + margin()) : 0;
    const float side = std::floor((screen.x - left - 1) / 2);
    const float middle = screen.x - side;
    const auto pixels = [&](float units) {
        return static_cast<int>(units * io.DisplayFramebufferScale.x);
    };
    state.ui.half = Rect{pixels(left), 0, {std::max(pixels(side), 1), state.ui.frame.height}};

    ImGui::SetNextWindowPos({middle, 0});
    ImGui::SetNextWindowSize({screen.x - middle, screen.y});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("map beside", nullptr,
                 (floatingWindow & ~ImGuiWindowFlags_AlwaysAutoResize) | ImGuiWindowFlags_NoResize |
                     ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoScrollbar |
                     ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    mapImage(state, report, {screen.x - middle, screen.y}, [&] {
        ImGui::SetCursorPos({margin(), margin()});
        viewButtons(state);
    });
    ImGui::End();

    ImGui::SetNextWindowPos({screen.x - margin(), screen.y - margin()}, 0, {1, 1});
    ImGui::Begin("map caption", nullptr, floatingWindow);
    caption(state, report, std::min(em(19), screen.x - middle - 4 * margin()));
    ImGui::End();
}

}  // namespace

void mapPanel(ViewerState& state, const StageReport& report, float panelEdge) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    if (state.ui.layout.sideBySide && screen.x > em(30) && screen.y > em(12)) {
        mapBesidePicture(state, report, panelEdge);
    } else {
        mapInCorner(state, report);
    }
}

}  // namespace juliascope
