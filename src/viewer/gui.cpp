#include "viewer/gui.hpp"

#include <glad/gl.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/resources.hpp"

namespace juliascope {
namespace {

constexpr float fontPoints = 16;

ImGuiStyle makeTheme() {
    ImGuiStyle style;
    ImGui::StyleColorsDark(&style);
    style.WindowRounding = style.PopupRounding = 8;
    style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = 4;
    style.WindowBorderSize = 0;
    style.WindowPadding = {10, 9};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {7, 5};
    style.ScrollbarSize = 9;
    style.WindowMinSize = {8, 8};

    const auto paint = [&](std::initializer_list<ImGuiCol> parts, ImVec4 color) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = color;
        }
    };
    paint({ImGuiCol_WindowBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive, ImGuiCol_TitleBgCollapsed},
          {0.055F, 0.06F, 0.085F, 0.9F});
    paint({ImGuiCol_PopupBg}, {0.08F, 0.085F, 0.115F, 0.98F});
    paint({ImGuiCol_Text}, {0.91F, 0.92F, 0.95F, 1});
    paint({ImGuiCol_TextDisabled}, {0.58F, 0.61F, 0.68F, 1});
    paint({ImGuiCol_ScrollbarBg}, {0, 0, 0, 0});
    paint({ImGuiCol_FrameBg, ImGuiCol_Header}, {1, 1, 1, 0.07F});
    paint({ImGuiCol_Button}, {1, 1, 1, 0.13F});
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_HeaderHovered, ImGuiCol_ButtonHovered},
          {1, 1, 1, 0.2F});
    paint({ImGuiCol_FrameBgActive, ImGuiCol_HeaderActive, ImGuiCol_ButtonActive}, {1, 1, 1, 0.27F});
    paint({ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_PlotLines,
           ImGuiCol_PlotHistogram},
          {0.38F, 0.7F, 0.95F, 1});
    return style;
}

}  // namespace

Gui::Gui(Window& window) : window_(window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().UserData = this;
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

void Gui::beginFrame() {
    // Some desktops report no scale on a 4K screen, so a very tall window enlarges the panel too.
    const float byHeight = std::floor(static_cast<float>(window_.size().height) / 540) / 2;
    float scale = std::max({window_.contentScale(), byHeight, 1.0F});
    if (static_cast<float>(window_.size().width) < 1000 * scale) {
        scale *= 0.8125F;  // To leave more of a small window to the fractal.
    }
    if (scale != scale_ || window_.pixelRatio() != pixelRatio_) {
        setScale(scale, window_.pixelRatio());
    }
    fills_.clear();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    ImGui::NewFrame();
}

void Gui::endFrame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Gui::fillItem(std::function<void()> draw) {
    Gui& gui = *static_cast<Gui*>(ImGui::GetIO().UserData);
    ImDrawList& shapes = *ImGui::GetWindowDrawList();
    // OpenGL counts pixels from the bottom.
    const auto inPixels = [&](ImVec2 least, ImVec2 most) {
        const auto pixels = [&](float units) {
            return static_cast<int>(std::lround(units * gui.pixelRatio_));
        };
        return Rect{pixels(least.x),
                    pixels(ImGui::GetIO().DisplaySize.y - most.y),
                    {pixels(most.x - least.x), pixels(most.y - least.y)}};
    };
    const Rect item = inPixels(ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    const Rect clip = inPixels(shapes.GetClipRectMin(), shapes.GetClipRectMax());
    auto& fill = gui.fills_.emplace_back([item, clip, draw = std::move(draw)] {
        glViewport(item.x, item.y, item.size.width, item.size.height);
        glScissor(clip.x, clip.y, std::max(clip.size.width, 0), std::max(clip.size.height, 0));
        draw();
    });
    shapes.AddCallback(
        [](const ImDrawList*, const ImDrawCmd* command) {
            (*static_cast<std::function<void()>*>(command->UserCallbackData))();
        },
        &fill);
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-cstyle-cast): in ImGui's macro.
    shapes.AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

/// ImGui works in the window's units, and `scale` is in pixels.
void Gui::setScale(float scale, float pixelRatio) {
    scale_ = scale;
    pixelRatio_ = pixelRatio;
    ImGui::GetStyle() = makeTheme();
    ImGui::GetStyle().ScaleAllSizes(scale / pixelRatio);

    ImGuiIO& io = ImGui::GetIO();
    const std::string_view font = resource("font");
    // ImGui only reads a font that it does not own.
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-const-cast)
    auto* fontData = const_cast<char*>(font.data());
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
#if IMGUI_VERSION_NUM >= 19200
    if (io.Fonts->Fonts.empty()) {
        io.Fonts->AddFontFromMemoryTTF(fontData, static_cast<int>(font.size()), fontPoints,
                                       &config);
    }
    ImGui::GetStyle().FontScaleDpi = scale / pixelRatio;
#else
    // Latin, Greek and Cyrillic for file names, and the minus sign of pasted numbers.
    static constexpr std::array<ImWchar, 9> glyphs{0x20,   0x17F,  0x370,  0x4FF, 0x2013,
                                                   0x2026, 0x2212, 0x2212, 0};
    io.Fonts->Clear();
    io.Fonts->AddFontFromMemoryTTF(fontData, static_cast<int>(font.size()),
                                   std::round(fontPoints * scale), &config, glyphs.data());
    io.FontGlobalScale = 1 / pixelRatio;
    ImGui_ImplOpenGL3_DestroyDeviceObjects();  // The next frame makes them again, with this font.
#endif
}

InputClaims Gui::claims() const {
    // ImGui's own answer is for where the cursor was a frame ago, which a quick click outruns.
    const auto covers = [ratio = window_.pixelRatio()](Complex pixel) {
        const ImVec2 place(static_cast<float>(pixel.real()) / ratio,
                           static_cast<float>(pixel.imag()) / ratio);
        const ImGuiContext& context = *ImGui::GetCurrentContext();
        return !context.OpenPopupStack.empty() ||
               std::ranges::any_of(context.Windows, [&](const ImGuiWindow* window) {
                   return window->Active && !window->Hidden && !window->IsFallbackWindow &&
                          (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
                          window->Rect().Contains(place);
               });
    };
    return {covers, ImGui::GetIO().WantTextInput};
}

bool Gui::inGesture() {
    return ImGui::IsAnyItemActive();
}

}  // namespace juliascope
