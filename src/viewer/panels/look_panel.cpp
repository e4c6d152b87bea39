#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "base/errors.hpp"
#include "formats/catalog.hpp"
#include "render/scene_limits.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/thumbnail_grid.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

/// Less what the scene's formula cannot draw.
Scene wearing(Scene scene, const Style& style) {
    scene.style = style;
    fitToFormula(scene);
    return scene;
}

void editLooks(ViewerState& state, const Looks::Edit& change) {
    try {
        state.ui.looks.edit(change);
    } catch (const InputError& error) {
        state.notices.warn(error.what());
    }
}

void keepLookRow(ViewerState& state) {
    Looks& looks = state.ui.looks;
    ImGui::SetNextItemWidth(-em(7.5F));
    const bool entered = ImGui::InputTextWithHint("##name", "Name", &looks.nextName,
                                                  ImGuiInputTextFlags_EnterReturnsTrue);
    Gui::nameItem("look name");
    ImGui::SameLine();
    if (plainButton("Keep this look", -1) || entered) {
        const Look look{looks.library().freeName(std::exchange(looks.nextName, {})),
                        state.document.scene.style.layers};
        editLooks(state, [look](LookLibrary& library) { library.keep(look); });
    }
    tooltip("Add the picture's layers to your looks");
}

/// Previews of a scene that moves would never be done.
void chooseSubject(ViewerState& state) {
    Looks& looks = state.ui.looks;
    const Scene& scene = state.document.scene;
    const bool moves = state.motion.active() || state.films.active() || ImGui::IsAnyMouseDown();
    if (!moves || ImGui::IsWindowAppearing()) {
        looks.subject = scene;
    }
    const auto isWorn = [&](const Look& look) { return wearing(scene, look.style()) == scene; };
    if (!moves && std::ranges::none_of(builtInLooks(), isWorn) &&
        std::ranges::none_of(looks.library().all(), isWorn)) {
        looks.own = scene.style;
    }
}

void lookTile(ViewerState& state, const StageReport& report, ThumbnailGrid& grid,
              const std::string& name, const Style& style) {
    Scene& scene = state.document.scene;
    const Scene preview = wearing(state.ui.looks.subject, style);
    if (grid.tile(name, report.thumbnail(preview), preview.style == scene.style)) {
        scene.style = style;
        state.ui.layer = 0;
    }
    if (ImGui::IsItemVisible()) {
        state.ui.previews.push_back(preview);
    }
}

void usersLooks(ViewerState& state, const StageReport& report, ThumbnailGrid& grid) {
    const Looks& looks = state.ui.looks;
    if (looks.own) {
        lookTile(state, report, grid, "as you had it", Style(*looks.own));
    }
    std::optional<std::string> unwanted;
    for (const Look& look : looks.library().all()) {
        lookTile(state, report, grid, look.name, look.style());
        tooltip("Right-click to delete it.");
        ImGui::PushID(&look);
        if (ImGui::BeginPopupContextItem("menu")) {
            unwanted = labelledItem("Delete this look") ? std::optional(look.name) : unwanted;
            ImGui::EndPopup();
        }
        ImGui::PopID();
    }
    if (unwanted) {
        editLooks(state, [name = *unwanted](LookLibrary& library) { library.remove(name); });
    }
}

}  // namespace

void lookPanel(ViewerState& state, const StageReport& report, const Box& box) {
    beginDocked("Looks", box, 0, &state.ui.looks.shown);
    chooseSubject(state);
    keepLookRow(state);
    ThumbnailGrid grid(em(7));
    usersLooks(state, report, grid);
    heading("Built in");
    grid.breakRow();
    for (const Look& look : builtInLooks()) {
        lookTile(state, report, grid, look.name, look.style());
    }
    ImGui::End();
}

}  // namespace juliascope
