#include "formats/catalog.hpp"
#include "render/scene_limits.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

void swatches(ViewerState& state) {
    const Palette& current = state.document.scene.style.bottom().palette;
    constexpr int columns = 4;
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const ImVec2 size((ImGui::GetContentRegionAvail().x + gap) / columns - gap, em(1.2F));
    int count = 0;
    for (const auto& [palette, safe] : builtInPalettes()) {
        if (count++ % columns != 0) {
            ImGui::SameLine();
        }
        if (gradientButton(palette.name.c_str(), palette, size, 16, palette == current)) {
            state.choosePalette(palette);
        }
        tooltip(palette.name + (safe ? ", safe for colour blindness" : "") + " (P for the next)");
    }
    actionButton("All palettes", state, Action::AllPalettes);
}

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

    std::array<float, 3> rgb{};
    std::ranges::transform(stops[stop].color, rgb.begin(), [](float level) { return level / 255; });
    if (ImGui::ColorEdit3("##stop", rgb.data(), ImGuiColorEditFlags_DisplayHex)) {
        std::ranges::transform(rgb, stops[stop].color.begin(), [](float level) {
            return static_cast<std::uint8_t>(std::lround(255 * std::clamp(level, 0.0F, 1.0F)));
        });
    }
    ImGui::SameLine();
    ImGui::BeginDisabled(stops.size() == 1);
    if (ImGui::Button("Remove")) {
        stops.erase(stops.begin() + stop);
    }
    ImGui::EndDisabled();
    ImGui::GetStateStorage()->SetInt(ImGui::GetID("selected stop"), stop);
    if (palette != before) {
        palette.name = "custom";
    }
}

void mappingControls(ViewerState& state) {
    Style& style = state.document.scene.style;
    auto mapping = static_cast<int>(style.mapping);
    choice("Mapping", mapping, mappingNames);
    tooltip(
        "How counts become colours. With entries, each count has one palette entry, as in "
        "Fractint.");
    style.mapping = static_cast<Mapping>(mapping);
    if (style.usesEntries()) {
        settingField("Log map", "logmap", state);
        settingField("Inside", "inside", state);
        settingField("Bailout", "bailout", state);
    } else if (style.mapping == Mapping::Entries) {
        dimText("Entries apply only to the smooth and bands colourings.");
    }
}

}  // namespace

void colorSection(ViewerState& state) {
    Layer& style = state.document.scene.style.bottom();
    auto coloring = static_cast<int>(style.coloring);
    choice("Colouring", coloring, coloringNames, [&](int option) {
        return needsDerivative(static_cast<Coloring>(option))
                   ? whyNotAble(state.document.scene, Ability::Derivative,
                                "It needs the derivative, so it")
                   : "";
    });
    tooltip(describeAction(Action::NextColoring));
    style.coloring = static_cast<Coloring>(coloring);
    mappingControls(state);
    swatches(state);
    ImGui::Spacing();
    gradientEditor(style.palette);
    bool fitted = style.fit > 0;
    if (ImGui::Checkbox("Fit to the view", &fitted)) {
        style.fit = fitted ? 1 : 0;
    }
    Gui::nameItem("Fit to the view");
    tooltip("Spread the palette over the counts that are in view. Density then multiplies that.");
    slider("Density", style.density, 0.1, 20, "%.2f", ImGuiSliderFlags_Logarithmic);
    tooltip("How quickly colours follow one another");
    slider("Offset", style.offset, 0, 1);
    tooltip("Where the palette starts");
    actionCheckbox("Cycle", state.motion.cyclePalette, state, Action::CyclePalette);
    ImGui::SameLine();
    actionCheckbox("Interior", style.interior == Interior::Cycle, state, Action::ShadeInterior);
    ImGui::SameLine();
    actionCheckbox("Boundary", state.document.scene.boundary, state, Action::Boundary);
}

}  // namespace juliascope
