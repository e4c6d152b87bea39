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

Regions InterfaceState::regions() const {
    if (em == 0) {
        return Regions::of(frame, em, {});
    }
    Regions all =
        Regions::of(frame, em,
                    {.bars = layout.overlays,
                     .panel = panelChoice.value_or(Regions::suitsPanel(frame, em)),
                     .shelf = palettes.shown || looks.shown,
                     .timeline = layout.timeline,
                     .mapBeside = layout.overlays && layout.seedMap && layout.sideBySide});
    if (pictureFillsWindow && all.map.size.area() == 0) {
        all.picture = {0, 0, frame};
    }
    return all;
}

double InterfaceState::spansInMap() const {
    const Size map = regions().map.size;
    return map.area() > 0 ? spansToShow(setAspect, map) : 1;
}

double InterfaceState::spansShown() const {
    const Size size = picture().size;
    double spans = spansInMap();
    // A panel takes none of the set's width that the whole window would show.
    if (size.width < frame.width && !mapIsBeside()) {
        const double width = std::min(setAspect, static_cast<double>(frame.width) / frame.height);
        spans = spansToShow(width, size);
    }
    return std::max(spans, spansForCrop.value_or(1));
}

}  // namespace juliascope
