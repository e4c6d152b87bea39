#include "viewer/state/interface_state.hpp"

#include <algorithm>

namespace juliascope {
namespace {

/// The width, in spans, that a whole set needs.
constexpr double setAspect = 1.3;

double spansToShow(double width, Size area) {
    return std::max(width * area.height / area.width, 1.0);
}

}  // namespace

void InterfaceState::openTab(std::string_view name) {
    layout.section = name;
    hasNewTab = true;
    layout.overlays = true;
    if (!showsTab(name)) {
        panelChoice = true;
    }
}

void InterfaceState::toggleTab(std::string_view name) {
    if (showsTab(name)) {
        layout.section.clear();
    } else {
        openTab(name);
    }
}

bool InterfaceState::showsTab(std::string_view name) const {
    return layout.section == name && regions().panel.size.area() > 0;
}

Regions InterfaceState::regions() const {
    if (em == 0) {
        return Regions::of(frame, em, {});
    }
    // The least that the panel needs under its tabs, in font heights.
    const int panelBody = layout.section.empty() ? 1 : 25;
    Regions all = Regions::of(frame, em,
                              {.bars = showsOverlays(),
                               .panel = panelChoice.value_or(Regions::suitsPanel(frame, em)),
                               .timeline = layout.timeline,
                               .map = showsOverlays() && layout.seedMap,
                               .mapBeside = layout.sideBySide,
                               .leastPanelHeight = panelHeadHeight + panelBody * em});
    if (pictureFillsWindow && all.map.size.area() == 0) {
        all.picture = {0, 0, frame};
    }
    return all;
}

Size InterfaceState::variationSize() const {
    constexpr int height = 320;
    const Size shown = picture().size;
    return {
        roundUp(std::clamp(height * shown.width / std::max(shown.height, 1), height, 2 * height),
                16),
        height};
}

double InterfaceState::spansInMap() const {
    const Size map = regions().map.size;
    return map.area() > 0 ? spansToShow(setAspect, map) : 1;
}

double InterfaceState::spansShown() const {
    const Size size = picture().size;
    if (spansForCrop) {
        return std::max(spansInMap(), *spansForCrop);
    }
    double spans = spansInMap();
    // A panel takes none of the set's width that the whole window would show.
    if (size.width < frame.width && !mapIsBeside()) {
        const double width = std::min(setAspect, static_cast<double>(frame.width) / frame.height);
        spans = spansToShow(width, size);
    }
    return spans;
}

}  // namespace juliascope
