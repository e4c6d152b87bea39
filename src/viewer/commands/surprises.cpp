#include <fmt/format.h>

#include "viewer/commands/effects.hpp"
#include "viewer/state/state.hpp"

namespace juliascope {

void surprise(ViewerState& state) {
    const auto conclude = [&state] {
        // The formula may have changed meanwhile.
        if (!state.surprises.prepare(state.document.scene())->ready()) {
            return surprise(state);
        }
        const Surprises::Find find = state.surprises.take(state.document.scene());
        state.open(find.candidate.scene);
        state.ui.layer = 0;
        state.notices.tell(
            fmt::format("Surprise {}. F2 finds another, and F3 varies this one.", find.number));
    };
    state.finder.start("Looking for a surprise",
                       [conclude, search = state.surprises.prepare(state.document.scene())](
                           const ProgressReport& report) {
                           while (!search->ready(Seconds(0.01))) {
                               report(search->share());
                           }
                           return conclude;
                       });
}

void toggleVariations(ViewerState& state) {
    state.document.stopMoving();
    state.motion.cyclePalette = false;
    state.ui.toggleOverlay(Overlay::Variations);
}

void wander(ViewerState& state, bool records) {
    state.finder.cancel();
    if (records) {
        state.films.finishRecording();
        state.ui.layout.timeline = true;
    }
    state.document.stopMoving();
    state.motion.cyclePalette = false;
    state.ui.overlay = Overlay::None;
    state.ui.showWelcome = false;
    state.motion.driver.emplace<Wander>(records);
    state.notices.tell(
        records ? "Wandering, and adding each journey to the film. Any key or click stops it."
                : "Wandering. Any key or click stops it.");
}

}  // namespace juliascope
