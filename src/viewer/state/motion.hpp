#pragma once

#include <optional>

#include "base/task.hpp"
#include "scene/scene.hpp"
#include "travel/dive.hpp"
#include "travel/tour.hpp"
#include "viewer/state/notices.hpp"

namespace juliascope {

/// Everything that changes the scene over time.
class Motion {
public:
    bool animate = false;  ///< The seed moves by itself.
    bool follow = true;    ///< A deep view goes along with the set when the seed moves.
    bool cyclePalette = false;
    bool hasDouble = false;  ///< Of the device. It decides how deep a formula goes.

    /// Eased over the next moments. The point at `spot` stays put.
    void zoom(Complex spot, double doublings);

    /// At once, unless the view has to follow; that takes small steps.
    void moveSeed(Scene& scene, const Point& seed);

    /// Where the seed is heading, or else where it is.
    [[nodiscard]] const Point& seedGoal(const Scene& scene) const;

    /// How far a drag across the window's height should move the seed.
    [[nodiscard]] double seedReach(const Scene& scene) const;

    void startDive(const Scene& scene, Complex spot);
    void stopDive() { dive_.reset(); }
    [[nodiscard]] bool diving() const { return dive_.has_value(); }

    /// Before the scene is replaced: drops all that refers to the old one.
    void stop();

    /// Carries on with what the user began, in a window of the size `frame`.
    void advanceGestures(Scene& scene, Size frame, double seconds, Notices& notices);
    [[nodiscard]] bool steering() const {
        return zoomLeft_ != 0 || dive_ || (seedGoal_ && !animate);
    }
    /// Completes an eased zoom at once.
    void settle(Scene& scene, Size frame, Notices& notices) {
        advanceZoom(scene, frame, 1, notices);
    }

    /// Carries on with what goes on by itself until it is switched off.
    void advanceDrift(Scene& scene, double seconds);
    [[nodiscard]] bool drifting() const { return animate || cyclePalette; }

    [[nodiscard]] bool active() const { return steering() || drifting(); }

    /// The point being zoomed into, if any.
    [[nodiscard]] std::optional<Point> focus(const Scene& scene) const;

private:
    struct Followed {
        Point oldSeed;
        View oldView;
        Point seed;
        View view;
    };

    [[nodiscard]] bool follows(const Scene& scene) const;
    void advanceZoom(Scene& scene, Size frame, double share, Notices& notices);
    void advanceTour(Scene& scene, double seconds);
    void advanceFollowing(Scene& scene);

    Complex zoomSpot_;
    double zoomLeft_ = 0;
    std::optional<Dive> dive_;
    std::optional<SeedTour> tour_;
    bool tourIsLocal_ = false;
    double tourSeconds_ = 0;
    std::optional<Point> seedGoal_;
    std::optional<Task<Followed>> following_;
};

}  // namespace juliascope
