#include "scene/history.hpp"

#include <algorithm>

namespace juliascope {

void History::record(const Draft& draft) {
    if (drafts_[current_] == draft) {
        return;
    }
    drafts_.resize(current_ + 1);
    drafts_.push_back(draft);
    // Each edit of a film keeps a copy of it.
    constexpr std::size_t mostKeyframes = 100'000;
    while (drafts_.size() > std::min(depth, mostKeyframes / (draft.film->keyframes.size() + 1))) {
        drafts_.pop_front();
    }
    current_ = drafts_.size() - 1;
}

void History::recordDrift(const Draft& draft) {
    if (drifting_) {
        drafts_[current_] = draft;
    } else if (drafts_[current_] != draft) {
        record(draft);
        drifting_ = true;
    }
}

const Draft& History::undo() {
    endDrift();
    current_ -= current_ > 0 ? 1 : 0;
    return drafts_[current_];
}

const Draft& History::redo() {
    endDrift();
    current_ += current_ + 1 < drafts_.size() ? 1 : 0;
    return drafts_[current_];
}

}  // namespace juliascope
