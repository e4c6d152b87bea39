#pragma once

#include <deque>

#include "scene/scene.hpp"

namespace juliascope {

/// Undo and redo. The size of the frame is the window's business, and no part of it.
class History {
public:
    static constexpr std::size_t depth = 256;

    explicit History(const Scene& first) : scenes_{first} {}

    /// Call it between gestures. A scene that differs from the last becomes a step.
    void record(const Scene& scene);

    void undo(Scene& scene);
    void redo(Scene& scene);

private:
    void restore(Scene& scene) const;

    std::deque<Scene> scenes_;
    std::size_t current_ = 0;
};

}  // namespace juliascope
