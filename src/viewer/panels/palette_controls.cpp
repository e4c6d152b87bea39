#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

/// A handle under the bar for each stop. Returns the one being edited.
int stopHandles(std::vector<ColorStop>& stops, int selected, float left, float width) {
    const float top = ImGui::GetCursorScreenPos().y;
    const float side = em(0.8F);
    for (int index = 0; index < std::ssize(stops); ++index) {
        ColorStop& stop = stops[index];
        const ImVec2 middle(left + width * static_cast<float>(stop.position), top + side / 2);
        ImGui::SetCursorScreenPos({middle.x - side / 2, top});
        ImGui::PushID(index);
        ImGui::InvisibleButton("stop", {side, side});
        ImGui::PopID();
        selected = ImGui::IsItemActive() ? index : selected;
        if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) {
            stop.position = std::clamp<double>(
                (ImGui::GetMousePos().x - left) / width, index > 0 ? stops[index - 1].position : 0,
                index + 1 < std::ssize(stops) ? stops[index + 1].position : 1);
        }
        ImDrawList& shapes = *ImGui::GetWindowDrawList();
        shapes.AddCircleFilled(middle, side / 2, packed(stop.color));
        shapes.AddCircle(middle, side / 2,
                         index == selected ? IM_COL32_WHITE : IM_COL32(150, 150, 160, 255), 0,
                         em(index == selected ? 0.15F : 0.07F));
    }
    return selected;
}

void gradientEditor(Palette& palette) {
    const Palette before = palette;
    std::vector<ColorStop>& stops = palette.stops;
    const int selected = ImGui::GetStateStorage()->GetInt(ImGui::GetID("selected stop"));
    int stop = std::min(selected, static_cast<int>(stops.size()) - 1);
    const float left = ImGui::GetCursorScreenPos().x;
    const float width = ImGui::GetContentRegionAvail().x;
    if (gradientButton("gradient", palette, {width, em(1.6F)}, 96) &&
        stops.size() < Palette::maxStops) {
        const double position = std::clamp((ImGui::GetMousePos().x - left) / width, 0.0F, 1.0F);
        const auto place = std::ranges::upper_bound(stops, position, {}, &ColorStop::position);
        stop = static_cast<int>(place - stops.begin());
        stops.insert(place, {position, toColor(palette.at(position))});
    }
    tooltip("Click to add a colour. Drag the dots to move them. Colours blend in OKLab.");
    stop = stopHandles(stops, stop, left, width);

    const float third = sharedWidth(3);
    ImGui::SetNextItemWidth(2 * third + ImGui::GetStyle().ItemSpacing.x);
    colorField("##stop", stops[stop].color);
    ImGui::SameLine();
    ImGui::BeginDisabled(stops.size() == 1);
    if (plainButton("Remove", third)) {
        stops.erase(stops.begin() + stop);
    }
    ImGui::EndDisabled();
    ImGui::GetStateStorage()->SetInt(ImGui::GetID("selected stop"), stop);
    if (palette != before) {
        palette.name = "custom";
    }
}

/// It counts from the palette that it found, so that a turn there and back loses nothing.
void hueSlider(Palette& palette, std::optional<HueShift>& latest) {
    HueShift& shift =
        latest && latest->shifted == palette ? *latest : latest.emplace(HueShift{palette, palette});
    const double before = shift.degrees;
    slider("Hue", shift.degrees, -180, 180, "%.0f");
    tooltip("Turn the hues of the palette, in degrees");
    if (shift.degrees != before) {
        palette = shift.shifted = shift.plain.withHueShift(shift.degrees);
    }
}

}  // namespace

void paletteControls(ViewerState& state) {
    state.editLayer([](Layer& layer) { gradientEditor(layer.palette); });
    state.editLayer([&](Layer& layer) { hueSlider(layer.palette, state.ui.hueShift); });
    const float half = sharedWidth(2);
    commandButton(state, Action::ReversePalette, half);
    ImGui::SameLine();
    commandButton(state, Action::NewPalette, half);
}

}  // namespace juliascope
