#include "viewer/input.hpp"

#include <GLFW/glfw3.h>

#include "numbers/big.hpp"
#include "travel/tether.hpp"

namespace juliascope {
namespace {

constexpr double doublingsPerNotch = 0.4;
constexpr double spotsPerNotch = 0.04;
constexpr double fineDrag = 0.05;
constexpr double clickPixels = 4;
constexpr double doubleClickSeconds = 0.4;

}  // namespace

void Input::handle(const Event& event, const InputClaims& claims) {
    aim();
    std::visit([this, &claims](const auto& which) { this->on(which, claims); }, event);
}

void Input::advance(double seconds) {
    tetherTwin();
    aim();
    state_.ui.showOrbit = false;
    for (const auto& [key, action] : held_) {
        if (commandFor(action).traits.press == Press::Holds) {
            perform(state_, action, seconds);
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
    const Command* command = commandForKey(event.key, event.modifiers);
    if (claims.menu && command != nullptr && command->traits.press != Press::Once) {
        return;  // An arrow that was meant for the list must not move the seed.
    }
    if (state_.ui.presentation) {
        if (command != nullptr && !event.repeat) {
            controlPresentation(command->action);
        }
        return;
    }
    if (claims.keyboard && event.key == GLFW_KEY_ESCAPE) {
        state_.ui.typing.reset();
        state_.ui.refused.clear();
        state_.ui.closeOverlay(Overlay::Help);  // Its search field has the keyboard.
    }
    if (claims.keyboard && command != nullptr) {
        if (!command->traits.worksWhileTyping || typesLetter(event)) {
            return;
        }
        state_.applyTyping();
    }
    // The key that starts one of these also stops it.
    const bool onlyStops =
        command != nullptr &&
        ((state_.motion.diving() && command->action == Action::Dive) ||
         (state_.motion.isDrivenBy<Wander>() && command->action == Action::Wander));
    if (!event.repeat) {
        interrupt();
    }
    if (command == nullptr || onlyStops ||
        (event.repeat && command->traits.press != Press::Repeats)) {
        return;
    }
    beginGesture();
    if (command->traits.press != Press::Once) {
        held_[event.key] = command->action;
    }
    if (command->traits.press != Press::Holds) {
        perform(state_, command->action, (event.modifiers & GLFW_MOD_SHIFT) != 0 ? fineDrag : 1);
    }
}

void Input::controlPresentation(Action action) {
    std::optional<Presentation>& presentation = state_.ui.presentation;
    switch (action) {
        case Action::Animate: return presentation->togglePlaying();
        case Action::SeedLeft: return presentation->skip(-1);
        case Action::SeedRight: return presentation->skip(1);
        case Action::Back: return presentation.reset();
        case Action::Quit: presentation.reset(); return perform(state_, action);
        case Action::Fullscreen: return perform(state_, action);
        default: return;
    }
}

void Input::on(const ButtonEvent& event, const InputClaims& claims) {
    if (!event.down) {
        if (drag_ != Drag::None && event.button == dragButton_) {
            endDrag();
        }
        return;
    }
    interrupt();
    if (drag_ != Drag::None || claims.coversPixel(pixel_) || state_.ui.presentation) {
        return;
    }
    beginGesture();
    dragButton_ = event.button;
    drag_ = dragOf(event.button);
    pressedPixel_ = pixel_;
    hasDragged_ = false;
    edgeDrag_.reset();
    if (drag_ == Drag::Seed && placesMarker()) {
        state_.placeMarker(spotAt(pixel_));
    }
}

Input::Drag Input::dragOf(int button) const {
    if (button != GLFW_MOUSE_BUTTON_LEFT) {
        return Drag::Pan;
    }
    if (isDown(GLFW_KEY_LEFT_CONTROL, GLFW_KEY_RIGHT_CONTROL)) {
        return isDown(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT) ? Drag::Box : Drag::Turn;
    }
    return state_.ui.seedLocked || !state_.document.scene().formula.usesSeed() ? Drag::Pan
                                                                               : Drag::Seed;
}

void Input::endDrag() {
    drag_ = Drag::None;
    const auto box = std::exchange(state_.ui.zoomBox, std::nullopt);
    if (!hasDragged_) {
        click(dragButton_);
    } else if (box) {
        zoomToBox(box->first, box->second);
    }
}

void Input::click(int button) {
    const auto before = std::exchange(lastClick_, std::nullopt);
    if (button == GLFW_MOUSE_BUTTON_RIGHT) {
        state_.ui.opensPictureMenu = true;
        state_.ui.pictureMenuSpot = spotAt(pixel_);
    } else if (button != GLFW_MOUSE_BUTTON_LEFT) {
        return;
    } else if (before && std::abs(pixel_ - before->first) <= clickPixels &&
               state_.now - before->second <= doubleClickSeconds) {
        perform(state_, Action::ZoomInHere);
    } else {
        lastClick_.emplace(pixel_, state_.now);
    }
}

/// An eased zoom keeps one spot still, so it takes the one that brings the box to the middle.
void Input::zoomToBox(Complex one, Complex other) {
    const Size picture = state_.ui.picture().size;
    const Complex diagonal = (other - one) / state_.ui.spansShown();
    const double share = std::max(std::abs(diagonal.imag()),
                                  std::abs(diagonal.real()) * picture.height / picture.width);
    if (share > 0 && share < 0.98) {
        state_.motion.zoom((one + other) / 2.0 / (1 - share), -std::log2(share));
    }
}

void Input::on(const CursorEvent& event, const InputClaims& claims) {
    // A hand that shakes in a click must not move the seed, so a drag starts late and catches up.
    const Complex before = spotAt(hasDragged_ ? pixel_ : pressedPixel_);
    hasDragged_ = hasDragged_ || std::abs(event.pixel - pressedPixel_) > clickPixels;
    const Complex now = spotAt(event.pixel);
    pixel_ = event.pixel;
    hasCursor_ = true;
    aim();
    state_.ui.pointing = !claims.coversPixel(pixel_);
    if (!hasDragged_) {
        return;
    }
    if (drag_ == Drag::Box) {
        state_.ui.zoomBox.emplace(spotAt(pressedPixel_), now);
    } else if (drag_ == Drag::Seed && placesMarker()) {
        state_.placeMarker(now);
    } else if (drag_ == Drag::Seed) {
        dragSeed(now - before);
    } else if (drag_ == Drag::Pan) {
        pan(now - before);
    } else if (drag_ == Drag::Turn) {
        const double degrees = toDegrees(std::arg(before * std::conj(now)));
        state_.edit([&](Scene& scene) { scene.view = scene.view.turned(degrees); });
    }
}

void Input::on(const ScrollEvent& event, const InputClaims& claims) {
    interrupt();
    if (claims.coversPixel(pixel_) || state_.ui.presentation) {
        return;
    }
    if (isDown(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT)) {
        // For touchpads, on which a drag with the right button is awkward.
        pan(spotsPerNotch * Complex(event.sideways, -event.up));
    } else if (std::abs(event.sideways) > std::abs(event.up)) {
        pan(spotsPerNotch * event.sideways);
    } else {
        state_.motion.zoom(state_.ui.cursor, doublingsPerNotch * event.up);
    }
}

void Input::on(const DropEvent& event, const InputClaims& /*claims*/) {
    interrupt();
    state_.ui.presentation.reset();
    state_.requests.toOpen.push_back({.path = event.path, .dropped = true});
}

void Input::dragSeed(Complex spots) {
    const Scene& scene = state_.document.scene();
    const Motion& motion = state_.motion;
    const bool fine = isDown(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT);
    const bool isFree = fine || isDown(GLFW_KEY_LEFT_ALT, GLFW_KEY_RIGHT_ALT);
    if (isFree || motion.seedView || !suitsEdge(scene)) {
        owesTether_ = !isFree && (owesTether_ || spots != 0.0);
        edgeDrag_.reset();
        return state_.nudgeSeed(spots * (fine ? fineDrag : 1));
    }
    if (spots == 0.0) {
        return;
    }
    const Complex seed = scene.seed.value();
    EdgeDrag& drag = edgeDrag_
                         ? *edgeDrag_
                         : edgeDrag_.emplace(EdgeMap::of(scene.formula, scene.parameters), seed);
    const FloatExp reach = motion.seedReach(scene);
    Complex next = drag.moved(seed, spots * reach.value());
    if (scene.formula.has(Ability::Power)) {
        next = briskSeedNear(next, scene.formula.power());
    }
    state_.steerSeed(shifted({}, FloatExp(next), seedPlacesFor(reach)));
}

/// Once a frame, since it follows whole orbits.
void Input::tetherTwin() {
    const Scene& scene = state_.document.scene();
    if (std::exchange(owesTether_, false) && state_.planes.twinned()) {
        state_.steerSeed(tethered(scene.family(), scene.seed, state_.parameterView()));
    }
}

void Input::pan(Complex spots) {
    state_.edit([&](Scene& scene) { scene.view = scene.view.panned(spots); });
}

void Input::aim() {
    if (hasCursor_) {
        state_.ui.cursor = spotAt(pixel_);
    }
}

void Input::interrupt() {
    state_.motion.stopDive();
    state_.motion.end<Wander>();
    state_.comparison.cancel();
}

void Input::beginGesture() {
    if (!inGesture() && !state_.motion.steering()) {
        state_.document.endStep();
    }
}

Complex Input::spotAt(Complex pixel) const {
    const Rect picture = state_.ui.picture();
    return spotAtPixel(pixel - Complex(picture.x, picture.y), picture.size) *
           state_.ui.spansShown();
}

bool Input::placesMarker() const {
    return state_.document.scene().isParameterPlane() &&
           !isDown(GLFW_KEY_LEFT_SHIFT, GLFW_KEY_RIGHT_SHIFT);
}

bool Input::isDown(int leftKey, int rightKey) const {
    return keysDown_.contains(leftKey) || keysDown_.contains(rightKey);
}

bool typesLetter(const KeyEvent& event) {
    return event.key < GLFW_KEY_ESCAPE && (event.modifiers & GLFW_MOD_CONTROL) == 0;
}

bool asksToQuit(const Event& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event); key != nullptr && key->down) {
        return commandForKey(key->key, key->modifiers) == &commandFor(Action::Quit);
    }
    return std::holds_alternative<CloseEvent>(event);
}

}  // namespace juliascope
