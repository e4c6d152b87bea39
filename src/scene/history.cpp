#include "scene/history.hpp"

namespace juliascope {

void History::record(const Scene& scene) {
    scenes_[current_].size = scene.size;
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

void History::undo(Scene& scene) {
    record(scene);
    current_ -= current_ > 0 ? 1 : 0;
    restore(scene);
}

void History::redo(Scene& scene) {
    record(scene);
    current_ += current_ + 1 < scenes_.size() ? 1 : 0;
    restore(scene);
}

void History::restore(Scene& scene) const {
    const Size size = scene.size;
    scene = scenes_[current_];
    scene.size = size;
}

}  // namespace juliascope
