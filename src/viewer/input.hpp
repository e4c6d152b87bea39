#pragma once

#include <functional>
#include <map>
#include <set>

#include "display/events.hpp"
#include "viewer/commands/command.hpp"
#include "viewer/state/state.hpp"

namespace juliascope {

/// What the panels claim for themselves.
struct InputClaims {
    std::function<bool(Complex pixel)> coversPixel = [](Complex) { return false; };
    bool keyboard = false;
    bool menu = false;  ///< One is open, and Esc only closes it.
};

/// Turns events into changes of the state. It needs no window.
class Input {
public:
    explicit Input(ViewerState& state) : state_(state) {}

    void handle(const Event& event, const InputClaims& claims = {});

    /// Lets the keys that are held down do their work.
    void advance(double seconds);

    /// Whether a button or key is down, so that the change in progress is not yet a step to undo.
    [[nodiscard]] bool inGesture() const { return drag_ != Drag::None || !held_.empty(); }

private:
    enum class Drag { None, Seed, Pan, Turn, Box };

    void on(const KeyEvent& event, const InputClaims& claims);
    void on(const ButtonEvent& event, const InputClaims& claims);
    void on(const CursorEvent& event, const InputClaims& claims);
    void on(const ScrollEvent& event, const InputClaims& claims);
    void on(const DropEvent& event, const InputClaims& claims);
    void on(const LeaveEvent& /*event*/, const InputClaims& /*claims*/) {
        state_.ui.pointing = false;
    }
    void on(const CloseEvent& /*event*/, const InputClaims& /*claims*/) {
        state_.ui.presentation.reset();
        state_.applyTyping();
        perform(state_, Action::Quit);
    }
    void on(const TextEvent& /*event*/, const InputClaims& /*claims*/) {}
    void on(const ExposeEvent& /*event*/, const InputClaims& /*claims*/) {}

    /// A presentation takes only a few keys.
    void controlPresentation(Action action);
    [[nodiscard]] Drag dragOf(int button) const;
    void endDrag();
    void click(int button);
    void zoomToBox(Complex one, Complex other);
    void dragSeed(Complex spots);
    void tetherTwin();
    void pan(Complex spots);
    /// The picture may have moved under the cursor, as a panel came or went.
    void aim();
    /// Stops a dive or a comparison, as any input does.
    void interrupt();
    /// Two gestures are two steps to undo, even within one frame.
    void beginGesture();
    [[nodiscard]] Complex spotAt(Complex pixel) const;
    /// Whether a drag puts the seed under the cursor, rather than nudging it.
    [[nodiscard]] bool placesMarker() const;
    [[nodiscard]] bool isDown(int leftKey, int rightKey) const;

    ViewerState& state_;
    Complex pixel_;
    bool hasCursor_ = false;
    Drag drag_ = Drag::None;
    int dragButton_ = 0;
    Complex pressedPixel_;
    bool hasDragged_ = false;                              // Further than a hand shakes in a click.
    std::optional<std::pair<Complex, double>> lastClick_;  // Its pixel and its time.
    std::optional<EdgeDrag> edgeDrag_;
    bool owesTether_ = false;  // A drag has moved the seed since the last frame.
    std::set<int> keysDown_;
    std::map<int, Action> held_;
};

bool typesLetter(const KeyEvent& event);
/// Whatever the state is.
bool asksToQuit(const Event& event);

}  // namespace juliascope
