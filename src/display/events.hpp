#pragma once

#include <complex>
#include <filesystem>
#include <variant>

namespace juliascope {

// Keys, buttons and modifiers have GLFW's numbers.

/// A key goes by its label in the user's layout, not by its place.
struct KeyEvent {
    int key = 0;
    int modifiers = 0;
    bool down = false;
    bool repeat = false;
};

struct TextEvent {
    char32_t letter = 0;
};

struct ButtonEvent {
    int button = 0;
    bool down = false;
};

/// In pixels of the framebuffer, which on a HiDPI screen are not the window's own units.
struct CursorEvent {
    std::complex<double> pixel;
};

/// In notches of a wheel. A touchpad gives fractions.
struct ScrollEvent {
    double sideways = 0;
    double up = 0;
};

struct DropEvent {
    std::filesystem::path path;
};

/// The cursor has left the window.
struct LeaveEvent {};

/// The user wants the window closed.
struct CloseEvent {};

/// Anything else after which the window needs drawing again.
struct ExposeEvent {};

using Event = std::variant<KeyEvent, TextEvent, ButtonEvent, CursorEvent, ScrollEvent, DropEvent,
                           LeaveEvent, CloseEvent, ExposeEvent>;

}  // namespace juliascope
