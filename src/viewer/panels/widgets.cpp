#include "viewer/panels/widgets.hpp"

#include <fmt/format.h>

#include "base/errors.hpp"
#include "formats/settings.hpp"

namespace juliascope {
namespace {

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
    ImGui::SetNextWindowBgAlpha(0.97F);
    ImGui::Begin(title, &open,
                 ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoCollapse | ImGuiWindowFlags_NoNav);
}

void actionButton(const char* label, ViewerState& state, Action action) {
    if (ImGui::Button(label)) {
        state.perform(action);
    }
    tooltip(describeAction(action));
}

void actionCheckbox(const char* label, bool checked, ViewerState& state, Action action) {
    if (ImGui::Checkbox(label, &checked)) {
        state.perform(action);
    }
    tooltip(describeAction(action));
}

void settingField(const char* label, std::string_view setting, std::string value,
                  ViewerState& state) {
    const Setting& entry = *findSetting(setting);
    const auto grow = [](ImGuiInputTextCallbackData* data) {
        auto& buffer = *static_cast<std::string*>(data->UserData);
        buffer.resize(data->BufTextLen);
        data->Buf = buffer.data();
        return 0;
    };
    constexpr ImGuiInputTextFlags flags = ImGuiInputTextFlags_EnterReturnsTrue |
                                          ImGuiInputTextFlags_AutoSelectAll |
                                          ImGuiInputTextFlags_CallbackResize;
    if (ImGui::InputText(label, value.data(), value.size() + 1, flags, grow, &value)) {
        try {
            Scene scene = state.scene;
            entry.apply(scene, value.c_str());
            state.open(scene);
        } catch (const InputError& error) {
            state.notices.warn(fmt::format("{}: {}", label, error.what()));
        }
    }
    tooltip(fmt::format("{}: {}. Enter applies it.", entry.meaning, entry.accepts));
}

bool choice(const char* label, int& index, std::span<const std::string_view> names) {
    const int before = index;
    if (ImGui::BeginCombo(label, std::string(names[index]).c_str())) {
        for (int option = 0; option < std::ssize(names); ++option) {
            ImGui::PushID(option);
            if (ImGui::Selectable(std::string(names[option]).c_str(), option == before)) {
                index = option;
            }
            ImGui::PopID();
        }
        ImGui::EndCombo();
    }
    return index != before;
}

}  // namespace juliascope
