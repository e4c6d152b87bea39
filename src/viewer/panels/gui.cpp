#include "viewer/panels/gui.hpp"

#include <GLFW/glfw3.h>
#include <glad/gl.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "base/resources.hpp"
#include "render/figure/typeface.hpp"
#include "viewer/panels/theme.hpp"

namespace juliascope {
namespace {

constexpr float fontPoints = 16;

/// Before this, the backend knows keys only by their places, and keeps no queue of events.
#define BACKEND_TAKES_EVENTS (IMGUI_VERSION_NUM >= 18700)

Gui& currentGui() {
    return *static_cast<Gui*>(ImGui::GetIO().UserData);
}

bool isTyping() {
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    return context.ActiveId != 0 && context.ActiveId == context.InputTextState.ID;
}

bool hasOpenMenu() {
    return !ImGui::GetCurrentContext()->OpenPopupStack.empty();
}

Rect inPixels(ImVec2 least, ImVec2 most, float pixelRatio) {
    const auto pixels = [&](float units) {
        return static_cast<int>(std::lround(units * pixelRatio));
    };
    return {pixels(least.x), pixels(least.y), {pixels(most.x - least.x), pixels(most.y - least.y)}};
}

/// ImGui by itself leaves a field only for the left button, as its navigation is off.
bool leavesField(const Event& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        return key->down && key->key == GLFW_KEY_TAB;
    }
    const auto* button = std::get_if<ButtonEvent>(&event);
    return button != nullptr && button->down && button->button != GLFW_MOUSE_BUTTON_LEFT;
}

}  // namespace

Gui::Gui(Window& window) : window_(window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetIO().UserData = this;
    // An idle window draws no frames, so a blinking caret could stay hidden.
    ImGui::GetIO().ConfigInputTextCursorBlink = false;
    ImGui_ImplGlfw_InitForOpenGL(window.handle(), false);
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
    ImGui::DestroyContext();
}

bool Gui::needsOwnFrame(const Event& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        return isTyping() && !key->repeat && !typesLetter(*key);
    }
    return std::holds_alternative<ButtonEvent>(event);
}

void Gui::handle(const Event& event) {
    if (isTyping() && leavesField(event)) {
        ImGui::ClearActiveID();
    }
    if (const auto* key = std::get_if<KeyEvent>(&event);
        key != nullptr && key->down && key->key == GLFW_KEY_ESCAPE && hasOpenMenu()) {
        ImGui::ClosePopupToLevel(0, true);
    }
#if BACKEND_TAKES_EVENTS
    queueForImGui(event, window_);
#else
    GLFWwindow* window = window_.handle();
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        ImGui_ImplGlfw_KeyCallback(window, key->key, 0, key->down ? GLFW_PRESS : GLFW_RELEASE,
                                   key->modifiers);
    } else if (const auto* text = std::get_if<TextEvent>(&event)) {
        ImGui_ImplGlfw_CharCallback(window, text->letter);
    } else if (const auto* scroll = std::get_if<ScrollEvent>(&event)) {
        ImGui_ImplGlfw_ScrollCallback(window, scroll->sideways, scroll->up);
    } else if (const auto* cursor = std::get_if<CursorEvent>(&event)) {
        cursor_ = cursor->pixel;
    } else if (const auto* button = std::get_if<ButtonEvent>(&event)) {
        if (button->button < std::ssize(buttons_)) {
            buttons_.at(button->button) = button->down;
        }
    } else if (std::holds_alternative<LeaveEvent>(event) &&
               std::ranges::count(buttons_, true) == 0) {
        cursor_.reset();
    }
#endif
}

int Gui::fontPixels(Size frame) const {
    // Some desktops report no scale on a 4K screen, so a very tall window enlarges the panel too.
    const float byHeight = std::floor(static_cast<float>(frame.height) / 500) / 2;
    float scale = std::max({window_.contentScale(), byHeight, 1.0F});
    if (static_cast<float>(frame.width) < 1000 * scale) {
        scale *= 0.8125F;  // To leave more of a small window to the fractal.
    }
    return static_cast<int>(std::lround(fontPoints * scale));
}

void Gui::beginFrame(int fontHeight, bool withFigure) {
    if (fontHeight != fontHeight_ || window_.pixelRatio() != pixelRatio_ ||
        (withFigure && !hasLargeFont_)) {
        hasLargeFont_ = hasLargeFont_ || withFigure;
        setScale(fontHeight, window_.pixelRatio());
    }
    fills_.clear();
    seen_ = {};
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
#if !BACKEND_TAKES_EVENTS
    // The backend has just read the mouse as it is now, which is ahead of the events.
    ImGuiIO& io = ImGui::GetIO();
    io.MousePos = cursor_ ? ImVec2(static_cast<float>(cursor_->real()) / pixelRatio_,
                                   static_cast<float>(cursor_->imag()) / pixelRatio_)
                          : ImVec2(-FLT_MAX, -FLT_MAX);
    std::ranges::copy(buttons_, std::begin(io.MouseDown));
#endif
    ImGui::NewFrame();
}

ImFont* Gui::fontFor(float height) {
    return height > em(1.2F) ? ImGui::GetIO().Fonts->Fonts.back() : ImGui::GetFont();
}

void Gui::endFrame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void Gui::fillItem(std::function<void()> draw) {
    fill(*ImGui::GetWindowDrawList(), ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
         std::move(draw));
}

