#include "viewer/panels/widgets.hpp"

#include <fmt/format.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include <algorithm>

#include "formats/settings.hpp"
#include "viewer/panels/gui.hpp"

namespace juliascope {
namespace {

/// An item that performs an action, or is greyed out and says why.
template <typename Item>
void actionItem(const char* label, ViewerState& state, Action action, Item item) {
    const std::string reason = state.whyNot(action);
    ImGui::BeginDisabled(!reason.empty());
    if (item()) {
        state.perform(action);
    }
    Gui::nameItem(label);
    ImGui::EndDisabled();
    tooltip(reason.empty() ? describeAction(action) : reason);
}

void coloredParagraph(std::string_view paragraph, ImVec4 color) {
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::PushTextWrapPos();
    text(paragraph);
    ImGui::PopTextWrapPos();
    ImGui::PopStyleColor();
}

}  // namespace

void text(std::string_view line) {
    ImGui::TextUnformatted(line.empty() ? "" : line.data(),
                           line.empty() ? nullptr : line.data() + line.size());
    Gui::noteText(line);
}

void dimText(std::string_view paragraph) {
    coloredParagraph(paragraph, ImGui::GetStyleColorVec4(ImGuiCol_TextDisabled));
}

void problemText(std::string_view paragraph) {
    coloredParagraph(paragraph, problemColor());
}

void tooltip(std::string_view paragraph) {
    if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !ImGui::IsItemActive()) {
        ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
        ImGui::BeginTooltip();
        ImGui::PushTextWrapPos(em(22));
        text(paragraph);
        ImGui::PopTextWrapPos();
        ImGui::EndTooltip();
        ImGui::PopStyleVar();
    }
}

void beginDialog(const char* title, bool& open) {
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    ImGui::SetNextWindowPos({screen.x / 2, screen.y / 2}, 0, {0.5F, 0.5F});
    ImGui::SetNextWindowSizeConstraints({0, 0}, {screen.x - 2 * margin(), screen.y - 2 * margin()});
    ImGui::SetNextWindowBgAlpha(1);
    ImGui::Begin(title, &open,
                 ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoNav);
    Gui::nameWindow(title);
}

void actionButton(const char* label, ViewerState& state, Action action) {
    actionItem(label, state, action, [&] { return ImGui::Button(label); });
}

void actionCheckbox(const char* label, bool checked, ViewerState& state, Action action) {
    actionItem(label, state, action, [&] { return ImGui::Checkbox(label, &checked); });
}

bool cancellableProgress(double share, std::string_view name) {
    ImGui::ProgressBar(static_cast<float>(share), {em(11), 0});
    ImGui::SameLine();
    const bool clicked = ImGui::Button("Cancel");
    Gui::nameItem(name);
    return clicked;
}

bool gradientButton(const char* id, const Palette& palette, ImVec2 size, int segments,
                    bool chosen) {
    const bool clicked = ImGui::InvisibleButton(id, size);
    Gui::nameItem(id);
    const ImVec2 corner = ImGui::GetItemRectMin();
    const auto at = [&](int segment) {
        return static_cast<float>(segment) / static_cast<float>(segments);
    };
    ImU32 left = packed(toColor(palette.at(0)));
    for (int segment = 0; segment < segments; ++segment) {
        const ImU32 right = packed(toColor(palette.at(at(segment + 1))));
        ImGui::GetWindowDrawList()->AddRectFilledMultiColor(
            {corner.x + size.x * at(segment), corner.y},
            {corner.x + size.x * at(segment + 1), corner.y + size.y}, left, right, right, left);
        left = right;
    }
    if (chosen) {
        ImGui::GetWindowDrawList()->AddRect(corner, ImGui::GetItemRectMax(), IM_COL32_WHITE, 0, 0,
                                            em(0.12F));
    }
    return clicked;
}

bool section(const char* title, Layout& layout) {
    ImGui::SetNextItemOpen(layout.openSections.contains(title));
    const bool open = ImGui::CollapsingHeader(title);
    Gui::nameItem(title);
    if (open) {
        layout.openSections.insert(title);
    } else {
        layout.openSections.erase(title);
    }
    return open;
}

void settingField(const char* label, const std::string& setting, const std::string& value,
                  ViewerState& state) {
    InterfaceState& ui = state.ui;
    auto refused = ui.refused.find(setting);
    if (refused != ui.refused.end() && refused->second.oldValue != value && !state.motion.animate) {
        ui.refused.erase(refused);
        refused = ui.refused.end();
    }
    const bool wrong = refused != ui.refused.end();
    const bool isTyped = ui.typing && ui.typing->setting == setting;
    std::string shown = isTyped ? ui.typing->text : value;
    if (wrong && !isTyped) {
        shown = refused->second.text;
    }

    ImGui::PushStyleColor(ImGuiCol_Border, problemColor());
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, wrong ? em(0.1F) : 0);
    const bool changed = ImGui::InputText(label, &shown, ImGuiInputTextFlags_AutoSelectAll);
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
    Gui::nameItem(label);
    if (changed && ImGui::IsItemActive()) {
        ui.typing = {setting, label, shown, value};
    }
    if (ImGui::IsItemActive() && ui.typing && ui.typing->setting == setting) {
        ui.typingHasFocus = true;
    }
    const Setting& entry = *findSetting(setting);
    tooltip(fmt::format("{}{}: {}.", wrong ? "This was not applied. " : "", entry.meaning,
                        entry.accepts));
}

void settingField(const char* label, const std::string& setting, ViewerState& state) {
    settingField(label, setting, findSetting(setting)->text(state.document.scene), state);
}

void slider(const char* label, double& value, double least, double most, const char* format,
            ImGuiSliderFlags flags) {
    ImGui::SliderScalar(label, ImGuiDataType_Double, &value, &least, &most, format,
                        flags | ImGuiSliderFlags_AlwaysClamp);
    Gui::nameItem(label);
}

bool labelledItem(std::string_view label, bool selected) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const char* end = label.data() + label.size();
    ImGui::PushID(label.data(), end);
    const bool clicked = ImGui::Selectable(
        "", selected, 0,
        {std::max(ImGui::CalcTextSize(label.data(), end).x, ImGui::GetContentRegionAvail().x), 0});
    Gui::nameItem(label);
    ImGui::PopID();
    ImGui::GetWindowDrawList()->AddText(corner, ImGui::GetColorU32(ImGuiCol_Text), label.data(),
                                        end);
    return clicked;
}

bool choice(const char* label, int& index, std::span<const std::string_view> names,
            const std::function<std::string(int)>& whyNot) {
    const int before = index;
    if (ImGui::BeginCombo(label, std::string(names[index]).c_str(), ImGuiComboFlags_HeightLarge)) {
        for (int option = 0; option < std::ssize(names); ++option) {
            const std::string reason = whyNot ? whyNot(option) : "";
            ImGui::PushID(option);
            ImGui::BeginDisabled(!reason.empty());
            index = labelledItem(names[option], option == before) ? option : index;
            ImGui::EndDisabled();
            ImGui::PopID();
            if (!reason.empty()) {
                tooltip(reason);
            }
        }
        ImGui::EndCombo();
    }
    Gui::nameItem(label);
    return index != before;
}

}  // namespace juliascope
