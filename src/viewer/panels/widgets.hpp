#pragma once

#include <imgui.h>

#include <string>
#include <string_view>

#include "viewer/state/state.hpp"

namespace juliascope {

/// Tab and the arrows belong to the viewer, not to ImGui's navigation.
constexpr ImGuiWindowFlags floatingWindow =
    ImGuiWindowFlags_NoTitleBar | ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove |
    ImGuiWindowFlags_NoNav | ImGuiWindowFlags_NoFocusOnAppearing;

inline ImVec4 problemColor() {
    return {1, 0.72F, 0.35F, 1};
}

/// Lengths are in font heights, so that they follow the scale of the screen.
inline float em(float count) {
    return count * ImGui::GetFontSize();
}

inline float margin() {
    return em(0.7F);
}

/// These never read their text as a format.
void text(std::string_view line);
void dimText(std::string_view paragraph);
void problemText(std::string_view paragraph);

/// For the item before it, even if that is greyed out.
void tooltip(std::string_view paragraph);

/// Begins a window in the middle of the screen, whose close button clears `open`.
void beginDialog(const char* title, bool& open);

/// A button or a checkbox that performs an action, whose key is in its tooltip.
void actionButton(const char* label, ViewerState& state, Action action);
void actionCheckbox(const char* label, bool checked, ViewerState& state, Action action);

/// A progress bar and a Cancel button, which an inspection lists as `name`. True if that was
/// clicked.
bool cancellableProgress(double share, std::string_view name);

inline ImU32 packed(Color color) {
    return IM_COL32(color[0], color[1], color[2], 255);
}
/// A button that shows a palette from end to end, with a white edge if it is `chosen`.
bool gradientButton(const char* id, const Palette& palette, ImVec2 size, int segments,
                    bool chosen = false);

/// A header that folds what follows it. True while it is open.
bool section(const char* title, Layout& layout);

/// A text field for a setting of the scene. It takes what the flag of that name takes, when Enter
/// is pressed or the field is left.
void settingField(const char* label, const std::string& setting, ViewerState& state);
/// The same, for a setting that is shown in another way than it is saved.
void settingField(const char* label, const std::string& setting, const std::string& value,
                  ViewerState& state);

void slider(const char* label, double& value, double least, double most,
            const char* format = "%.2f", ImGuiSliderFlags flags = 0);
/// A row of a list, whose label may be any text. True if it was clicked.
bool labelledItem(std::string_view label, bool selected = false);
/// Chooses one of `names`, but none for which `whyNot` gives a reason. True if the choice changed.
bool choice(const char* label, int& index, std::span<const std::string_view> names,
            const std::function<std::string(int)>& whyNot = {});

}  // namespace juliascope
