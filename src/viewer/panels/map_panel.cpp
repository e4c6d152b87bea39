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
    if (!state.document.scene().hasOtherPlane()) {
        return state.document.scene().formula.isFractints() ? "Drag its parameters instead."
                                                            : "To get a map of seeds, add + c.";
    }
    if (state.document.scene().formula.has(Ability::Quadratic)) {
        return state.ui.verdict ? state.ui.verdict->caption() : "Following the orbit of 0\u2026";
    }
    const TracedOrbit fate = report.criticalOrbit.value_or(TracedOrbit());
    if (fate.escapeCount) {
        return fmt::format("Escapes at step {}", *fate.escapeCount);
    }
    return fate.period > 0 ? fmt::format("Attracting cycle of period {}", fate.period)
                           : "Undecided";
}

Plane mapPlane(const ViewerState& state) {
    return otherPlane(state.document.scene().plane);
}

const View& mapView(const ViewerState& state) {
    return state.planes.viewOf(mapPlane(state), state.document.scene());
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
        if (dragged) {
            state.editView(mapPlane(state), [&](View& view) { view = view.panned(moved); });
        }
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
    const Scene& scene = state.document.scene();
    const View& view = mapView(state);
    const View whole = wholeView(scene.formula, mapPlane(state));
    if (view == whole) {
        return;
    }
    if (smallButton("Whole", "Show the whole set in the map")) {
        state.motion.stopDive();
        state.editView(mapPlane(state), [&](View& map) { map = whole; });
        state.planes.endTwin();
    }
    const Point seed = state.motion.seedGoal(scene);
    if (!scene.isParameterPlane() && view.center != seed &&
        smallButton("To seed", "Centre the map on the seed")) {
        state.editView(mapPlane(state), [&](View& map) { map.center = seed; });
    }
}

void mapImage(ViewerState& state, const StageReport& report, ImVec2 size,
              const std::function<void()>& buttons) {
    if (!state.document.scene().hasOtherPlane()) {
        return ImGui::Dummy(size);
    }
    const ImVec2 ratio = ImGui::GetIO().DisplayFramebufferScale;
    state.ui.mapSize = {static_cast<int>(size.x * ratio.x), static_cast<int>(size.y * ratio.y)};
    const ImVec2 corner = ImGui::GetCursorPos();
    ImGui::Dummy(size);
    if (report.map) {
        Gui::fillItem(report.map);
    } else {
        ImGui::SetCursorPos({corner.x, corner.y + size.y - ImGui::GetTextLineHeight()});
        ImGui::TextDisabled("Preparing the map\u2026");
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
        for (const std::vector<Complex>& path : state.films.seedPaths()) {
            area.drawPath(*ImGui::GetWindowDrawList(), mapView(state), path);
        }
        area.drawMarker(*ImGui::GetWindowDrawList(), mapView(state),
                        state.motion.seedGoal(state.document.scene()));
    }
}

std::string mapTitle(const ViewerState& state) {
    if (!state.document.scene().formula.usesSeed()) {
        return "This formula has no seed c";
    }
    if (mapPlane(state) == Plane::Julia) {
        return state.planes.twinned() ? "The Julia set of this place" : "The marker's Julia set";
    }
    return state.document.scene().formula.has(Ability::Quadratic) ? "Mandelbrot set: all seeds"
                                                                  : "The map of all seeds";
}

bool isNarrow(float width) {
    return width < em(16);
}

std::string briefKind(const std::string& kind) {
    return replaced(kind.substr(0, kind.find(",\n")), "Attracting cycle", "Cycle");
}

float captionTextHeight(float width) {
    return (isNarrow(width) ? 2.0F : 3.0F) * ImGui::GetTextLineHeight() +
           ImGui::GetStyle().ItemSpacing.y;
}

