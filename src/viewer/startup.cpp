#include "viewer/startup.hpp"

#include "base/errors.hpp"
#include "display/window.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {
namespace {

/// Shrunk, if need be, to `share` of the screen.
Size fittedToScreen(Size size, double share) {
    const Size screen = Window::screenSize();
    const double scale =
        std::min({1.0, share * screen.width / size.width, share * screen.height / size.height});
    return {std::max(static_cast<int>(size.width * scale), 1),
            std::max(static_cast<int>(size.height * scale), 1)};
}

void blame(FormulaFile& file, const std::string& fault, const Point& seed) {
    file.error = fault;
    file.judgedAt = seed;
    try {
        file.judged = file.read()->version;
    } catch (const InputError& error) {
        file.error = error.what();
    }
}

void restoreAfterFault(const ViewerOptions& options, ViewerState& state) {
    Document& document = state.document;
    if (options.resumed && !options.resumed->history.empty()) {
        for (const Draft& step : options.resumed->history) {
            document.formulas.find(step.scene.formula);
        }
        document.restoreSteps(options.resumed->history);
    }
    FormulaFile* file = document.formulas.fileOf(document.scene());
    if (options.sceneIsAtFault && file != nullptr) {
        blame(*file, options.formulaFault, document.scene().seed);
    } else {
        state.notices.warn(options.formulaFault + ". This is the last scene that was drawn.");
    }
}

}  // namespace

void applyOptions(const ViewerOptions& options, ViewerState& state, WorkspaceHistory& workspaces) {
    Document& document = state.document;
    Layout& layout = state.ui.layout;
    if (options.resumed) {
        Workspace resumed = *options.resumed;
        resumed.scene = document.scene();
        state.restore(resumed);
        layout = resumed.layout;
    }
    for (const fs::path& file : options.formulaFiles) {
        document.formulas.add(file);
    }
    if (options.film) {
        state.films.open(*options.film);
    }
    if (!state.findFormulas({document.scene(), "", options.film}) && options.frames > 0) {
        throw InputError(missingFormulaMessage({.formula = state.ui.missingFormula->formula}));
    }
    if (!options.formulaFault.empty()) {
        restoreAfterFault(options, state);
    }
    if (!options.openedFile.empty()) {
        state.ui.files.used.push_back(options.openedFile);
    }
    if (options.browsed) {
        state.ui.entries = EntryBrowser::of(*options.browsed, document.scene());
        if (options.openedFile.empty()) {
            state.ui.files.used.push_back(options.browsed->origin);
            state.requests.actions.push_back(Action::Gallery);
        }
    }
    state.ui.showWelcome = workspaces.isFirstStart();
    if (options.offerToResume) {
        workspaces.offerEarlierWork(state);
    }
    layout.fullscreen = layout.fullscreen || options.fullscreen;
    layout.overlays = layout.overlays && options.overlays;
    state.device.vsync = options.vsync;
    if (options.animate) {
        state.motion.driver = Tour();
    }
    state.motion.follow = options.follow;
}

void fitWindow(Layout& layout, Size wanted, bool fitToScreen) {
    Size& size = layout.window.size;
    if (!fitToScreen) {
        size = wanted;
        layout.maximized = false;
    } else if (size.area() == 0) {
        // A thumbnail's size would leave no room for the panel.
        const bool isTiny = wanted.width < 800 && wanted.height < 800;
        size = fittedToScreen(isTiny ? Scene().size : wanted, 0.85);
    } else {
        size = fittedToScreen(size, 1);
    }
}

}  // namespace juliascope
