#include <fmt/format.h>

#include <algorithm>

#include "numbers/big.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/plane_area.hpp"

namespace juliascope {
namespace {

/// With Shift it moves on the scale of its own size, which suits a parameter that is tiny.
Point draggedValue(const Point& value, const View& view, const PlaneArea& area) {
    const ImGuiIO& io = ImGui::GetIO();
    Complex spots =
        Complex(io.MouseDelta.x, -io.MouseDelta.y) / static_cast<double>(area.spanHeight);
    if (io.KeyShift) {
        const double inSpans = std::exp2(FloatExp(value.value()).log2() - view.span.log2());
        spots *= std::clamp(4 * inSpans, 1e-6, 0.05);
    }
    const FloatExp way = view.offsetAt(spots);
    const int places = 2 - static_cast<int>(std::floor(way.log2() * std::log10(2.0)));
    const Point next = shifted(value, way, std::max(places, 0));
    return std::abs(next.value()) <= maxParameter ? next : value;
}

float handleRadius() {
    return std::floor(em(0.62F));
}

/// One that is out of view waits at the edge of the picture or of the map, and it makes way for
/// those that have a place.
ImVec2 placeOfHandle(const Point& value, const View& view, const PlaneArea& area,
                     const std::optional<Box>& map, std::span<const ImVec2> taken) {
    const float room = 2 * handleRadius();
    const ImVec2 place = area.placeOf(view.nearbySpot(difference(value, view.center)));
    const auto within = [&](float at, float least, float length) {
        return std::floor(std::max(std::min(at, least + length - room), least + room));
    };
    ImVec2 middle(within(place.x, area.least.x, area.size.x),
                  within(place.y, area.least.y, area.size.y));
    if (map) {
        const ImVec2 clear(map->least.x - room, map->least.y - room);
        if (middle.x > clear.x && middle.y > clear.y) {
            const bool leftIsNearer = middle.x - clear.x < middle.y - clear.y;
            middle = leftIsNearer ? ImVec2(clear.x, middle.y) : ImVec2(middle.x, clear.y);
        }
    }
    const float aside = middle.y < area.least.y + area.size.y / 2 ? room + 2 : -room - 2;
    while (std::ranges::any_of(taken, [&](ImVec2 other) {
        return std::hypot(other.x - middle.x, other.y - middle.y) < room;
    })) {
        middle.y += aside;
    }
    return middle;
}

/// A long name stands beside its handle, on a dark ground: on the right, if it fits before `end`.
void labelHandle(const std::string& name, ImVec2 middle, float end) {
    ImDrawList& shapes = *ImGui::GetBackgroundDrawList();
    const float width = widthOf(name);
    ImVec2 corner(std::round(middle.x - width / 2), std::round(middle.y - em(0.56F)));
    if (width > 1.6F * handleRadius()) {
        const float away = std::round(1.4F * handleRadius() + width / 2);
        corner.x += corner.x + away + width < end ? away : -away;
        shapes.AddRectFilled({corner.x - 2, corner.y}, {corner.x + width + 2, corner.y + em(1.2F)},
                             IM_COL32(0, 0, 0, 150), em(0.2F));
    }
    shapes.AddText(corner, IM_COL32_WHITE, name.c_str());
}

/// In a window of its own, so that a drag on it is no drag on the picture. True if it was moved.
bool parameterHandle(const std::string& name, Point& value, ImVec2 middle, const View& view,
                     const PlaneArea& area) {
    const float radius = handleRadius();
    const ImVec2 size(2 * radius, 2 * radius);
    ImGui::SetNextWindowPos({middle.x - radius, middle.y - radius});
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowMinSize, size);
    ImGui::Begin(fmt::format("handle {}", name).c_str(), nullptr,
                 fixedWindow | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoBringToFrontOnFocus);
    ImGui::PopStyleVar(2);
    ImGui::InvisibleButton("handle", size);
    Gui::nameItem(name + " handle");
    const bool isLit = ImGui::IsItemHovered() || ImGui::IsItemActive();
    const ImVec2 delta = ImGui::GetIO().MouseDelta;
    const bool moved =
        ImGui::IsItemActive() && !ImGui::IsItemActivated() && (delta.x != 0 || delta.y != 0);
    if (!ImGui::IsItemActive()) {
        tooltip(fmt::format("The parameter {}. Drag to change it; with Shift, finely.", name));
    }
    ImGui::End();

    ImDrawList& shapes = *ImGui::GetBackgroundDrawList();
    shapes.AddCircleFilled(middle, radius, IM_COL32(0, 0, 0, isLit ? 230 : 150));
    shapes.AddCircle(middle, radius, isLit ? ImGui::GetColorU32(accentColor()) : IM_COL32_WHITE, 0,
                     em(0.09F));
    value = moved ? draggedValue(value, view, area) : value;
    return moved;
}

}  // namespace

void parameterHandles(ViewerState& state, const std::optional<Box>& map) {
    const View view = state.document.scene().view;
    const Formula formula = state.document.scene().formula;
    const bool showsJuliaForm =
        formula.isFractints() && formula.usesSeed() && !state.document.scene().isParameterPlane();
    ParameterValues values = state.document.formulas.parametersOf(state.document.scene());
    bool moved = false;
    const PlaneArea area = PlaneArea::ofPicture(state.ui);
    std::vector<ImVec2> places;
    for (auto& [name, value] : values) {
        if (showsJuliaForm && formula.definition()->onlyStartsFrom(name)) {
            continue;
        }
        places.push_back(placeOfHandle(value, view, area, map, places));
        const ImVec2 middle = places.back();
        moved = parameterHandle(name, value, middle, view, area) || moved;
        const bool isBesideMap = map && middle.y > map->least.y - handleRadius();
        labelHandle(name, middle, isBesideMap ? map->least.x : area.least.x + area.size.x);
    }
    if (moved) {
        state.edit([&](Scene& scene) { scene.parameters = values; });
    }
}

}  // namespace juliascope
