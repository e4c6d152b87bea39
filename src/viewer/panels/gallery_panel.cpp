#include <algorithm>

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/thumbnail_grid.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

void openEntry(ViewerState& state, const Gallery::Entry& entry) {
    Scene chosen = entry.scene;
    if (entry.file.empty()) {
        chosen.size = state.document.scene.size;  // A preset is made for no size.
        chosen.dpi = state.document.scene.dpi;
    }
    state.open(chosen);
    state.ui.gallery.shown = false;
}

/// Right after its tile.
void bookmarkMenu(ViewerState& state, const fs::path& file) {
    tooltip(file.string() + "\nRight-click to delete it.");
    if (ImGui::BeginPopupContextItem(file.string().c_str())) {
        if (labelledItem("Delete this bookmark")) {
            state.requests.bookmarkToRemove = file;
        }
        ImGui::EndPopup();
    }
}

void galleryHeader(ViewerState& state) {
    Gallery& gallery = state.ui.gallery;
    ImGui::SetNextItemWidth(em(10));
    ImGui::InputTextWithHint("##name", "Name", &gallery.nextName);
    Gui::nameItem("bookmark name");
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

void galleryPanel(ViewerState& state, const StageReport& report, const Box& room) {
    beginDocked("Presets and bookmarks", room, 0, &state.ui.gallery.shown);
    galleryHeader(state);
    ThumbnailGrid grid(std::clamp(room.width() / 8, em(9), em(14)));
    const auto entries = state.ui.gallery.entriesOnPage();
    for (int layer = 0; layer < std::ssize(entries); ++layer) {
        const Gallery::Entry& entry = entries[layer];
        const bool isPreset = entry.file.empty();
        if (layer == 0 || isPreset != entries[layer - 1].file.empty()) {
            heading(isPreset ? "Presets" : "Bookmarks");
            grid.breakRow();
        }
        if (grid.tile(entry.name, report.thumbnail(entry.scene))) {
            openEntry(state, entry);
        }
        if (!isPreset) {
            bookmarkMenu(state, entry.file);
        }
    }
    ImGui::End();
}

}  // namespace juliascope
