#pragma once

#include <deque>
#include <functional>

#include "display/window.hpp"
#include "viewer/input.hpp"

namespace juliascope {

/// Dear ImGui on a window: its context, its backends, its font and its look.
class Gui {
public:
    explicit Gui(Window& window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    void beginFrame();
    static void endFrame();

    /// Has `draw` fill the latest item with OpenGL, at that item's turn among the panels.
    static void fillItem(std::function<void()> draw);

    [[nodiscard]] InputClaims claims() const;

    /// Whether a slider or a field is in use.
    [[nodiscard]] static bool inGesture();

private:
    void setScale(float scale, float pixelRatio);

    Window& window_;
    std::deque<std::function<void()>> fills_;
    float scale_ = 0;
    float pixelRatio_ = 0;
};

}  // namespace juliascope
