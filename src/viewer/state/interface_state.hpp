#pragma once

#include <map>
#include <optional>

#include "dynamics/centers.hpp"
#include "dynamics/verdict.hpp"
#include "formats/native/recent_files.hpp"
#include "formats/native/workspace.hpp"
#include "formats/open.hpp"
#include "scene/harmony.hpp"
#include "viewer/state/entry_browser.hpp"
#include "viewer/state/formula_draft.hpp"
#include "viewer/state/gallery.hpp"
#include "viewer/state/palettes.hpp"
#include "viewer/state/presentation.hpp"
#include "viewer/state/proof.hpp"
#include "viewer/state/regions.hpp"
#include "viewer/state/variation_grid.hpp"

namespace juliascope {

/// A scene or a film that waits for the user to find its formula file.
struct MissingFormula {
    Opened waiting;
    Formula formula;
    fs::path otherVersion;  ///< A file that was offered, and is not the version that is needed.
};

/// Text typed into the field of a setting.
struct FieldText {
    std::string setting;
    std::string label;
    std::string text;
    std::string oldValue;  ///< What the field showed before.
    std::string prefix;    ///< Of the text, as the setting takes it.

    [[nodiscard]] std::string field() const { return setting + prefix; }
};

/// How the export under way is doing.
struct ExportProgress {
    std::string name;
    double share = 0;
    std::size_t waiting = 0;  ///< Jobs behind this one.
    std::optional<Seconds> timeLeft;
};

/// The File menu, and what it is waiting for.
struct FileMenu {
    RecentFiles recent;
    std::vector<fs::path> used;  ///< Opened or saved, and not yet among the recent ones.
    bool clearsRecent = false;
    bool choosing = false;             ///< The desktop's dialog is open. Clear it to close that.
    std::optional<fs::path> inTheWay;  ///< The user is being asked whether to replace it.
};

/// What lies over the picture. To open one of them is to close the other.
enum class Overlay { None, Help, Gallery, Variations, Proof };

/// What the slider of hues has made of a palette.
struct HueShift {
    Palette plain;
    Palette shifted;
    double degrees = 0;
};

struct HelpPage {
    bool listsAll = false;
    std::string filter;
};

// The sections of the panel that commands open.
constexpr const char* styleTab = "Style";
constexpr const char* deviceTab = "Device";

/// What the window and its panels show, apart from the user's work.
struct InterfaceState {
    Layout layout;
    Size frame{1920, 1080};              ///< The window, in pixels.
    int em = 0;                          ///< The height of the font, in pixels; 0 without a window.
    std::optional<bool> panelChoice;     ///< Empty: it shows if the window has room for it.
    bool pictureFillsWindow = false;     ///< Even under the panel.
    std::optional<double> spansForCrop;  ///< While the crop of an export shows.
    Complex cursor;                      ///< A spot.
    bool pointing = false;               ///< The cursor is on the picture.
    bool hasNewTab = false;              ///< One has been opened since the panel was last drawn.
    int panelHeadHeight = 0;             ///< In pixels, down to the end of the tabs.
    bool seedLocked = false;             ///< A left drag pans.
    /// Opposite corners, as spots, while the box is being dragged.
    std::optional<std::pair<Complex, Complex>> zoomBox;
    bool opensPictureMenu = false;
    Complex pictureMenuSpot;
    Overlay overlay = Overlay::None;
    HelpPage help;
    bool showWelcome = false;  ///< Until the user changes something.
    bool showCrop = false;
    bool showOrbit = false;
    bool showCriticalOrbit = false;
    Size mapSize;                      ///< In pixels. Empty while it is not on screen.
    std::optional<Complex> mapCursor;  ///< A spot of the map, while the cursor is on that.
    double partWay = 0.6;  ///< The share of the way to a minibrot that a part-way flight goes.
    std::optional<Center> flownTo;   ///< The minibrot of the latest flight.
    std::optional<Verdict> verdict;  ///< On the seed; empty while it is being worked out.
    Gallery gallery;
    std::optional<EntryBrowser> entries;
    VariationGrid variations;
    Proof proof;
    Palettes palettes;
    Looks looks;
    Harmony harmony = Harmony::Complementary;  ///< Of the palettes that are generated.
    std::optional<HueShift> hueShift;
    bool browsesPalettes = false;  ///< Which side the Style tab shows.
    /// While there is one, the window shows nothing else.
    std::optional<Presentation> presentation;
    std::size_t layer = 0;  ///< The one that is being edited, from the bottom.
    /// The scenes of which the panels, in their latest frame, wanted small pictures.
    std::vector<Scene> previews;
    FileMenu files;
    ExportChoices exports;
    Interior paintedInterior =
        Interior::Rich;         ///< What the bottom layer had before it was made clear.
    bool exportsVideo = false;  ///< Which side the Export tab shows.
    std::optional<ExportProgress> exporting;
    std::optional<MissingFormula> missingFormula;

    std::optional<FormulaDraft> formulaDraft;
    bool typesFormulas = false;  ///< The user has been in that field, so more texts may follow.
    std::optional<FieldText> typing;  ///< Not yet applied.
    bool typingHasFocus = false;
    /// By field. Each stays in its field, marked, for as long as the setting keeps its value.
    std::map<std::string, FieldText> refused;

    std::string offer;  ///< Of earlier work to go back to; empty if none is made.

    void toggleOverlay(Overlay which) { overlay = overlay == which ? Overlay::None : which; }
    void closeOverlay(Overlay which) { overlay = overlay == which ? Overlay::None : overlay; }
    /// Opens a section of the panel, and the panel too if it is hidden.
    void openTab(std::string_view name);
    /// Closes it if it shows already.
    void toggleTab(std::string_view name);
    [[nodiscard]] bool showsTab(std::string_view name) const;
    [[nodiscard]] bool showsPalettes() const { return showsTab(styleTab) && browsesPalettes; }
    [[nodiscard]] bool showsLooks() const { return showsTab(styleTab) && !browsesPalettes; }
    [[nodiscard]] bool showsOverlays() const { return layout.overlays && !presentation; }

    [[nodiscard]] Regions regions() const;
    /// Where the scene is drawn.
    [[nodiscard]] Rect picture() const { return regions().picture; }
    [[nodiscard]] bool mapIsBeside() const { return regions().map.size.area() > 0; }
    /// In pixels. They have about the shape of the picture, so that they show what it would.
    [[nodiscard]] Size variationSize() const;
    /// The height of the map, in spans. A part of the window that is narrow shows more, so that the
    /// set still fits.
    [[nodiscard]] double spansInMap() const;
    /// The same for the picture, which also makes room for the whole of a crop.
    [[nodiscard]] double spansShown() const;
};

}  // namespace juliascope
