#include "viewer/panels/theme.hpp"

#include <initializer_list>

namespace juliascope {

ImGuiStyle makeTheme() {
    ImGuiStyle style;
    ImGui::StyleColorsDark(&style);
    style.WindowRounding = style.PopupRounding = 6;
    style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = 4;
    style.WindowBorderSize = 0;
    style.WindowPadding = {13, 10};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {8, 7};
    style.ItemInnerSpacing = {6, 4};
    style.ScrollbarSize = 7;  // It fits in the padding.
    style.WindowMinSize = {8, 8};
    style.DisplaySafeAreaPadding = {0, 0};
    style.DisabledAlpha = 0.4F;

    const auto paint = [&](std::initializer_list<ImGuiCol> parts, ImVec4 color) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = color;
        }
    };
    const auto grey = [](float level) { return ImVec4(level, level, level + 0.008F, 1); };
    const auto light = [](float share) { return ImVec4(1, 1, 1, share); };
    paint({ImGuiCol_WindowBg}, grey(0.135F));
    paint({ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, grey(0.095F));
    paint({ImGuiCol_PopupBg}, grey(0.17F));
    paint({ImGuiCol_Text}, grey(0.92F));
    paint({ImGuiCol_TextDisabled}, grey(0.63F));
    paint({ImGuiCol_ScrollbarBg}, light(0));
    paint({ImGuiCol_ScrollbarGrab}, grey(0.5F));
    paint({ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive}, grey(0.75F));
    paint({ImGuiCol_FrameBg}, grey(0.075F));
    paint({ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_Separator, ImGuiCol_Border}, light(0.1F));
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive}, light(0.07F));
    paint({ImGuiCol_HeaderHovered, ImGuiCol_ButtonHovered}, light(0.17F));
    paint({ImGuiCol_HeaderActive, ImGuiCol_ButtonActive}, light(0.25F));
    paint({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotLines,
           ImGuiCol_PlotHistogram},
          accentColor());
    return style;
}

}  // namespace juliascope
