#pragma once

#include "base/task.hpp"
#include "surprise/variations.hpp"

namespace juliascope {

/// The variations that the window offers. They are worked out in the background.
class VariationGrid {
public:
    Leeway leeway;

    /// Call it in every frame while they show. A scene that comes back, as by undo, has the same
    /// again.
    void update(const Scene& scene);
    void askForOthers() { ++round_; }
    void stop();

    [[nodiscard]] const std::vector<Scene>& scenes() const { return scenes_; }
    [[nodiscard]] bool busy() const { return task_.has_value(); }

private:
    std::uint64_t round_ = 0;
    std::optional<std::tuple<Scene, Leeway, std::uint64_t>> askedFor_;
    std::vector<Scene> scenes_;
    std::optional<Task<std::vector<Scene>>> task_;
};

}  // namespace juliascope
