#pragma once

#include <map>
#include <optional>

#include "dynamics/verdict.hpp"
#include "formats/workspace.hpp"
#include "viewer/state/gallery.hpp"
#include "viewer/state/palettes.hpp"

namespace juliascope {

/// The entries of a dropped `.par` file, for the user to choose from.
struct EntryChoice {
    fs::path path;
    std::vector<std::string> names;
};

/// Text typed into the field of a setting.
struct FieldText {
    std::string setting;
    std::string label;
    std::string text;
    std::string oldValue;  ///< What the field showed before.
};

/// How the export under way is doing.
struct ExportProgress {
    std::string name;
    double share = 0;
    std::size_t waiting = 0;  ///< Jobs behind this one.
};

/// What the window and its panels show, apart from the user's work.
struct InterfaceState {
    Layout layout;
    Size frame{1920, 1080};              ///< The window, in pixels.
    std::optional<Rect> half;            ///< The part of it that the picture has beside the map.
    std::optional<double> spansForCrop;  ///< While the crop of an export shows.
    Complex cursor;                      ///< A spot.
    bool pointing = false;               ///< The cursor is on the picture.
    bool showHelp = false;
    bool showCrop = false;
    bool showOrbit = false;
    bool showCriticalOrbit = false;
    Size mapSize;                      ///< In pixels. Empty while it is not on screen.
    std::optional<Complex> mapCursor;  ///< A spot of the map, while the cursor is on that.
    double partWay = 0.6;  ///< The share of the way to a minibrot that a part-way flight goes.
    std::optional<Verdict> verdict;  ///< On the seed; empty while it is being worked out.
    Gallery gallery;
    Palettes palettes;
    ExportChoices exports;
    std::optional<ExportProgress> exporting;
    std::optional<EntryChoice> entryChoice;

    std::optional<FieldText> typing;  ///< Not yet applied.
    bool typingHasFocus = false;
    /// By setting. Each stays in its field, marked, for as long as the setting keeps its value.
    std::map<std::string, FieldText> refused;

    std::string offer;  ///< Of earlier work to go back to; empty if none is made.

    /// Where the scene is drawn.
    [[nodiscard]] Rect picture() const { return half.value_or(Rect{0, 0, frame}); }
    /// The height of the map, in spans. Side by side the halves are narrow, and show more so that
    /// the set still fits.
    [[nodiscard]] double spansInMap() const {
        constexpr double leastAspect = 1.3;
        return half ? std::max(leastAspect * half->size.height / half->size.width, 1.0) : 1;
    }
    /// The same for the picture, which also makes room for the whole of a crop.
    [[nodiscard]] double spansShown() const {
        return std::max(spansInMap(), spansForCrop.value_or(1));
    }
};

}  // namespace juliascope