/// It takes the same room whatever it says, so that the map does not jump.
void caption(ViewerState& state, const StageReport& report, float width) {
    const View& view = mapView(state);
    ImGui::BeginChild(
        "caption", {width, captionTextHeight(width)}, false,
        ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoNav);
    const std::string kind = seedKind(state, report);
    text(mapTitle(state));
    paragraph(isNarrow(width) ? briefKind(kind) : kind, dimColor(),
              isNarrow(width) ? FLT_MAX : width);
    ImGui::EndChild();
    tooltip(
        fmt::format("{}\nWhat becomes of the seed's critical point decides the kind of set. The "
                    "map's middle is {}, and its span {}. On the map, drag to move the seed, "
                    "scroll to zoom and right-drag to pan.",
                    state.ui.verdict ? state.ui.verdict->text() : kind,
                    pointText(view, view.center), spanText(view.span)));
    const float gap = std::floor(em(0.3F));
    const float half = std::floor((width - gap) / 2);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
    if (state.document.scene().isParameterPlane()) {
        commandButton(state, state.planes.twinned() ? Action::Twin : Action::SwapPlanes, half,
                      "Open it");
    } else {
        commandButton(state, Action::SwapPlanes, half, "Explore it");
    }
    ImGui::SameLine(0, gap);
    commandButton(state, Action::SideBySide, half,
                  state.ui.mapIsBeside() ? "Make it small" : nullptr);
    ImGui::PopStyleVar();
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

}  // namespace

std::optional<Box> mapInCorner(ViewerState& state, const StageReport& report, const Box& room) {
    // It leaves room for cards beside it, and for its caption.
    const float padding = std::floor(em(0.5F));
    const float least = em(10);
    const float most = std::min(room.width() - em(18), (room.height() - em(9)) / cornerAspect);
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    if (!state.document.scene().hasOtherPlane() || most < least || screen.x < em(32) ||
        screen.y < em(22)) {
        return std::nullopt;
    }
    const float usual =
        std::clamp(std::min(room.width() * 0.26F, room.height() * 0.3F), least, em(17));
    Layout& layout = state.ui.layout;
    layout.mapScale = ImGui::IsMouseDown(ImGuiMouseButton_Left)
                          ? std::min<double>(layout.mapScale, std::max(most / usual, 1.0F))
                          : layout.mapScale;
    const float width =
        std::floor(std::clamp(usual * static_cast<float>(layout.mapScale), least, most));

    ImGui::SetNextWindowPos(room.most, 0, {1, 1});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {padding, padding});
    ImGui::Begin("seed map", nullptr, floatingWindow | ImGuiWindowFlags_NoScrollWithMouse);
    ImGui::PopStyleVar();
    Gui::nameWindow("seed map");
    mapImage(state, report, {width, std::floor(width * cornerAspect)}, [&] {
        resizeGrip(layout, usual);
        viewButtons(state);
    });
    caption(state, report, width);
    const Box taken{{room.most.x - width - 2 * padding, ImGui::GetWindowPos().y}, room.most};
    ImGui::End();
    return taken;
}

void mapUnderPanel(ViewerState& state, const StageReport& report, const Box& box) {
    Gui::clearBehind(box.least, box.most, ImGui::GetStyleColorVec4(ImGuiCol_WindowBg));
    beginDocked("seed map", box,
                ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoScrollbar |
                    ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float below =
        captionTextHeight(room.x) + ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().ItemSpacing.y;
    mapImage(state, report, {room.x, std::max(std::floor(room.y - below), 1.0F)},
             [&] { viewButtons(state); });
    caption(state, report, room.x);
    ImGui::End();
}

void mapBesidePicture(ViewerState& state, const StageReport& report, const Box& box) {
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    beginDocked("map beside", box,
                ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoScrollbar |
                    ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar();
    mapImage(state, report, {box.width(), box.height()}, [&] {
        ImGui::SetCursorPos({margin(), margin()});
        viewButtons(state);
    });
    ImGui::End();
}

void mapCaption(ViewerState& state, const StageReport& report, const Box& room) {
    ImGui::SetNextWindowPos(room.most, 0, {1, 1});
    ImGui::Begin("map caption", nullptr, floatingWindow);
    Gui::nameWindow("map caption");
    caption(state, report, std::min(em(17), room.width() - 2 * ImGui::GetStyle().WindowPadding.x));
    ImGui::End();
}

}  // namespace juliascope
