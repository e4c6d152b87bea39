#include "viewer/panels/panels.hpp"

#include "viewer/panels/gui.hpp"
#include "viewer/panels/theme.hpp"

namespace juliascope {
namespace {

bool shows(const Rect& region) {
    return region.size.area() > 0;
}

void drawAroundPicture(ViewerState& state, const StageReport& report,
                       std::span<const Device> devices, const Regions& regions) {
    if (shows(regions.menuBar)) {
        menuBar(state, Box::of(regions.menuBar));
        statusBar(state, report, regions);
    }
    if (shows(regions.panel)) {
        mainPanel(state, report, devices, Box::of(regions.panel));
    }
    if (shows(regions.timeline)) {
        timelinePanel(state, report, Box::of(regions.timeline));
    }
    if (shows(regions.mapUnderPanel)) {
        mapUnderPanel(state, report, Box::of(regions.mapUnderPanel));
    }
    if (shows(regions.map)) {
        mapBesidePicture(state, report, Box::of(regions.map));
    }
}

bool hasDialog(const InterfaceState& ui) {
    return ui.files.inTheWay || ui.overlay != Overlay::None;
}

struct MapPlace {
    Box roomForCards;
    std::optional<Box> inCorner;  ///< If it covers a part of the picture.
};

MapPlace drawMap(ViewerState& state, const StageReport& report, const Regions& regions) {
    Box room = Box::of(regions.free).inner();
    if (!state.ui.layout.overlays || !state.ui.layout.seedMap || hasDialog(state.ui) ||
        shows(regions.mapUnderPanel)) {
        return {room};
    }
    if (shows(regions.map)) {
        mapCaption(state, report, Box::of(regions.map).inner());
        return {Box::of(regions.picture).inner()};
    }
    // It would cover a corner of what is being framed, or the end of a caption.
    if (state.ui.showCrop || !state.document.scene().figure.caption.empty()) {
        return {room};
    }
    const std::optional<Box> corner = mapInCorner(state, report, room);
    if (corner) {
        room.most.x = corner->least.x - margin();
    }
    return {room, corner};
}

/// Those with buttons come first, so that a notice moves none of them.
void drawCards(ViewerState& state, const StageReport& report, CardStack& cards) {
    const bool overlays = state.ui.layout.overlays;
    if (overlays) {
        exportProgress(state, cards);
    }
    findProgress(state, cards);
    dialogReminder(state, cards);
    missingFormulaCard(state, cards);
    // These two can wait, and must not crowd out a notice.
    if (overlays && !hasDialog(state.ui) && cards.rest().height() > em(14)) {
        offerCard(state, cards);
        welcomeCard(state, cards);
    }
    if (overlays) {
        noticeList(state, report, cards);
    }
}

void drawDialog(ViewerState& state, const StageReport& report, const Box& room) {
    if (state.ui.files.inTheWay) {
        replaceDialog(state, room);
    } else if (state.ui.overlay == Overlay::Help) {
        helpOverlay(state, room);
    } else if (state.ui.overlay == Overlay::Gallery) {
        galleryPanel(state, report, room);
    } else if (state.ui.overlay == Overlay::Variations) {
        variationsPanel(state, report, room);
    } else if (state.ui.overlay == Overlay::Proof) {
        proofPanel(state, report, room);
    }
}

}  // namespace

void drawPanels(ViewerState& state, const StageReport& report, std::span<const Device> devices) {
    InterfaceState& ui = state.ui;
    ui.mapSize = {};
    ui.mapCursor.reset();
    ui.typingHasFocus = false;
    const Regions regions = ui.regions();
    const Box picture = Box::of(regions.picture);
    Gui::nameArea("picture", picture.least, picture.most);
    figureOverlay(state, report);
    cropOverlay(state);
    if (ui.presentation) {
        return presentationBar(state, picture.inner());
    }
    if (ui.layout.overlays) {
        orbitOverlay(state, report);
    }
    zoomBoxOverlay(state);
    pictureMenu(state);
    drawAroundPicture(state, report, devices, regions);

    // Each takes its room from what those before it leave, so that none covers another.
    const bool asks = hasDialog(ui);
    const MapPlace map = drawMap(state, report, regions);
    if (ui.layout.overlays && !asks) {
        parameterHandles(state, map.inCorner);
    }
    CardStack cards(map.roomForCards);
    drawCards(state, report, cards);
    if (asks) {
        drawDialog(state, report, cards.rest());
    }
    if (!ui.typingHasFocus) {
        state.applyTyping();
    }
}

}  // namespace juliascope