void Gui::clearBehind(ImVec2 least, ImVec2 most, ImVec4 color) {
    ImDrawList& shapes = *ImGui::GetBackgroundDrawList();
    shapes.PushClipRect(least, most);
    fill(shapes, least, most, [color] {
        glClearColor(color.x, color.y, color.z, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    });
    shapes.PopClipRect();
}

void Gui::fill(ImDrawList& shapes, ImVec2 least, ImVec2 most, std::function<void()> draw) {
    Gui& gui = currentGui();
    // OpenGL counts pixels from the bottom.
    const auto fromBottom = [&, height = ImGui::GetIO().DisplaySize.y](ImVec2 start, ImVec2 end) {
        return inPixels({start.x, height - end.y}, {end.x, height - start.y}, gui.pixelRatio_);
    };
    const Rect item = fromBottom(least, most);
    const Rect clip = fromBottom(shapes.GetClipRectMin(), shapes.GetClipRectMax());
    auto& kept = gui.fills_.emplace_back([item, clip, draw = std::move(draw)] {
        glViewport(item.x, item.y, item.size.width, item.size.height);
        glScissor(clip.x, clip.y, std::max(clip.size.width, 0), std::max(clip.size.height, 0));
        draw();
    });
    shapes.AddCallback(
        [](const ImDrawList*, const ImDrawCmd* command) {
            (*static_cast<std::function<void()>*>(command->UserCallbackData))();
        },
        &kept);
    // NOLINTNEXTLINE(cppcoreguidelines-pro-type-cstyle-cast): in ImGui's macro.
    shapes.AddCallback(ImDrawCallback_ResetRenderState, nullptr);
}

void Gui::nameArea(std::string_view name, ImVec2 least, ImVec2 most) {
    Gui& gui = currentGui();
    gui.seen_.controls[std::string(name)] = inPixels(least, most, gui.pixelRatio_);
}

void Gui::nameItem(std::string_view name) {
    if (ImGui::IsItemVisible() && !ImGui::GetCurrentWindowRead()->Hidden) {
        nameArea(name, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    }
}

void Gui::nameWindow(std::string_view name) {
    if (const ImGuiWindow& window = *ImGui::GetCurrentWindowRead(); !window.Hidden) {
        Gui& gui = currentGui();
        gui.seen_.controls[std::string(name)] =
            inPixels(window.Rect().Min, window.Rect().Max, gui.pixelRatio_);
    }
}

void Gui::noteWords(std::string_view text) {
    currentGui().seen_.texts.emplace_back(text);
}

void Gui::noteText(std::string_view text) {
    if (ImGui::IsItemVisible() && !ImGui::GetCurrentWindowRead()->Hidden) {
        currentGui().seen_.texts.emplace_back(text);
    }
}

/// ImGui works in the window's units, and `fontHeight` is in pixels.
void Gui::setScale(int fontHeight, float pixelRatio) {
    const float scale = static_cast<float>(fontHeight) / fontPoints;
    fontHeight_ = fontHeight;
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
    const auto& glyphs = Typeface::letterRanges;
    const bool hadFont = !io.Fonts->Fonts.empty();
    io.Fonts->Clear();
    io.Fonts->AddFontFromMemoryTTF(fontData, static_cast<int>(font.size()),
                                   static_cast<float>(fontHeight), &config, glyphs.data());
    if (hasLargeFont_) {
        config.OversampleH = 1;
        io.Fonts->AddFontFromMemoryTTF(fontData, static_cast<int>(font.size()),
                                       2.4F * static_cast<float>(fontHeight), &config,
                                       glyphs.data());
    }
    io.FontGlobalScale = 1 / pixelRatio;
    // Only the font's texture. If its buffers were made again too, this backend would still take
    // them to have their old size, and draw nothing.
    if (hadFont) {
        ImGui_ImplOpenGL3_DestroyFontsTexture();
        ImGui_ImplOpenGL3_CreateFontsTexture();
    }
#endif
}

InputClaims Gui::claims() const {
    // ImGui's own answer is for where the cursor was a frame ago, which a quick click outruns.
    const auto covers = [ratio = window_.pixelRatio()](Complex pixel) {
        const ImVec2 place(static_cast<float>(pixel.real()) / ratio,
                           static_cast<float>(pixel.imag()) / ratio);
        const ImGuiContext& context = *ImGui::GetCurrentContext();
        return hasOpenMenu() ||
               std::ranges::any_of(context.Windows, [&](const ImGuiWindow* window) {
                   return window->Active && !window->Hidden && !window->IsFallbackWindow &&
                          (window->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
                          window->Rect().Contains(place);
               });
    };
    return {covers, isTyping(), hasOpenMenu()};
}

bool Gui::inGesture() {
    return ImGui::IsAnyItemActive();
}

bool Gui::isHeld() {
    return inGesture() && ImGui::IsAnyMouseDown();
}

bool Gui::inDrag() {
    const auto isDragging = [](ImGuiMouseButton button) { return ImGui::IsMouseDragging(button); };
    return inGesture() &&
           std::ranges::any_of(
               std::array{ImGuiMouseButton_Left, ImGuiMouseButton_Right, ImGuiMouseButton_Middle},
               isDragging);
}

}  // namespace juliascope
