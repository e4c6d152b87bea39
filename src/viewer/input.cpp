#include "viewer/input.hpp"

#include <GLFW/glfw3.h>

namespace juliascope {
namespace {

constexpr double doublingsPerNotch = 0.4;
constexpr double spotsPerNotch = 0.04;
constexpr double heldDoublingsPerSecond = 3;
constexpr double heldDegreesPerSecond = 60;
constexpr double fineDrag = 0.05;

}  // namespace

void Input::handle(const Event& event, const InputClaims& claims) {
    aim();
    std::visit([this, &claims](const auto& which) { this->on(which, claims); }, event);
}

void Input::advance(double seconds) {
    aim();
    View& view = state_.document.scene.view;
    const double degrees = heldDegreesPerSecond * seconds;
    state_.ui.showOrbit = false;
    for (const auto& [key, action] : held_) {
        switch (action) {
            case Action::ZoomIn:
                state_.motion.zoom(state_.ui.cursor, heldDoublingsPerSecond * seconds);
                break;
            case Action::ZoomOut:
                state_.motion.zoom(state_.ui.cursor, -heldDoublingsPerSecond * seconds);
                break;
            case Action::TurnLeft: view = view.turned(-degrees); break;
            case Action::TurnRight: view = view.turned(degrees); break;
            case Action::ShowOrbit: state_.ui.showOrbit = true; break;
            default: break;
        }
    }
}

void Input::on(const KeyEvent& event, const InputClaims& claims) {
    if (!event.down) {
        keysDown_.erase(event.key);
        held_.erase(event.key);
        return;
    }
    keysDown_.insert(event.key);
    if (claims.menu && event.key == GLFW_KEY_ESCAPE) {
        return;
    }
    const Binding* binding = findBinding(event.key, event.modifiers);
    if (claims.keyboard && event.key == GLFW_KEY_ESCAPE) {
        state_.ui.typing.reset();
        state_.ui.refused.clear();
    }
    if (claims.keyboard && binding != nullptr) {
        if (!worksWhileTyping(*binding)) {
            return;
        }
        state_.applyTyping();
    }
    const bool stopsItsOwnDive =
        state_.motion.diving() && binding != nullptr && binding->action == Action::Dive;
    if (!event.repeat) {
        interrupt();
    }
    if (binding == nullptr || stopsItsOwnDive || (event.repeat && !repeats(binding->action))) {
        return;
    }
    beginGesture();
    if (isHeld(binding->action) || repeats(binding->action)) {
        held_[event.key] = binding->action;
    }
    if (!isHeld(binding->action)) {
        state_.perform(binding->action, (event.modifiers & GLFW_MOD_SHIFT) != 0);
    }
}

void Input::on(const ButtonEvent& event, const InputClaims& claims) {
    if (!event.down) {
        drag_ = event.button == dragButton_ ? Drag::None : drag_;
        return;
    }
    interrupt();
    if (drag_ != Drag::None || claims.coversPixel(pixel_)) {
        return;
    }
    beginGesture();
    dragButton_ = event.button;
    if (event.button != GLFW_MOUSE_BUTTON_LEFT) {
        drag_ = Drag::Pan;
    } else {
        drag_ = isDown(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL) ? Drag::Turn : Drag::Seed;
    }
    if (drag_ == Drag::Seed && placesMarker()) {
        state_.placeMarker(spotAt(pixel_));
    }
}

void Input::on(const CursorEvent& event, const InputClaims& claims) {
    const Complex before = spotAt(pixel_);
    const Complex now = spotAt(event.pixel);
    pixel_ = event.pixel;
    hasCursor_ = true;
    aim();
    state_.ui.pointing = !claims.coversPixel(pixel_);
    View& view = state_.document.scene.view;
    if (drag_ == Drag::Seed && placesMarker()) {
        state_.placeMarker(now);
    } else if (drag_ == Drag::Seed) {
        const bool fine = isDown(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT);
        state_.nudgeSeed((now - before) * (fine ? fineDrag : 1));
    } else if (drag_ == Drag::Pan) {
        view = view.panned(now - before);
    } else if (drag_ == Drag::Turn) {
        view = view.turned(toDegrees(std::arg(before * std::conj(now))));
    }
}

void Input::on(const ScrollEvent& event, const InputClaims& claims) {
    interrupt();
    if (claims.coversPixel(pixel_)) {
        return;
    }
    View& view = state_.document.scene.view;
    if (isDown(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT)) {
        // For touchpads, on which a drag with the right button is awkward.
        view = view.panned(spotsPerNotch * Complex(event.sideways, -event.up));
    } else if (std::abs(event.sideways) > std::abs(event.up)) {
        view = view.panned(spotsPerNotch * event.sideways);
    } else {
        state_.motion.zoom(state_.ui.cursor, doublingsPerNotch * event.up);
    }
}

void Input::on(const DropEvent& event, const InputClaims& /*claims*/) {
    interrupt();
    state_.requests.toOpen.push_back({.path = event.path, .dropped = true});
}

void Input::aim() {
    if (hasCursor_) {
        state_.ui.cursor = spotAt(pixel_);
    }
}

void Input::interrupt() {
    state_.motion.stopDive();
    state_.comparison.cancel();
}

void Input::beginGesture() {
    if (!inGesture() && !state_.motion.steering()) {
        state_.endStep();
    }
}

Complex Input::spotAt(Complex pixel) const {
    const Rect picture = state_.ui.picture();
    return spotAtPixel(pixel - Complex(picture.x, picture.y), picture.size) *
           state_.ui.spansShown();
}

bool Input::placesMarker() const {
    return state_.document.scene.showsSeeds() && !isDown(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT);
}

bool Input::isDown(int leftKey, int rightKey) const {
    return keysDown_.contains(leftKey) || keysDown_.contains(rightKey);
}

bool asksToQuit(const Event& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && key->down) {
        const Binding* binding = findBinding(key->key, key->modifiers);
        return binding != nullptr && binding->action == Action::Quit;
    }
    return std::holds_alternative<CloseEvent>(event);
}

}  // namespace juliascope
