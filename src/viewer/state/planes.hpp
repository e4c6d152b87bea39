#pragma once

#include "base/task.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// The plane that the scene does not show, which is the map's, and how the two belong together.
class Planes {
public:
    explicit Planes(const Scene& first);

    /// Call it whenever the scene may have changed. If it has gone to the other plane, the map
    /// takes over the view that it left.
    void keepUp(Scene& scene);
    /// Call it when another scene has taken the place of the last, by hand or by undo.
    void arrive(Scene& scene);

    void swap(Scene& scene);

    /// The scene's own or the map's.
    [[nodiscard]] View& viewOf(Plane plane, Scene& scene) {
        return plane == scene.plane ? scene.view : map_.view;
    }
    [[nodiscard]] const View& viewOf(Plane plane, const Scene& scene) const {
        return plane == scene.plane ? scene.view : map_.view;
    }
    /// A fixed limit would hide what a flight finds.
    void freeLimit(Plane plane, Scene& scene) {
        (plane == scene.plane ? scene.iterations : map_.iterations).reset();
    }

    /// The map as a scene: `scene` with the other plane, and that plane's view and limit.
    [[nodiscard]] Scene mapBeside(const Scene& scene) const;
    void restoreMap(const Scene& map, const Scene& scene);

    /// Frames the Julia view on the twin of the parameter view, and keeps it so while the marker or
    /// that view moves. It ends when the Julia view leaves 0.
    void beginTwin(Scene& scene, const Scaled& similarity = Scaled(1.0));
    void endTwin() { twinExtent_.reset(); }
    [[nodiscard]] bool twinned() const { return twinExtent_.has_value(); }
    /// Whether the twin in the map is about to be framed anew.
    [[nodiscard]] bool busy() const { return measuring_.has_value(); }
    /// Takes the parameter view to the seed, unless that is in sight already.
    void showSeed(const Scene& scene);

private:
    struct Place {
        View view;
        std::optional<int> iterations;
    };

    void reframeTwin(Scene& scene);
    void measureSimilarity(const Scene& scene);

    Formula formula_;
    Plane plane_;   // Of the scene, when it was last seen,
    Place latest_;  // and its place then.
    Place map_;
    std::optional<Scaled> twinExtent_;  // For the latest marker and parameter view.
    Scaled similarity_{1.0};
    std::optional<View> measuredAt_;
    std::optional<Task<Scaled>> measuring_;
};

}  // namespace juliascope
