#pragma once

#include <imgui.h>

namespace juliascope {

/// For a font of 16 units. Its greys are neutral, so that they tint no picture.
ImGuiStyle makeTheme();

inline ImVec4 problemColor() {
    return {1, 0.72F, 0.35F, 1};
}

inline ImVec4 accentColor() {
    return {0.42F, 0.68F, 0.96F, 1};
}

/// Lengths are in font heights, so that they follow the scale of the screen.
inline float em(float count) {
    return count * ImGui::GetFontSize();
}

inline float margin() {
    return static_cast<float>(static_cast<int>(em(0.7F)));
}

}  // namespace juliascope
