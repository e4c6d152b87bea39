#pragma once

#include <vector>

#include "scene/film.hpp"

namespace juliascope {

/// Turns a flight that is made by hand into keyframes: a few a second while the scene changes, and
/// a hold where it rests.
class Recording {
public:
    explicit Recording(const Scene& first) : keyframes_{{0, first}} {}

    /// Call it often, with the seconds since the start.
    void note(const Scene& scene, double time);
    /// The same for the last scene. A rest at the end is left out.
    void finish(const Scene& scene, double time);

    [[nodiscard]] const std::vector<Keyframe>& keyframes() const { return keyframes_; }

private:
    void add(const Scene& scene, double time);

    std::vector<Keyframe> keyframes_;
    double restedUntil_ = 0;  // When the scene was last seen to be the last keyframe's.
};

}  // namespace juliascope
