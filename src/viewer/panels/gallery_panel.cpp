#include <algorithm>

#include <fmt/format.h>

#include "viewer/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

void galleryTile(ViewerState& state, const Gallery::Entry& entry,
                 const StageReport::Drawing& thumbnail, float width) {
    ImGui::BeginGroup();
    if (ImGui::Button("##tile", {width, std::floor(width * 0.625F)})) {
        state.open(entry.scene);
        state.gallery.shown = false;
    }
    if (thumbnail) {
        Gui::fillItem(thumbnail);
    }
    ImDrawList& shapes = *ImGui::GetWindowDrawList();
    if (ImGui::IsItemHovered()) {
        shapes.AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), IM_COL32_WHITE, 0, 0,
                       em(0.12F));
    }
    if (!entry.file.empty()) {
        tooltip(entry.file.string() + "\nRight-click to delete it.");
        if (ImGui::BeginPopupContextItem()) {
            state.toRemove =
                ImGui::Selectable("Delete this bookmark") ? entry.file : state.toRemove;
            ImGui::EndPopup();
        }
    }
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec4 clip(corner.x, corner.y, corner.x + width, corner.y + em(1.2F));
    shapes.AddText(nullptr, 0, corner, ImGui::GetColorU32(ImGuiCol_Text), entry.name.c_str(),
                   nullptr, 0, &clip);
    ImGui::Dummy({width, em(1.2F)});
    ImGui::EndGroup();
}

void galleryHeader(ViewerState& state) {
    Gallery& gallery = state.gallery;
    ImGui::SetNextItemWidth(em(10));
    textField("##name", gallery.nextName, "Name", ImGuiInputTextFlags_None);
    ImGui::SameLine();
    actionButton("Bookmark this scene", state, Action::Bookmark);
    if (gallery.pages() > 1) {
        ImGui::SameLine();
        if (ImGui::Button(
                fmt::format("Page {} of {}###page", gallery.page + 1, gallery.pages()).c_str())) {
            gallery.page = (gallery.page + 1) % gallery.pages();
        }
        tooltip("The next page");
    }
    for (const std::string& problem : gallery.problems()) {
        problemText("Left alone: " + problem);
    }
}

}  // namespace

void galleryPanel(ViewerState& state, const StageReport& report) {
    const float room = ImGui::GetIO().DisplaySize.x - em(4);
    const float pitch = std::floor(std::clamp(room / 7, em(9), em(13)));
    const int columns = std::clamp(static_cast<int>(room / pitch), 1, 6);
    beginDialog("Gallery", state.gallery.shown);
    galleryHeader(state);
    const auto entries = state.gallery.entriesOnPage();
    for (int layer = 0, column = 0; layer < std::ssize(entries); ++layer, ++column) {
        const bool isPreset = entries[layer].file.empty();
        if (layer == 0 || isPreset != entries[layer - 1].file.empty()) {
            dimText(isPreset ? "Presets" : "Bookmarks");
            column = 0;
        }
        if (column % columns != 0) {
            ImGui::SameLine();
        }
        ImGui::PushID(layer);
        galleryTile(state, entries[layer], report.thumbnail(layer),
                    pitch - ImGui::GetStyle().ItemSpacing.x);
        ImGui::PopID();
    }
    ImGui::End();
}

}  // namespace juliascope
