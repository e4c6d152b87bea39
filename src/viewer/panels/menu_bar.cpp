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
    commandItems(state, {Action::OpenFile});
    menu(
        "Open recent", [&] { recentItems(state); }, !state.ui.files.recent.all().empty());
    commandItems(state, {Action::Resume});
    ImGui::Separator();
    commandItems(state, {Action::SaveSceneAs, Action::ExportPicture, Action::Bookmark});
    if (!state.document.film()->keyframes.empty()) {
        ImGui::Separator();
        commandItems(state, {Action::SaveFilmAs, Action::ExportVideo});
    }
    ImGui::Separator();
    commandItems(state, {Action::Quit});
}

void editItems(ViewerState& state) {
    commandItems(state, {Action::Undo, Action::Redo});
    ImGui::Separator();
    commandItems(state, {Action::Copy, Action::Paste});
    ImGui::Separator();
    commandItems(state, {Action::Surprise, Action::Variations, Action::Wander});
    ImGui::Separator();
    commandItems(state, {Action::RestyleFilm, Action::ClearFilm});
}

void windowItems(ViewerState& state) {
    InterfaceState& ui = state.ui;
    if (const bool shown = ui.regions().panel.size.area() > 0; menuItem("Panel", "", shown)) {
        ui.panelChoice = !shown;
    }
    commandItems(state,
                 {Action::Gallery, Action::ShowTimeline, Action::SeedMap, Action::SideBySide});
    ImGui::Separator();
    commandItems(state, {Action::Compare, Action::SwitchPath});
    ImGui::Separator();
    commandItems(state, {Action::Panel, Action::Fullscreen});
}

void helpItems(ViewerState& state) {
    commandItems(state, {Action::Help});
    ImGui::Separator();
    tourItems(state);
}

}  // namespace

/// Each shows the first of its keys.
void commandItems(ViewerState& state, std::initializer_list<Action> actions) {
    for (const Action action : actions) {
        const Command& command = commandFor(action);
        const std::string key(command.keys.label.substr(0, command.keys.label.find(' ')));
        if (menuItem(std::string(command.name).c_str(), key, command.isOn(state))) {
            perform(state, action);
        }
    }
}

void tourItems(ViewerState& state) {
    for (const Lesson& lesson : lessons()) {
        if (menuItem(("Tour: " + lesson.title).c_str())) {
            state.present(lesson.film);
        }
    }
}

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
