#include "viewer/panels/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "base/errors.hpp"
#include "formats/settings.hpp"

namespace juliascope {
namespace {

/// An item that performs an action, or is greyed out and says why.
template <typename Item>
void actionItem(ViewerState& state, Action action, Item item) {
    const std::string reason = state.whyNot(action);
    ImGui::BeginDisabled(!reason.empty());
    if (item()) {
        state.perform(action);
    }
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
}

void actionButton(const char* label, ViewerState& state, Action action) {
    actionItem(state, action, [&] { return ImGui::Button(label); });
}

void actionCheckbox(const char* label, bool checked, ViewerState& state, Action action) {
    actionItem(state, action, [&] { return ImGui::Checkbox(label, &checked); });
}

bool textField(const char* label, std::string& value, const char* hint, ImGuiInputTextFlags flags) {
    const auto grow = [](ImGuiInputTextCallbackData* data) {
        auto& buffer = *static_cast<std::string*>(data->UserData);
        buffer.resize(data->BufTextLen);
        data->Buf = buffer.data();
        return 0;
    };
    flags |= ImGuiInputTextFlags_AutoSelectAll | ImGuiInputTextFlags_CallbackResize;
    const bool entered =
        ImGui::InputTextWithHint(label, hint, value.data(), value.size() + 1, flags, grow, &value);
    value.resize(std::strlen(value.c_str()));
    return entered;
}

std::optional<Scene> settingField(const char* label, std::string_view setting, std::string value,
                                  const Scene& scene, Notices& notices) {
    const Setting& entry = *findSetting(setting);
    const bool entered = textField(label, value);
    tooltip(fmt::format("{}: {}. Enter applies it.", entry.meaning, entry.accepts));
    if (!entered) {
        return std::nullopt;
    }
    try {
        Scene changed = scene;
        entry.apply(changed, value);
        return changed;
    } catch (const InputError& error) {
        notices.warn(fmt::format("{}: {}", label, error.what()));
        return std::nullopt;
    }
}

void settingField(const char* label, std::string_view setting, std::string value,
                  ViewerState& state) {
    if (const auto scene =
            settingField(label, setting, std::move(value), state.scene, state.notices)) {
        state.open(*scene);
    }
}

void slider(const char* label, double& value, double least, double most, const char* format,
            ImGuiSliderFlags flags) {
    ImGui::SliderScalar(label, ImGuiDataType_Double, &value, &least, &most, format,
                        flags | ImGuiSliderFlags_AlwaysClamp);
}

bool labelledItem(std::string_view label, bool selected) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const char* end = label.data() + label.size();
    ImGui::PushID(label.data(), end);
    const bool clicked = ImGui::Selectable(
        "", selected, 0,
        {std::max(ImGui::CalcTextSize(label.data(), end).x, ImGui::GetContentRegionAvail().x), 0});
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
    return index != before;
}

}  // namespace juliascope
