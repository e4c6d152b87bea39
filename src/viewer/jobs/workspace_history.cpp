#include "viewer/jobs/workspace_history.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/errors.hpp"

namespace juliascope {
namespace {

std::string summaryOf(const Workspace& workspace) {
    const Scene& scene = workspace.scene;
    const Complex seed = scene.seed.value();
    std::string summary = fmt::format(
        "{}seed {:.4g}{:+.4g}i", scene.formula == Formula() ? "" : scene.formula.title() + ", ",
        seed.real(), seed.imag());
    if (scene.isParameterPlane()) {
        summary += ", in the parameter plane";
    }
    if (scene.view.span.exponent() < -2) {
        summary += fmt::format(", 1e{} deep", scene.view.span.exponent());
    }
    if (const std::size_t count = workspace.film->keyframes.size(); count > 0) {
        summary += fmt::format(", {} keyframe{}", count, count == 1 ? "" : "s");
    }
    return summary;
}

std::optional<Workspace> readOrWarn(const fs::path& path,
                                    const std::function<void(std::string_view)>& warn) {
    try {
        Workspace workspace = readWorkspace(path);
        for (const std::string& problem : workspace.problems) {
            warn("earlier work opens only in part, and is left alone: " + problem);
        }
        return workspace;
    } catch (const InputError& error) {
        warn(fmt::format("earlier work is left alone: {}", error.what()));
        return std::nullopt;
    }
}

}  // namespace

WorkspaceHistory::WorkspaceHistory(const fs::path& folder) : folder_(folder) {
    if (!folder.empty()) {
        autosaver_.emplace(folder);
    }
}

std::optional<Workspace> WorkspaceHistory::latestIn(
    const fs::path& folder, const std::function<void(std::string_view)>& warn) {
    for (const fs::path& path : Autosaver::filesIn(folder)) {
        if (auto workspace = readOrWarn(path, warn)) {
            return workspace;
        }
    }
    return std::nullopt;
}

void WorkspaceHistory::offerEarlierWork(ViewerState& state) {
    if (const auto earlier =
            latestIn(folder_, [&](auto text) { state.notices.warn(std::string(text)); })) {
        state.ui.offer = summaryOf(*earlier);
        holdingBack_ = true;
    }
}

bool WorkspaceHistory::update(ViewerState& state, const Window& window) {
    const std::vector<Workspace> left = std::exchange(state.requests.workToKeep, {});
    if (!autosaver_) {
        return false;
    }
    for (const Workspace& workspace : left) {
        autosaver_->keepAside(workspace);
    }
    // Asking the window system takes a round trip, which not every frame should pay for.
    if (Layout& layout = state.ui.layout; sinceLayout_.seconds() > 0.8 || state.quitting()) {
        sinceLayout_.lap();
        layout.window = window.placement().value_or(layout.window);
        layout.maximized = layout.fullscreen ? layout.maximized : window.isMaximized();
    }
    if (holdingBack_ && !state.document.touched()) {
        return false;
    }
    const bool offerEnds = std::exchange(holdingBack_, false);
    if (offerEnds) {
        state.ui.offer.clear();
    }
    autosaver_->keep(state.workspace());

    const std::string why = autosaver_->problem();
    const bool failsNow = !std::exchange(hasWarned_, !why.empty()) && !why.empty();
    if (failsNow) {
        state.notices.alarm("Your work is not being kept for the next start: " + why);
    }
    return offerEnds || failsNow;
}

WorkspaceHistory::Earlier WorkspaceHistory::findEarlier(const Workspace& now) {
    Earlier found;
    if (!autosaver_) {
        found.warnings = {"A run with --frames reads earlier work only with --resume."};
        return found;
    }
    autosaver_->flush();  // A film that has only just been left is earlier work too.
    for (const fs::path& path : Autosaver::filesIn(folder_)) {
        if (path == autosaver_->file() || !visited_.insert(path).second) {
            continue;
        }
        const auto earlier =
            readOrWarn(path, [&](auto text) { found.warnings.emplace_back(text); });
        if (!earlier || (earlier->scene == now.scene && earlier->film == now.film) ||
            std::ranges::count(seen_, std::pair(earlier->scene, earlier->film)) > 0) {
            continue;
        }
        if (!autosaver_->flush() && !now.film->keyframes.empty()) {
            visited_.erase(path);
            found.warnings.push_back("That would lose your keyframes: " + autosaver_->problem());
            return found;
        }
        visited_.insert(autosaver_->file());
        seen_.emplace_back(now.scene, now.film);
        autosaver_->turnPage();
        found.workspace = earlier;
        found.news = fmt::format("Back at {}. Ctrl+R goes further back.", summaryOf(*earlier));
        return found;
    }
    found.news = visited_.empty()
                     ? "There is no earlier work."
                     : "That was the oldest work. Ctrl+R starts from the latest again.";
    visited_.clear();
    seen_.clear();
    return found;
}

void WorkspaceHistory::goBack(const Earlier& found, ViewerState& state, Window& window) {
    for (const std::string& warning : found.warnings) {
        state.notices.warn(warning);
    }
    if (const std::optional<Workspace>& earlier = found.workspace) {
        state.restore(*earlier);
        if (!std::exchange(state.ui.offer, {}).empty()) {
            state.ui.layout = earlier->layout;
            window.resize(earlier->layout.window.size);
            window.place(earlier->layout.window, earlier->layout.maximized);
        }
        holdingBack_ = false;
    }
    if (!found.news.empty()) {
        state.notices.tell(found.news);
    }
}

std::optional<fs::path> WorkspaceHistory::flush() {
    return autosaver_ && autosaver_->flush() && fs::exists(autosaver_->file())
               ? std::optional(autosaver_->file())
               : std::nullopt;
}

}  // namespace juliascope
