#pragma once

#include "base/task.hpp"
#include "dynamics/twin.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// The plane that the scene does not show, which is the map's, and how the two belong together.
class Planes {
public:
    explicit Planes(const Scene& first);

    /// For Document::edit. If the scene has gone to the other plane, the map takes over the view
    /// that it left.
    void noteEdit(const Scene& before, Scene& after);
    /// The same when another scene has taken the place of the last.
    void noteJump(const Scene& before, Scene& after);
    /// Call it in every frame, since the map and the twin's scale change without an edit.
    void keepTwinFramed(Scene& scene);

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

    /// The map as a scene: `scene` with the other plane, and that plane's view and limit. To make
    /// it the scene is to swap the planes.
    [[nodiscard]] Scene mapBeside(const Scene& scene) const;
    void restoreMap(const Scene& map, const Scene& scene);

    /// Frames the Julia view on the twin of the parameter view, and keeps it so while the marker or
    /// that view moves. It ends when the Julia view leaves the critical point.
    void beginTwin(Scene& scene, const FloatExp& similarity = FloatExp(1.0));
    void endTwin() { twin_.reset(); }
    [[nodiscard]] bool twinned() const { return twin_.has_value(); }
    /// Whether the twin in the map is about to be framed anew.
    [[nodiscard]] bool busy() const { return measuring_.has_value(); }
    /// Takes the parameter view to the seed, unless that is in sight already.
    void showSeed(const Scene& scene);

private:
    struct Place {
        View view;
        std::optional<int> iterations;
        /// Like a limit, it suits one view: that of a deep entry would make any other blank.
        int logMapStart = 0;

        static Place of(const Scene& scene) {
            return {scene.view, scene.iterations, scene.style.entries.logMap.from};
        }
    };

    [[nodiscard]] Twin twinOf(const Scene& scene) const;
    void reframeTwin(Scene& scene);
    void measureSimilarity(const Scene& scene);

    Place map_;
    std::optional<Twin> twin_;  // For the latest marker and parameter view.
    FloatExp similarity_{1.0};
    std::optional<View> measuredAt_;
    std::optional<Task<FloatExp>> measuring_;
};

}  // namespace juliascope
