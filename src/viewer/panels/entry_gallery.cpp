#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "base/text.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/thumbnail_grid.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

/// In the middle of the tile that was drawn last.
void markTile(const char* words, ImVec4 color) {
    const ImVec2 least = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    ImGui::GetWindowDrawList()->AddText({std::floor(least.x + (size.x - widthOf(words)) / 2),
                                         std::floor(least.y + size.y / 2 - em(1.1F))},
                                        ImGui::GetColorU32(color), words);
}

std::string descriptionOf(const Collection::Entry& entry, const std::string& problem) {
    constexpr std::size_t longestComment = 900;
    std::string words = entry.label + (entry.kind.empty() ? "" : " (" + entry.kind + ")");
    for (const std::string& part :
         {problem, entry.comment.substr(0, letterEnd(entry.comment, std::min(entry.comment.size(),
                                                                             longestComment)))}) {
        words += part.empty() ? "" : "\n\n" + part;
    }
    return words;
}

void entryTile(ViewerState& state, const StageReport& report, ThumbnailGrid& grid,
               std::size_t index) {
    EntryBrowser& browser = *state.ui.entries;
    const Collection::Entry& entry = browser.collection->entries[index];
    const auto found = browser.tiles.find(index);
    const EntryBrowser::Tile unopened;
    const EntryBrowser::Tile& tile = found != browser.tiles.end() ? found->second : unopened;
    const StageReport::Drawing picture =
        tile.opened ? report.thumbnail(tile.opened->scene) : nullptr;
    const bool clicked = grid.tile(entry.label, picture, browser.chosen == index);
    if (!picture) {
        browser.lacksPictures = browser.lacksPictures || tile.problem.empty();
        markTile(tile.problem.empty() ? "\u2026" : "Cannot be drawn",
                 tile.problem.empty() ? dimColor() : problemColor());
    }
    if (ImGui::IsItemHovered()) {
        tooltip(descriptionOf(entry, tile.problem));
    }
    if (found == browser.tiles.end()) {
        browser.wanted.push_back(index);
    } else if (tile.opened && ImGui::IsItemVisible()) {
        state.ui.previews.push_back(tile.opened->scene);
    }
    if (clicked && tile.opened) {
        browser.chosen = index;
        Scene scene = tile.opened->scene;
        scene.size = state.document.scene().size;
        state.open(scene);
        state.ui.closeOverlay(Overlay::Gallery);
    }
    if (const std::string& doubt = tile.opened ? tile.opened->warning : tile.problem;
        clicked && !doubt.empty()) {
        state.notices.warn(doubt);
    }
}

}  // namespace

void entryGallery(ViewerState& state, const StageReport& report, float tileWidth) {
    EntryBrowser& browser = *state.ui.entries;
    ImGui::SetNextItemWidth(em(10));
    if (ImGui::InputTextWithHint("##filter", "Find a name or words", &browser.filter)) {
        browser.relist();
    }
    Gui::nameItem("entry filter");
    ImGui::SameLine();
    browser.isShown = !plainButton("Presets and bookmarks");
    const std::vector<std::size_t>& listed = browser.listed;
    const std::size_t all = browser.collection->entries.size();
    text(fmt::format("{}: {}{} entries{}", browser.collection->origin.filename().string(),
                     listed.size() < all ? fmt::format("{} of ", listed.size()) : "", all,
                     std::exchange(browser.lacksPictures, false) ? ". Drawing them\u2026" : ""),
         dimColor());

    // Each file has a place of its own to which it is scrolled.
    ImGui::BeginChild(ImGui::GetID(browser.collection.get()));
    browser.wanted.clear();
    ThumbnailGrid grid(tileWidth);
    const int count = static_cast<int>(listed.size());
    ImGuiListClipper rows;
    rows.Begin(divideUp(count, grid.columns()));
    while (rows.Step()) {
        const int first = rows.DisplayStart * grid.columns();
        grid.startAt(first);
        for (int place = first; place < std::min(rows.DisplayEnd * grid.columns(), count);
             ++place) {
            entryTile(state, report, grid, listed[place]);
        }
    }
    ImGui::EndChild();
}

}  // namespace juliascope
