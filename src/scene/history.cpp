#include "scene/history.hpp"

namespace juliascope {

void History::record(const Scene& scene) {
    if (scenes_[current_] == scene) {
        return;
    }
    scenes_.resize(current_ + 1);
    scenes_.push_back(scene);
    if (scenes_.size() > depth) {
        scenes_.pop_front();
    }
    current_ = scenes_.size() - 1;
}

void History::recordDrift(const Scene& scene) {
    if (drifting_) {
        scenes_[current_] = scene;
    } else if (scenes_[current_] != scene) {
        record(scene);
        drifting_ = true;
    }
}

const Scene& History::undo() {
    endDrift();
    current_ -= current_ > 0 ? 1 : 0;
    return scenes_[current_];
}

const Scene& History::redo() {
    endDrift();
    current_ += current_ + 1 < scenes_.size() ? 1 : 0;
    return scenes_[current_];
}

}  // namespace juliascope
