#pragma once

#include <vector>

#include "scene/scene.hpp"

namespace juliascope {

/// A path through some scenes, which get equal shares of the time. A frame depends only on its
/// number, so frames can be drawn in any order and on any machine.
class Animation {
public:
    /// A single scene gives a loop of its seed or, if it is deep or of the parameter plane, the
    /// dive to it. The size is that of the first. Throws InputError for scenes with different
    /// formulas or planes.
    Animation(std::vector<Scene> keys, bool loop, int frames);

    [[nodiscard]] int frames() const { return frames_; }
    [[nodiscard]] Scene frame(int number) const;

private:
    [[nodiscard]] Scene between(int key, double share) const;
    [[nodiscard]] Complex seedTangent(int key) const;

    std::vector<Scene> keys_;  // For a loop, with the first again at the end.
    bool loop_;
    int frames_;
};

}  // namespace juliascope
