#include <fmt/format.h>

#include "formats/catalog.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

void menu(const char* title, const std::function<void()>& items, bool enabled = true) {
    if (ImGui::BeginMenu(title, enabled)) {
        items();
        ImGui::EndMenu();
    }
    Gui::nameItem(fmt::format("{} menu", title));
}

bool menuItem(const char* label, const std::string& key = "", bool checked = false) {
    const bool clicked = ImGui::MenuItem(label, key.c_str(), checked);
    Gui::nameItem(fmt::format("{} item", label));
    return clicked;
}

void menuAction(const char* label, ViewerState& state, Action action, bool checked = false) {
    if (menuItem(label, keyOf(action), checked)) {
        state.perform(action);
    }
}

void recentItems(ViewerState& state) {
    for (int row = 0; const fs::path& file : state.ui.files.recent.all()) {
        ImGui::PushID(row++);
        if (labelledItem(shortened(file.filename().string(), em(22)))) {
            state.requests.toOpen.push_back({file});
        }
        tooltip(file.string());
        ImGui::PopID();
    }
    ImGui::Separator();
    if (menuItem("Clear the list")) {
        state.ui.files.clearsRecent = true;
    }
}

void fileItems(ViewerState& state) {
    menuAction("Open\u2026", state, Action::OpenFile);
    menu(
        "Open recent", [&] { recentItems(state); }, !state.ui.files.recent.all().empty());
    menuAction("Earlier work", state, Action::Resume);
    ImGui::Separator();
    menuAction("Save as\u2026", state, Action::SaveSceneAs);
    menuAction("Save film as\u2026", state, Action::SaveFilmAs);
    menuAction("Bookmark", state, Action::Bookmark);
    ImGui::Separator();
    menuAction("Export picture\u2026", state, Action::ExportPicture);
    menuAction("Export video\u2026", state, Action::ExportVideo);
    menuAction("Save picture", state, Action::SavePicture);
    tooltip("Without a question, under a new name in the current folder");
    ImGui::Separator();
    menuAction("Quit", state, Action::Quit);
}

void editItems(ViewerState& state) {
    menuAction("Undo", state, Action::Undo);
    menuAction("Redo", state, Action::Redo);
    ImGui::Separator();
    menuAction("Copy the scene", state, Action::Copy);
    menuAction("Paste", state, Action::Paste);
    ImGui::Separator();
    menuAction("Clear the film", state, Action::ClearFilm);
}

void windowItems(ViewerState& state) {
    InterfaceState& ui = state.ui;
    if (const bool shown = ui.regions().panel.size.area() > 0; menuItem("Panel", "", shown)) {
        ui.panelChoice = !shown;
    }
    menuAction("Gallery", state, Action::Gallery, ui.gallery.shown);
    menuAction("Palettes", state, Action::AllPalettes, ui.palettes.shown);
    menuAction("Looks", state, Action::AllLooks, ui.looks.shown);
    menuAction("Timeline", state, Action::ShowTimeline, ui.layout.timeline);
    menuAction("Map", state, Action::SeedMap, ui.layout.seedMap);
    menuAction("Side by side", state, Action::SideBySide,
               ui.layout.seedMap && ui.layout.sideBySide);
    ImGui::Separator();
    menuAction("Only the picture", state, Action::Panel);
    menuAction("Fullscreen", state, Action::Fullscreen, ui.layout.fullscreen);
}

void helpItems(ViewerState& state) {
    menuAction("Controls", state, Action::Help);
    ImGui::Separator();
    for (const Lesson& lesson : lessons()) {
        if (menuItem(("Tour: " + lesson.title).c_str())) {
            state.films.openAndPlay(state, lesson.film);
        }
    }
}

}  // namespace

void menuBar(ViewerState& state, const Box& box) {
    // ImGui makes the bar as high as a field.
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding,
                        {ImGui::GetStyle().FramePadding.x, (box.height() - em(1)) / 2});
    beginDocked("menu bar", box, ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoScrollbar);
    const bool shown = ImGui::BeginMenuBar();
    ImGui::PopStyleVar();
    if (shown) {
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing,
                            {std::floor(em(0.9F)), std::floor(em(0.55F))});
        menu("File", [&] { fileItems(state); });
        menu("Edit", [&] { editItems(state); });
        menu("Window", [&] { windowItems(state); });
        menu("Help", [&] { helpItems(state); });
        ImGui::PopStyleVar();
        ImGui::EndMenuBar();
    }
    ImGui::End();
}

}  // namespace juliascope
