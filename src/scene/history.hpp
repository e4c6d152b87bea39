#pragma once

#include <deque>

#include "scene/scene.hpp"

namespace juliascope {

/// Undo and redo.
class History {
public:
    static constexpr std::size_t depth = 256;

    explicit History(const Scene& first) : scenes_{first} {}

    /// Call it between gestures. A scene that differs from the last becomes a step.
    void record(const Scene& scene);
    /// The same for a change that goes on by itself, such as a cycling palette. That is one step
    /// however long it lasts, and after a gesture it is part of that gesture's step.
    void recordDrift(const Scene& scene);
    /// The drift has stopped, so the next one is a step of its own.
    void endDrift() { drifting_ = false; }

    /// These give the scene to go to.
    const Scene& undo();
    const Scene& redo();

private:
    std::deque<Scene> scenes_;
    std::size_t current_ = 0;
    bool drifting_ = false;
};

}  // namespace juliascope
