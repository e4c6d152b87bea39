#include "viewer/state/document.hpp"

#include <utility>

namespace juliascope {

void Document::endStep(bool drifting) {
    noteEdits();
    if (std::exchange(edited_, false)) {
        history_.record(scene);
    } else {
        history_.recordDrift(scene);
    }
    if (!drifting) {
        history_.endDrift();
    }
}

void Document::undo() {
    endStep(false);
    noted_ = scene = history_.undo();
}

void Document::redo() {
    endStep(false);
    noted_ = scene = history_.redo();
}

void Document::noteEdits() {
    if (noted_ != scene) {
        noted_ = scene;
        edited_ = touched_ = true;
    }
}

}  // namespace juliascope
