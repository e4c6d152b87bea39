#pragma once

#include "render/request.hpp"
#include "viewer/state/cause.hpp"
#include "viewer/state/driver.hpp"
#include "viewer/state/follower.hpp"
#include "viewer/state/notices.hpp"

namespace juliascope {

/// Everything that changes the scene over time: its driver, and the eased zoom, the following and
/// the cycling palette that go along with any driver. A function that takes a `Scene&` is for use
/// inside Document::edit.
class Motion {
public:
    Driver driver;
    bool follow = true;  ///< A deep view goes along with the set when the seed moves.
    bool cyclePalette = false;
    bool isHeldUp = false;   ///< The picture has long been waiting for a program or a reference.
    bool hasDouble = false;  ///< Of the device. It decides how deep a formula goes.
    /// The view of the parameter plane, while the seed moves on that view's scale and nothing
    /// follows.
    std::optional<View> seedView;

    template <typename Kind>
    [[nodiscard]] bool isDrivenBy() const {
        return std::holds_alternative<Kind>(driver);
    }
    /// Hands the scene back to the user, if that is what drives it.
    template <typename Kind>
    void end() {
        if (isDrivenBy<Kind>()) {
            driver = ByHand();
        }
    }
    [[nodiscard]] bool diving() const { return isDrivenBy<Dive>() || isDrivenBy<Flight>(); }
    void stopDive() {
        end<Dive>();
        end<Flight>();
    }
    /// Drops all that refers to the present scene.
    void stop();
    /// For Document::edit.
    void noteEdit(Cause cause, const Scene& before, Scene& after);

    /// Eased over the next moments. The point at `spot` stays put.
    void zoom(Complex spot, double doublings);
    /// At once, unless the view has to follow; that takes small steps.
    void moveSeed(Scene& scene, const Point& seed);
    /// Where the seed is heading, or else where it is.
    [[nodiscard]] const Point& seedGoal(const Scene& scene) const;
    /// How a drag across the window's height should move the seed.
    [[nodiscard]] FloatExp seedReach(const Scene& scene) const;
    /// A dive slows down while the picture, whose pixels are `blur` wide, cannot keep up.
    void paceBy(double blur);

    /// In a picture of the size `frame`. After an infinite time the zoom is complete.
    void advanceZoom(Scene& scene, Size frame, double seconds, Notices& notices);
    void advanceDive(Scene& scene, double seconds, Notices& notices);
    void advanceFlight(View& parameters, double seconds);
    /// Carries on with the tour and the palette.
    void advanceDrift(Scene& scene, double seconds);
    void advanceFollowing(Scene& scene, double seconds);
    /// Waits for the digits of a followed view.
    void catchUp(Scene& scene) { follower_.settle(scene); }

    /// The share of its speed at which a wander goes, so that the picture keeps up.
    [[nodiscard]] double wanderingPace() const { return isHeldUp ? 0 : pace_; }
    [[nodiscard]] const Follower& follower() const { return follower_; }
    /// The scene has yet to catch up with where the user has taken the seed.
    [[nodiscard]] bool awaitsDigits() const { return follower_.busy() && !isDrivenBy<Tour>(); }
    /// Whether what the user began is still going on,
    [[nodiscard]] bool steering() const { return zoomLeft_ != 0 || diving() || awaitsDigits(); }
    /// and whether something goes on by itself until it is switched off.
    [[nodiscard]] bool drifting() const;
    [[nodiscard]] bool active() const { return steering() || drifting(); }

    /// The point being zoomed into, if any, in the picture or in the map.
    [[nodiscard]] std::optional<Focus> focus(const Scene& scene) const;
    [[nodiscard]] std::optional<Focus> flightFocus() const;

private:
    [[nodiscard]] bool follows(const Scene& scene) const;
    void advanceTour(Tour& tour, Scene& scene, double seconds);

    Complex zoomSpot_;
    double zoomLeft_ = 0;
    double pace_ = 1;
    Follower follower_;
};

}  // namespace juliascope
