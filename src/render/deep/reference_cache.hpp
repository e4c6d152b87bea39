#pragma once

#include "base/task.hpp"
#include "render/deep/reference.hpp"

namespace juliascope {

/// Computes references on another thread, and keeps one for as long as it serves.
class ReferenceCache {
public:
    /// A reference for `request`, or null if none is ready within `patience`. Work on one that is
    /// no longer wanted is cancelled; the successor of one that is wearing out starts early.
    /// `memory` is the most that its tables may take on the device.
    const Reference* find(const Request& request, std::size_t memory, Seconds patience);

    /// Of the work on the one that is not ready.
    [[nodiscard]] double share() const { return pending_ ? pending_->share() : 0; }

private:
    void start(const Recipe& recipe);
    void takeFromTrack(const Request& request, std::size_t memory);

    std::optional<Reference> current_;
    Recipe pendingRecipe_;
    std::optional<Task<Reference>> pending_;
};

}  // namespace juliascope
