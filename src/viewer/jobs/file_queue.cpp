#include "viewer/jobs/file_queue.hpp"

#include <utility>

namespace juliascope {

bool FileQueue::advance(Seconds patience) {
    if (!running_ && !jobs_.empty()) {
        running_.emplace([job = jobs_.front()](const ProgressReport&) { return job(); });
    }
    if (!running_ || !running_->ready(patience)) {
        return false;
    }
    jobs_.pop_front();
    std::exchange(running_, std::nullopt)->take()();
    return true;
}

}  // namespace juliascope
