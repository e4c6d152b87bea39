#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "base/text.hpp"
#include "viewer/commands/command.hpp"
#include "viewer/panels/gui.hpp"
#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {
namespace {

struct HelpRow {
    Topic topic;
    std::string_view keys;
    std::string_view help;
    bool isBasic = false;  ///< It is on the first page.
    const Command* command = nullptr;
};

constexpr auto pointerHelp = std::to_array<HelpRow>({
    {Topic::Seed, "Drag", "Change the shape, by moving the seed", true},
    {Topic::Seed, "Alt+drag", "Move the seed freely, and not along the edge"},
    {Topic::Seed, "Shift+drag", "Move the seed freely and finely"},
    {Topic::View, "Wheel", "Zoom about the cursor; sideways or with Shift, pan", true},
    {Topic::View, "Double-click", "Zoom in there", true},
    {Topic::View, "Right drag", "Pan; a right click opens a menu", true},
    {Topic::View, "Ctrl+drag", "Rotate"},
    {Topic::View, "Ctrl+Shift+drag", "Zoom to a box"},
});

constexpr std::array basicActions{
    Action::Animate,  Action::Surprise, Action::Dive,        Action::ResetView,  Action::Undo,
    Action::AllLooks, Action::Gallery,  Action::SavePicture, Action::SwapPlanes, Action::Compare};

/// Words that people look for, and what the help says instead.
constexpr auto synonyms = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"color", "colour"},
    {"colors", "colour"},
    {"coloring", "colouring"},
    {"center", "centre"},
    {"reset", "whole set"},
    {"mandelbrot", "parameter plane"},
    {"exit", "quit"},
    {"screenshot", "a picture"},
    {"image", "a picture"},
    {"movie", "film"},
});

bool hasWord(const std::string& text, std::string_view word) {
    const auto* synonym = std::ranges::find(synonyms, word, &decltype(synonyms)::value_type::first);
    return text.find(word) != std::string::npos ||
           (synonym != synonyms.end() && text.find(synonym->second) != std::string::npos);
}

/// In the order of their topics. With no `filter`, only the basic ones unless `all` are wanted.
std::vector<HelpRow> helpRows(const std::string& filter, bool all) {
    std::vector<HelpRow> rows(pointerHelp.begin(), pointerHelp.end());
    for (const Command& command : allCommands()) {
        rows.push_back({command.topic, command.keys.label, command.help,
                        std::ranges::count(basicActions, command.action) > 0, &command});
    }
    const std::string wanted = lowercase(trimmed(filter));
    std::erase_if(rows, [&](const HelpRow& row) {
        const std::string words = lowercase(fmt::format(
            "{} {} {}", row.keys, row.help, row.command != nullptr ? row.command->name : ""));
        const bool matches = std::ranges::all_of(
            wordsOf(wanted), [&](std::string_view word) { return hasWord(words, word); });
        return row.help.empty() || !matches || (wanted.empty() && !all && !row.isBasic);
    });
    std::ranges::stable_sort(rows, {}, &HelpRow::topic);
    return rows;
}

/// Not if its command works only while a key is held.
bool canRun(const HelpRow& row) {
    return row.command != nullptr && row.command->traits.press != Press::Holds;
}

void runRow(ViewerState& state, const HelpRow& row) {
    perform(state, row.command->action);
    state.ui.closeOverlay(Overlay::Help);
}

void helpRow(ViewerState& state, const HelpRow& row, float width) {
    const ImVec2 corner = ImGui::GetCursorPos();
    const float keysWidth = std::floor(em(7.5F));
    ImGui::BeginGroup();
    text(row.keys, accentColor());
    ImGui::SameLine();
    ImGui::SetCursorPosX(corner.x + keysWidth);
    paragraph(row.help, dimColor(), width - keysWidth);
    ImGui::EndGroup();
    if (!canRun(row)) {
        return;
    }
    const float height = ImGui::GetItemRectSize().y;
    ImGui::SetCursorPos(corner);
    ImGui::PushID(row.command);
    ImGui::PushStyleColor(ImGuiCol_HeaderHovered, IM_COL32(255, 255, 255, 24));
    if (ImGui::Selectable("##run", false, 0, {width, height})) {
        runRow(state, row);
    }
    ImGui::PopStyleColor();
    ImGui::PopID();
    Gui::nameItem(row.help);
}

}  // namespace

void helpOverlay(ViewerState& state, const Box& room) {
    HelpPage& help = state.ui.help;
    const ImGuiStyle& style = ImGui::GetStyle();
    const float width = std::floor(
        std::clamp(room.width() - 2 * style.WindowPadding.x - style.ScrollbarSize, em(14), em(32)));
    // Its height changes with every letter that is typed.
    bool staysOpen = true;
    beginDialog("Controls", staysOpen, room, DialogPlace::Top);
    if (!staysOpen) {
        state.ui.closeOverlay(Overlay::Help);
    }
    if (ImGui::IsWindowAppearing()) {
        help.filter.clear();
        ImGui::SetKeyboardFocusHere();
    }
    ImGui::SetNextItemWidth(width - em(8));
    const bool entered = ImGui::InputTextWithHint("##filter", "Find a command", &help.filter,
                                                  ImGuiInputTextFlags_EnterReturnsTrue);
    Gui::nameItem("command filter");
    ImGui::SameLine();
    checkbox("All commands", help.listsAll);
    const std::vector<HelpRow> rows = helpRows(help.filter, help.listsAll);
    for (std::optional<Topic> topic; const HelpRow& row : rows) {
        if (std::exchange(topic, row.topic) != row.topic && help.listsAll) {
            heading(topicNames.at(static_cast<std::size_t>(row.topic)));
        }
        helpRow(state, row, width);
    }
    if (const auto first = std::ranges::find_if(rows, canRun);
        entered && !trimmed(help.filter).empty() && first != rows.end()) {
        runRow(state, *first);
    }
    const char* advice = help.filter.empty() ? "Click a command to run it. Esc closes this list."
                                             : "Enter runs the first command.";
    paragraph(rows.empty() ? "No command has those words." : advice, plainColor(), width);
    ImGui::End();
}

}  // namespace juliascope
