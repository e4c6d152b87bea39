#include "viewer/state/document.hpp"

#include <algorithm>
#include <utility>

namespace juliascope {

void Document::endStep(bool drifting) {
    noteEdits();
    if (std::exchange(edited_, false)) {
        history_.record(noted_);
    } else {
        history_.recordDrift(noted_);
    }
    if (!drifting) {
        history_.endDrift();
    }
}

void Document::undo() {
    endStep(false);
    goTo(history_.undo());
}

void Document::redo() {
    endStep(false);
    goTo(history_.redo());
}

Film Document::finishedFilm() const {
    Film finished = *film;
    for (Keyframe& keyframe : finished.keyframes) {
        keyframe.scene.size = scene.size;
        keyframe.scene.dpi = scene.dpi;
    }
    completeParameters(finished, [&](const Scene& one) { return formulas.codeOf(one); });
    return finished;
}

const Scene& Document::sceneToTry() const {
    const auto isUntried = [&](const Scene& other) {
        return !formulas.canDraw(other) && formulas.fileOf(other) != nullptr &&
               formulas.errorOf(other).empty();
    };
    const auto untried = std::ranges::find_if(film->keyframes, isUntried, &Keyframe::scene);
    return canDraw() && untried != film->keyframes.end() ? untried->scene : scene;
}

void Document::goTo(const Draft& draft) {
    noted_ = draft;
    scene = draft.scene;
    film = draft.film;
}

void Document::noteEdits() {
    if (noted_.scene != scene || noted_.film != film) {
        noted_ = {scene, film};
        edited_ = touched_ = true;
    }
}

}  // namespace juliascope
