#include "viewer/errands/memory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "base/errors.hpp"

namespace juliascope {
namespace {

std::string summaryOf(const Workspace& workspace) {
    const Scene& scene = workspace.scene;
    const Complex seed = scene.seed.value();
    std::string summary = fmt::format("{}seed {:.4g}{:+.4g}i",
                                      scene.formula == Formula() ? "" : scene.formula.name() + ", ",
                                      seed.real(), seed.imag());
    if (scene.view.span.exponent() < -2) {
        summary += fmt::format(", 1e{} deep", scene.view.span.exponent());
    }
    if (const std::size_t count = workspace.film.keyframes.size(); count > 0) {
        summary += fmt::format(", {} keyframe{}", count, count == 1 ? "" : "s");
    }
    return summary;
}

std::optional<Workspace> readOrWarn(const fs::path& path,
                                    const std::function<void(std::string_view)>& warn) {
    try {
        return readWorkspace(path);
    } catch (const InputError& error) {
        warn(fmt::format("earlier work is left alone: {}", error.what()));
        return std::nullopt;
    }
}

}  // namespace

Memory::Memory(const fs::path& folder) : folder_(folder) {
    if (!folder.empty()) {
        keeper_.emplace(folder);
    }
}

std::optional<Workspace> Memory::latestIn(const fs::path& folder,
                                          const std::function<void(std::string_view)>& warn) {
    for (const fs::path& path : Keeper::filesIn(folder)) {
        if (auto workspace = readOrWarn(path, warn)) {
            return workspace;
        }
    }
    return std::nullopt;
}

void Memory::offerEarlierWork(ViewerState& state) {
    if (const auto earlier =
            latestIn(folder_, [&](auto text) { state.notices.warn(std::string(text)); })) {
        state.ui.offer = summaryOf(*earlier);
        holdingBack_ = true;
    }
}

bool Memory::update(ViewerState& state, const Window& window) {
    if (!keeper_) {
        return false;
    }
    // Asking the window system takes a round trip, which not every frame should pay for.
    if (Layout& layout = state.ui.layout; sinceLayout_.seconds() > 0.2 || state.quitting()) {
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
    keeper_->keep(state.workspace());

    const std::string why = keeper_->problem();
    const bool failsNow = !std::exchange(hasWarned_, !why.empty()) && !why.empty();
    if (failsNow) {
        state.notices.alarm("Your work is not being kept for the next start: " + why);
    }
    return offerEnds || failsNow;
}

void Memory::goBack(ViewerState& state, Window& window) {
    if (!keeper_) {
        return state.notices.warn("A run with --frames reads earlier work only with --resume.");
    }
    const Document& document = state.document;
    for (const fs::path& path : Keeper::filesIn(folder_)) {
        if (path == keeper_->file() || !visited_.insert(path).second) {
            continue;
        }
        const auto earlier =
            readOrWarn(path, [&](auto text) { state.notices.warn(std::string(text)); });
        if (!earlier || (earlier->scene == document.scene && earlier->film == document.film)) {
            continue;
        }
        if (!keeper_->flush() && !document.film.keyframes.empty()) {
            visited_.erase(path);
            return state.notices.warn("That would lose your keyframes: " + keeper_->problem());
        }
        visited_.insert(keeper_->file());
        keeper_->turnPage();
        state.restore(*earlier);
        if (!std::exchange(state.ui.offer, {}).empty()) {
            state.ui.layout = earlier->layout;
            window.resize(earlier->layout.window.size);
            window.place(earlier->layout.window, earlier->layout.maximized);
        }
        holdingBack_ = false;
        return state.notices.tell(
            fmt::format("Back at {}. Ctrl+R goes further back.", summaryOf(*earlier)));
    }
    state.notices.tell(visited_.empty()
                           ? "There is no earlier work."
                           : "That was the oldest work. Ctrl+R starts from the latest again.");
    visited_.clear();
}

std::optional<fs::path> Memory::flush() {
    return keeper_ && keeper_->flush() && fs::exists(keeper_->file())
               ? std::optional(keeper_->file())
               : std::nullopt;
}

}  // namespace juliascope
