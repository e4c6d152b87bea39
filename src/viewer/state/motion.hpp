#pragma once

#include <optional>

#include "render/request.hpp"
#include "travel/dive.hpp"
#include "travel/tour.hpp"
#include "viewer/state/follower.hpp"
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

    /// The view of the parameter plane, while the seed moves on that view's scale and nothing
    /// follows.
    std::optional<View> seedView;

    /// At once, unless the view has to follow; that takes small steps.
    void moveSeed(Scene& scene, const Point& seed);

    /// Where the seed is heading, or else where it is.
    [[nodiscard]] const Point& seedGoal(const Scene& scene) const;

    /// How a drag across the window's height should move the seed.
    [[nodiscard]] Scaled seedReach(const Scene& scene) const;

    void startDive(const Scene& scene, Complex spot);
    /// Of the parameter plane's view, at so many doublings a second.
    void startFlight(const View& end, double speed);
    /// A dive slows down while the picture, whose pixels are `blur` wide, cannot keep up.
    void paceBy(double blur);
    void stopDive() {
        dive_.reset();
        flight_.reset();
    }
    [[nodiscard]] bool diving() const { return dive_ || flight_; }

    /// Before the scene is replaced: drops all that refers to the old one.
    void stop();

    /// Carries on with what the user began, in a picture of the size `frame`.
    void advanceGestures(Scene& scene, Size frame, double seconds, Notices& notices);
    void advanceFlight(View& parameters, double seconds);
    [[nodiscard]] bool steering() const { return zoomLeft_ != 0 || diving() || awaitsDigits(); }
    /// The scene has yet to catch up with where the user has taken the seed.
    [[nodiscard]] bool awaitsDigits() const { return follower_.busy() && !animate; }
    [[nodiscard]] const Follower& follower() const { return follower_; }
    /// Completes an eased zoom at once, and waits for the digits of a followed view.
    void settle(Scene& scene, Size frame, Notices& notices) {
        advanceZoom(scene, frame, 1, notices);
        catchUp(scene);
    }
    void catchUp(Scene& scene) { follower_.settle(scene); }

    /// Carries on with what goes on by itself until it is switched off.
    void advanceDrift(Scene& scene, double seconds);
    [[nodiscard]] bool drifting() const { return animate || cyclePalette; }

    [[nodiscard]] bool active() const { return steering() || drifting(); }

    /// The point being zoomed into, if any, in the picture or in the map.
    [[nodiscard]] std::optional<Focus> focus(const Scene& scene) const;
    [[nodiscard]] std::optional<Focus> flightFocus() const;

private:
    struct Flight {
        View end;
        Approach approach;
        bool isDive = false;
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
    std::optional<Flight> flight_;
    double pace_ = 1;
    Follower follower_;
};

}  // namespace juliascope
