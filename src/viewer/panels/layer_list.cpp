#include <imgui.h>
#include <imgui_stdlib.h>

#include <fmt/format.h>

#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "formats/settings/settings.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

void addLayer(ViewerState& state, const Layer& layer) {
    state.ui.layer = state.document.scene().style.layers.size();
    state.edit([&](Scene& scene) { scene.style.layers.push_back(layer); });
}

void addLayerButton(ViewerState& state, float width) {
    const Scene& scene = state.document.scene();
    const bool isFull = scene.style.layers.size() == maxLayers;
    ImGui::BeginDisabled(isFull);
    if (plainButton("Add a layer", width)) {
        ImGui::OpenPopup("layers to add");
    }
    ImGui::EndDisabled();
    tooltip(isFull ? fmt::format("A scene has at most {} layers.", maxLayers)
                   : "Lay light, lines or another colouring over the picture");
    if (!ImGui::BeginPopup("layers to add")) {
        return;
    }
    for (const Look& ready : readyLayers()) {
        if (labelledItem(ready.name)) {
            Layer layer = ready.layers.front();
            layer.name = ready.name;
            addLayer(state, layer);
        }
    }
    ImGui::Separator();
    if (labelledItem("A copy of this layer")) {
        addLayer(state, state.layer());
    }
    ImGui::EndPopup();
}

void layerRow(Layer& layer, std::size_t index, std::size_t& chosen) {
    const std::string number = std::to_string(index + 1);
    ImGui::PushID(number.c_str());
    checkbox("", layer.shown);
    Gui::nameItem(fmt::format("layer {} shown", number));
    tooltip("Show this layer");
    ImGui::SameLine(0, 0);
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size(ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight());
    if (ImGui::Selectable("##row", index == chosen, 0, size)) {
        chosen = index;
    }
    Gui::nameItem("layer " + number);
    const float padding = ImGui::GetStyle().FramePadding.y;
    drawGradient(layer.palette, {corner.x + padding, corner.y + padding},
                 {em(3), size.y - 2 * padding}, 24);
    const std::string how = fmt::format(
        "{} {:.0f}%", index == 0 ? "" : blendNames.at(static_cast<std::size_t>(layer.blend)),
        100 * layer.opacity);
    const std::string name =
        shortened(layer.name.empty() ? coloringNames.at(static_cast<std::size_t>(layer.coloring))
                                     : layer.name,
                  size.x - em(4.4F) - widthOf(how));
    ImDrawList& shapes = *ImGui::GetWindowDrawList();
    shapes.AddText({std::floor(corner.x + em(3.8F)), corner.y + padding},
                   ImGui::GetColorU32(layer.shown ? plainColor() : dimColor()), name.c_str());
    shapes.AddText({std::floor(corner.x + size.x - widthOf(how) - padding), corner.y + padding},
                   ImGui::GetColorU32(dimColor()), how.c_str());
    ImGui::PopID();
}

void stackButtons(std::vector<Layer>& layers, std::size_t& index) {
    const float quarter = sharedWidth(4);
    for (const auto& [label, other] : {std::pair{"Raise", index + 1}, {"Lower", index - 1}}) {
        ImGui::BeginDisabled(other >= layers.size());
        if (plainButton(label, quarter)) {
            std::swap(layers[index], layers[other]);
            index = other;
        }
        ImGui::EndDisabled();
        ImGui::SameLine();
    }
    if (plainButton("Remove layer", sharedWidth(1))) {
        layers.erase(layers.begin() + static_cast<std::ptrdiff_t>(index));
        index = std::min(index, layers.size() - 1);
    }
}

void nameField(Layer& layer) {
    std::string name = layer.name;
    ImGui::InputTextWithHint(rowLabel("Name").c_str(), "Of this layer", &name);
    Gui::nameItem("layer name");
    std::ranges::find(layerSettings(), "name", &LayerSetting::name)->tryApply(layer, trimmed(name));
}

void stackControls(std::vector<Layer>& layers, std::size_t& chosen) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {ImGui::GetStyle().ItemSpacing.x, 0});
    for (std::size_t index = layers.size(); index-- > 0;) {
        layerRow(layers[index], index, chosen);
    }
    ImGui::PopStyleVar();
    ImGui::Spacing();
    ImGui::BeginDisabled(layers.size() == 1);
    stackButtons(layers, chosen);
    ImGui::EndDisabled();

    Layer& layer = layers[chosen];
    nameField(layer);
    ImGui::BeginDisabled(chosen == 0);
    enumChoice("Blend", layer.blend, blendNames);
    ImGui::EndDisabled();
    tooltip(
        "How this layer mixes with those below it. A mask is not painted: the layer above it shows "
        "where the mask is light.");
    if (layer.blend == Blend::Mask && chosen + 1 == layers.size()) {
        dimText("A mask needs a layer above it.");
    }
    slider("Opacity", layer.opacity, 0, 1);
}

}  // namespace

void layerList(ViewerState& state) {
    addLayerButton(state, sharedWidth(1));
    const Style& style = state.document.scene().style;
    if (state.layer().shown && state.layer().opacity == 1 && style.layers.size() == 1) {
        return;
    }
    state.edit([&](Scene& scene) { stackControls(scene.style.layers, state.ui.layer); });
}

}  // namespace juliascope
