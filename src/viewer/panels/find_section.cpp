#include <fmt/format.h>

#include "viewer/panels/panels.hpp"
#include "viewer/panels/widgets.hpp"

namespace juliascope {

void surpriseButton(ViewerState& state, float width) {
    commandButton(state, Action::Surprise, width);
    if (ImGui::IsItemHovered() && commandFor(Action::Surprise).whyNot(state).empty()) {
        state.surprises.prepare(state.document.scene());
    }
}

void findSection(ViewerState& state) {
    checkbox("Surprise me in any formula", state.surprises.inAnyFormula);
    tooltip("If not, surprises keep the formula of this picture");
    commandButton(state, Action::Variations, sharedWidth(1));
    commandButton(state, Action::Wander, sharedWidth(3));
    ImGui::SameLine();
    commandButton(state, Action::RecordWander, sharedWidth(1));
    heading("By hand");
    const bool showsSeeds = state.document.scene().isParameterPlane();
    if (!showsSeeds && !state.ui.mapIsBeside()) {
        dimText("New shapes are found on the map of all seeds.");
        const bool isTwin = state.planes.twinned();
        commandButton(state, isTwin ? Action::Twin : Action::SwapPlanes, sharedWidth(1),
                      isTwin ? "Back to this place on the map" : "Explore the map");
        return;
    }
    text("The nearest small Mandelbrot set");
    const float half = sharedWidth(2);
    commandButton(state, Action::SnapToMinibrot, half);
    ImGui::SameLine();
    commandButton(state, Action::FlyToMinibrot, half);
    commandButton(state, Action::FlyPartWay, sharedWidth(1));
    slider("How far", state.ui.partWay, 0.1, 0.95);
    tooltip(
        "The share of the way. Turn aside from 0.45 to 0.75 of the way, and the next minibrot has "
        "that pattern twice.");
    heading("The nearest eye of a spiral");
    commandButton(state, Action::FindMisiurewicz, sharedWidth(1), "Centre on the eye");
    if (showsSeeds) {
        heading("The twin of this place");
        commandButton(state, Action::Twin, sharedWidth(1), "Open its Julia set");
    }
    dimText("The buttons search near the middle of the map, and their keys near the cursor.");
}

void findProgress(ViewerState& state, CardStack& cards) {
    // A quick search should not flash a window.
    constexpr double quietSeconds = 0.15;
    if (!state.finder.busy() || state.finder.seconds() < quietSeconds) {
        return;
    }
    cards.begin("finder");
    paragraph(fmt::format("{}, {:.0f} s", state.finder.name(), state.finder.seconds()),
              plainColor(), cards.contentWidth());
    if (cancellableProgress(state.finder.share(), "Cancel search")) {
        state.finder.cancel();
    }
    ImGui::End();
}

}  // namespace juliascope
