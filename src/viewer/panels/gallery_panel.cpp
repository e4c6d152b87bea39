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

void openItem(ViewerState& state, const Gallery::Item& item) {
    Scene chosen = item.scene;
    if (item.file.empty()) {
        chosen.size = state.document.scene().size;  // A preset is made for no size.
        chosen.dpi = state.document.scene().dpi;
    }
    state.open(chosen);
    state.ui.closeOverlay(Overlay::Gallery);
}

StageReport::Drawing pictureOf(const Gallery::Item& item, const StageReport& report) {
    const StageReport::Drawing drawn = report.thumbnail(item.scene);
    return drawn || item.preset.empty() ? drawn : report.shippedPicture(item.preset);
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
    commandButton(state, Action::Bookmark, 0, "Bookmark this scene");
    if (gallery.pages() > 1) {
        ImGui::SameLine();
        if (ImGui::Button(
                fmt::format("Page {} of {}###page", gallery.page + 1, gallery.pages()).c_str())) {
            gallery.page = (gallery.page + 1) % gallery.pages();
        }
        tooltip("The next page");
    }
    if (std::optional<EntryBrowser>& entries = state.ui.entries) {
        ImGui::SameLine();
        entries->isShown = plainButton("Back to the file");
        tooltip(entries->collection->origin.string());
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
    bool staysOpen = true;
    beginDocked("Gallery of scenes", room, 0, &staysOpen);
    if (!staysOpen) {
        state.ui.closeOverlay(Overlay::Gallery);
    }
    state.ui.previews.clear();  // The gallery goes before the other panels.
    const float tileWidth = std::clamp(room.width() / 8, em(9), em(14));
    if (state.ui.entries && state.ui.entries->isShown) {
        entryGallery(state, report, tileWidth);
        return ImGui::End();
    }
    galleryHeader(state);
    ThumbnailGrid grid(tileWidth);
    const auto items = state.ui.gallery.itemsOnPage();
    for (int layer = 0; layer < std::ssize(items); ++layer) {
        const Gallery::Item& item = items[layer];
        if (layer == 0 || item.group != items[layer - 1].group) {
            heading(item.group);
            grid.breakRow();
        }
        if (grid.tile(item.name, pictureOf(item, report))) {
            openItem(state, item);
        }
        if (ImGui::IsItemVisible()) {
            state.ui.previews.push_back(item.scene);
        }
        if (item.file.empty()) {
            tooltip("On the command line: --preset " + item.preset);
        } else {
            bookmarkMenu(state, item.file);
        }
    }
    ImGui::End();
}

}  // namespace juliascope
