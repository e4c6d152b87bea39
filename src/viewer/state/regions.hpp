#pragma once

#include "base/geometry.hpp"

namespace juliascope {

/// What is to have a part of the window, apart from the picture.
struct RegionWishes {
    bool bars = false;
    bool panel = false;
    bool shelf = false;
    bool timeline = false;
    bool mapBeside = false;
};

/// The parts of the window, in pixels. One that does not show has no area.
struct Regions {
    Rect menuBar;
    Rect statusBar;
    Rect panel;
    Rect shelf;  ///< Of palettes or of looks.
    Rect timeline;
    Rect free;     ///< All that those leave,
    Rect picture;  ///< which is the picture's,
    Rect map;      ///< unless the map is beside it.

    /// `em` is the height of the font. A wish for which there is no room is dropped.
    static Regions of(Size window, int em, const RegionWishes& wishes);

    /// Whether the panel would leave most of the window to the picture.
    static bool suitsPanel(Size window, int em);
};

}  // namespace juliascope
