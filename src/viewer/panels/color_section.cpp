#include <fmt/format.h>

#include "scene/color_fit.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

constexpr std::array<std::string_view, coloringNames.size()> coloringHelp{
    "How long each point takes to escape, without steps",
    "How long each point takes to escape, as a band for each step",
    "The set itself, as thin lines",
    "The escape time as a landscape, lit from the side",
    "Stripes, from the directions that an orbit passes through",
    "How near an orbit comes to a shape",
    "Cells, by the side of the real axis on which an orbit escapes",
    "Lines of equal escape time"};

void widthSlider(Layer& layer) {
    slider("Line width", layer.lineWidth, 0.05, 20, "%.2f", ImGuiSliderFlags_Logarithmic);
}

void trapControls(Layer& layer) {
    OrbitTrap& trap = layer.trap;
    // Orbits leave the surroundings of 0 long before they escape, and a trap has forgotten by then.
    if (enumChoice("Shape", trap.shape, trapShapeNames) && trap.shape == TrapShape::Point &&
        trap.place == 0.0) {
        trap.place = 1;
    }
    double right = trap.place.real();
    double up = trap.place.imag();
    slider("Across", right, -2, 2);
    slider("Up", up, -2, 2);
    trap.place = {right, up};
    if (trap.hasSize()) {
        slider("Radius", trap.size, 0, 2);
    }
    widthSlider(layer);
    slider("Sharpness", layer.sharpness, 0, 1);
    tooltip("From a haze to clear lines");
}

void coloringControls(Layer& layer) {
    enumChoice("Colouring", layer.coloring, coloringNames);
    tooltip(fmt::format("{}. L takes the next colouring.",
                        coloringHelp.at(static_cast<std::size_t>(layer.coloring))));
    switch (layer.coloring) {
        case Coloring::Contours:
        case Coloring::Distance: return widthSlider(layer);
        case Coloring::Relief:
            slider("Light", layer.lamp.angle, 0, 360, "%.0f");
            tooltip("Where it comes from, in degrees anticlockwise from the right");
            slider("Height", layer.lamp.height, 0, 90, "%.0f");
            tooltip("Of the light, in degrees. A low one casts deeper shade.");
            slider("Depth", layer.depth, 0, 4);
            tooltip("How steep the slopes are");
            slider("Gloss", layer.gloss, 0, 1);
            return tooltip("How bright the highlights are");
        case Coloring::Stripes: return countSlider("Frequency", layer.stripes, 1, maxStripes);
        case Coloring::Trap: return trapControls(layer);
        default: return;
    }
}

void scaleControls(Layer& layer, const View& view) {
    slider("Density", layer.density, 0.1, 20, "%.2f", ImGuiSliderFlags_Logarithmic);
    tooltip("How quickly colours follow one another");
    slider("Offset", layer.offset, 0, 1);
    tooltip("Where the palette starts");
    ImGui::BeginDisabled(layer.fit == 0);
    const double before = layer.rank.value_or(automaticRank(view.span.log2()));
    double rank = before;
    slider("By rank", rank, 0, 1);
    layer.rank = rank != before ? rank : layer.rank;
    ImGui::EndDisabled();
    tooltip("Give each colour an equal share of the picture. That brings out dense areas.");
    if (bool fitted = layer.fit > 0; checkbox("Fit to the view", fitted)) {
        layer.fit = fitted ? 1 : 0;
    }
    tooltip("Spread the palette over the counts that are in view. Density then multiplies that.");
}

void interiorControls(Layer& layer, const Scene& scene) {
    if (scene.formula.isUsersFile() || scene.formula.definition()->showsBasins()) {
        checkbox("A colour for each basin", layer.basins);
        tooltip("If not, orbits that come to rest are coloured like those that escape");
    }
    enumChoice("Interior", layer.interior, interiorNames);
    tooltip(
        "Where nothing escapes: the layer's own colouring, shades of the cycle, one colour, or the "
        "layers below (I)");
    const bool isRich = layer.interior == Interior::Rich && !scene.isParameterPlane();
    if (!isRich && layer.interior != Interior::Clear && !scene.style.usesEntries()) {
        colorField(rowLabel("Its colour").c_str(), layer.interiorColor);
    }
}

void entryControls(ViewerState& state) {
    heading("Colour by entries");
    state.edit([](Scene& scene) {
        const auto ruleChoice = [](const char* label, auto& colors,
                                   std::span<const std::string_view> names) {
            enumChoice(label, colors.rule, names);
            ImGui::PushID(label);
            if (colors.rule == decltype(colors.rule)::Entry) {
                countSlider("Its entry", colors.entry, 0, paletteEntries - 1);
            } else {
                colors.entry = 0;
            }
            ImGui::PopID();
        };
        ruleChoice("Inside", scene.style.entries.inside, insideRuleNames);
        ruleChoice("Outside", scene.style.entries.outside, outsideRuleNames);
    });
    for (const auto& [label, setting] : {std::pair{"Log map", "logmap"},
                                         {"Ranges", "ranges"},
                                         {"Decomp", "decomp"},
                                         {"Potential", "potential"},
                                         {"Biomorph", "biomorph"},
                                         {"Proximity", "proximity"}}) {
        settingField(label, setting, state);
    }
    // A formula of Fractint's has its own test.
    if (const Scene& scene = state.document.scene();
        !scene.formula.isFractints() || scene.style.entries.biomorph) {
        settingField("Bailout", "bailout", state);
    }
    heading("Layers");
}

void mappingControls(ViewerState& state) {
    state.edit([](Scene& scene) { enumChoice("Mapping", scene.style.mapping, mappingNames); });
    const Style& style = state.document.scene().style;
    tooltip(
        "How counts become colours. With entries, each count has one palette entry, as in "
        "Fractint.");
    if (style.usesEntries()) {
        dimText("Their rules are at the top of this tab.");
    } else if (style.mapping == Mapping::Entries) {
        dimText("Entries apply only to the smooth and bands colourings.");
    }
}

void gradeControls(Scene& scene) {
    slider("Brightness", scene.grade.brightness, -1, 1);
    slider("Contrast", scene.grade.contrast, -1, 1);
    slider("Saturation", scene.grade.saturation, -1, 1);
}

}  // namespace

void colorSection(ViewerState& state) {
    if (state.document.scene().style.usesEntries()) {
        entryControls(state);
    }
    layerList(state);
    state.editLayer(coloringControls);
    state.editLayer([&](Layer& layer) { scaleControls(layer, state.document.scene().view); });
    ImGui::SameLine();
    commandCheckbox(state, Action::CyclePalette);
    paletteControls(state);
    state.editLayer([&](Layer& layer) { interiorControls(layer, state.document.scene()); });
    heading("The whole picture");
    state.edit(gradeControls);
    mappingControls(state);
    commandCheckbox(state, Action::Boundary);
    if (!state.document.film()->keyframes.empty()) {
        commandButton(state, Action::RestyleFilm, sharedWidth(1));
    }
}

}  // namespace juliascope
