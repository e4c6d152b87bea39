#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "base/text.hpp"
#include "formats/catalog.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

void keepRow(Palettes& palettes, Palette& current, Notices& notices) {
    ImGui::SetNextItemWidth(-em(7.5F));
    const bool entered = ImGui::InputTextWithHint("##name", "Name", &palettes.nextName,
                                                  ImGuiInputTextFlags_EnterReturnsTrue);
    Gui::nameItem("palette name");
    ImGui::SameLine();
    if (ImGui::Button("Keep this one", {-1, 0}) || entered) {
        const std::string wanted = std::exchange(palettes.nextName, {});
        if (!wanted.empty() || std::ranges::count(palettes.library().all(), current) == 0) {
            current.name = palettes.library().freeName(wanted.empty() ? current.name : wanted);
            palettes.edit([kept = current](PaletteLibrary& library) { library.keep(kept); },
                          notices);
        }
    }
    Gui::nameItem("Keep this one");
    tooltip("Add the picture's palette to yours");
}

/// For the one of the user's that the picture has.
void chosenRow(Palettes& palettes, Palette& current, Notices& notices) {
    const std::string name = current.name;
    const auto button = [](const char* label, std::string_view help) {
        const bool clicked = ImGui::Button(label);
        Gui::nameItem(label);
        tooltip(help);
        ImGui::SameLine();
        return clicked;
    };
    ImGui::BeginDisabled(std::ranges::count(palettes.library().all(), current) == 0);
    if (button("Up", "Move the chosen palette up among yours")) {
        palettes.edit([name](PaletteLibrary& library) { library.move(name, -1); }, notices);
    }
    if (button("Down", "Move it down")) {
        palettes.edit([name](PaletteLibrary& library) { library.move(name, 1); }, notices);
    }
    if (button("Rename", "Give it the name that is typed above") &&
        !trimmed(palettes.nextName).empty()) {
        current.name = palettes.library().freeName(std::exchange(palettes.nextName, {}));
        palettes.edit([name, wanted = current.name](
                          PaletteLibrary& library) { library.rename(name, wanted); },
                      notices);
    }
    if (button("Delete", "Take it out of your palettes. Undo brings it back to the picture.")) {
        current = palettes.after(current, -1, true);
        palettes.edit([name](PaletteLibrary& library) { library.remove(name); }, notices);
    }
    ImGui::EndDisabled();
    ImGui::NewLine();
}

bool isColorBlindSafe(const Palette& palette) {
    return std::ranges::any_of(builtInPalettes(), [&](const BuiltInPalette& entry) {
        return entry.colorBlindSafe && entry.palette == palette;
    });
}

/// Only the rows in sight are drawn, since a file may have thousands.
void swatchList(ViewerState& state, const std::string& title,
                const std::vector<Palette>& palettes) {
    const std::string filter = lowercase(trimmed(state.ui.palettes.filter));
    std::vector<const Palette*> listed;
    for (const Palette& palette : palettes) {
        if (lowercase(palette.name).find(filter) != std::string::npos) {
            listed.push_back(&palette);
        }
    }
    dimText(fmt::format("{} ({})", title, listed.size()));
    std::optional<Palette> clicked;
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(listed.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const Palette& palette = *listed[row];
            const bool chosen = palette == state.layer().palette;
            ImGui::PushID(&palette);
            const ImVec2 size(0.6F * ImGui::GetContentRegionAvail().x, ImGui::GetTextLineHeight());
            const bool onSwatch = gradientButton("swatch", palette, size, 64, chosen);
            ImGui::SameLine();
            if (labelledItem(palette.name, chosen) || onSwatch) {
                clicked = palette;
            }
            if (isColorBlindSafe(palette)) {
                tooltip("Safe for the common kinds of colour blindness");
            }
            ImGui::PopID();
        }
    }
    if (clicked) {
        state.choosePalette(*clicked);
    }
}

}  // namespace

void paletteBrowser(ViewerState& state) {
    Palettes& palettes = state.ui.palettes;
    state.editLayer([&](Layer& layer) {
        keepRow(palettes, layer.palette, state.notices);
        chosenRow(palettes, layer.palette, state.notices);
    });
    if (!palettes.problem().empty()) {
        problemText(palettes.problem());
    }
    if (enumChoice("Harmony", state.ui.harmony, harmonyNames)) {
        perform(state, Action::NewPalette);
    }
    tooltip("How the hues of a generated palette lie on the colour wheel");
    commandButton(state, Action::NewPalette, sharedWidth(3));
    ImGui::SameLine();
    commandButton(state, Action::PhotoPalette, sharedWidth(1));
    ImGui::SetNextItemWidth(-1);
    ImGui::InputTextWithHint("##filter", "Find by name", &palettes.filter);
    Gui::nameItem("palette filter");
    swatchList(state, "Yours", palettes.library().all());
    if (!palettes.ofFile.empty()) {
        swatchList(state, palettes.fileName, palettes.ofFile);
    }
    std::vector<Palette> builtIn;
    std::ranges::transform(builtInPalettes(), std::back_inserter(builtIn),
                           &BuiltInPalette::palette);
    swatchList(state, "Built in", builtIn);
    dimText(
        "Drop a file of gradients here to browse it, or a scene or a photograph to take its "
        "palette.");
}

}  // namespace juliascope
