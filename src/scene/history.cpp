#include "scene/history.hpp"

namespace juliascope {

void History::record(const Draft& draft) {
    if (drafts_[current_] == draft) {
        return;
    }
    drafts_.resize(current_ + 1);
    drafts_.push_back(draft);
    if (drafts_.size() > depth) {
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
