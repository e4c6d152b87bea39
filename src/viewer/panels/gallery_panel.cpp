#include <algorithm>

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

void galleryTile(ViewerState& state, const Gallery::Entry& entry,
                 const StageReport::Drawing& thumbnail, float width) {
    ImGui::BeginGroup();
    if (ImGui::Button("##tile", {width, std::floor(width * 0.625F)})) {
        Scene chosen = entry.scene;
        if (entry.file.empty()) {
            chosen.size = state.document.scene.size;  // A preset is made for no size.
            chosen.dpi = state.document.scene.dpi;
        }
        state.open(chosen);
        state.ui.gallery.shown = false;
    }
    Gui::nameItem(entry.name);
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
            if (ImGui::Selectable("Delete this bookmark")) {
                state.requests.bookmarkToRemove = entry.file;
            }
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
    Gallery& gallery = state.ui.gallery;
    ImGui::SetNextItemWidth(em(10));
    ImGui::InputTextWithHint("##name", "Name", &gallery.nextName);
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
    if (gallery.reading) {
        ImGui::SameLine();
        text("Reading the bookmarks\u2026");
    }
    constexpr std::size_t mostProblems = 3;
    const std::span problems(gallery.problems());
    for (const std::string& problem : problems.first(std::min(problems.size(), mostProblems))) {
        problemText("Left alone: " + problem);
    }
    if (problems.size() > mostProblems) {
        problemText(
            fmt::format("And {} more that cannot be read.", problems.size() - mostProblems));
    }
}

}  // namespace

void galleryPanel(ViewerState& state, const StageReport& report) {
    const float room = ImGui::GetIO().DisplaySize.x - em(4);
    const float pitch = std::floor(std::clamp(room / 7, em(9), em(13)));
    const int columns = std::clamp(static_cast<int>(room / pitch), 1, 6);
    beginDialog("Gallery", state.ui.gallery.shown);
    galleryHeader(state);
    const auto entries = state.ui.gallery.entriesOnPage();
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
