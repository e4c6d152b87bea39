#include "viewer/state/motion.hpp"

#include <fmt/format.h>

#include "render/scene_limits.hpp"
#include "travel/follow.hpp"

namespace juliascope {
namespace {

constexpr double zoomEaseSeconds = 0.07;
constexpr double paletteTurnsPerSecond = 0.08;

}  // namespace

void Motion::zoom(Complex spot, double doublings) {
    zoomSpot_ = spot;
    zoomLeft_ += doublings;
}

void Motion::moveSeed(Scene& scene, const Point& seed) {
    if (std::abs(seed.re.value()) > maxSeed || std::abs(seed.im.value()) > maxSeed) {
        return;
    }
    dive_.reset();
    if (follows(scene)) {
        follower_.aimAt(seed);
    } else {
        follower_.settle(scene);
        scene.seed = seed;
    }
}

const Point& Motion::seedGoal(const Scene& scene) const {
    if (const std::optional<Point>& goal = follower_.goal()) {
        return *goal;
    }
    return follower_.ahead() != nullptr ? follower_.ahead()->seed : scene.seed;
}

Scaled Motion::seedReach(const Scene& scene) const {
    if (seedView) {
        return seedView->extent();
    }
    return Scaled(needsFollowing(scene.view) ? 0.02
                                             : std::clamp(scene.view.span.value() / 3, 0.02, 0.8));
}

void Motion::startFlight(const View& end, double speed) {
    stop();
    flight_ = {end, Approach(speed, end.span.log2()), speed <= Approach::diveSpeed};
}

void Motion::paceBy(double blur) {
    constexpr double bearableBlur = 8;
    constexpr double slowest = 0.05;
    pace_ = std::isfinite(blur) && blur > bearableBlur
                ? std::max(std::pow(bearableBlur / blur, 2), slowest)
                : 1;
}

void Motion::advanceFlight(View& parameters, double seconds) {
    if (flight_) {
        parameters = flight_->approach.advance(parameters, flight_->end.center,
                                               flight_->isDive ? pace_ * seconds : seconds);
        if (flight_->approach.hasArrived()) {
            flight_.reset();
        }
    }
}

void Motion::startDive(const Scene& scene, Complex spot) {
    stop();
    dive_.emplace(scene, spot);
}

void Motion::stop() {
    animate = false;
    zoomLeft_ = 0;
    stopDive();
    tour_.reset();
    follower_.stop();
}

void Motion::advanceGestures(Scene& scene, Size frame, double seconds, Notices& notices) {
    advanceZoom(scene, frame, 1 - std::exp(-seconds / zoomEaseSeconds), notices);
    if (!animate) {
        advanceFollowing(scene);
    }
    if (dive_) {
        scene.view = dive_->advance(scene.view, pace_ * seconds);
        if (scene.view.span.log2() < finestLog2Span(scene, hasDouble) + 1e-6) {
            notices.tell(deepestZoomMessage(scene, hasDouble));
            dive_.reset();
        }
    }
}

void Motion::advanceDrift(Scene& scene, double seconds) {
    advanceTour(scene, seconds);
    if (animate) {
        advanceFollowing(scene);
    }
    if (cyclePalette) {
        scene.style.bottom().offset =
            std::fmod(scene.style.bottom().offset + paletteTurnsPerSecond * seconds, 1);
    }
}

std::optional<Focus> Motion::focus(const Scene& scene) const {
    if (flight_ && scene.showsSeeds()) {
        return flightFocus();
    }
    if (dive_ && dive_->target()) {
        return Focus{*dive_->target()};
    }
    if (zoomLeft_ > 0 && isDeepView(scene)) {
        return Focus{scene.view.pointAt(zoomSpot_)};
    }
    return std::nullopt;
}

std::optional<Focus> Motion::flightFocus() const {
    if (!flight_) {
        return std::nullopt;
    }
    return Focus{flight_->end.center, static_cast<int>(-flight_->end.span.log2())};
}

bool Motion::follows(const Scene& scene) const {
    return follow && !seedView && scene.formula.has(Ability::Following) &&
           needsFollowing(scene.view);
}

void Motion::advanceZoom(Scene& scene, Size frame, double share, Notices& notices) {
    if (zoomLeft_ == 0) {
        return;
    }
    const double doublings = std::abs(zoomLeft_) < 0.004 ? zoomLeft_ : zoomLeft_ * share;
    Scene shown = scene;
    shown.size = frame;
    const double room = std::max(scene.view.span.log2() - finestLog2Span(shown, hasDouble), 0.0);
    scene.view = scene.view.zoomed(zoomSpot_, std::min(doublings, room));
    zoomLeft_ -= doublings;
    if (doublings > room) {
        notices.tell(deepestZoomMessage(shown, hasDouble));
        zoomLeft_ = 0;
    }
}

void Motion::advanceTour(Scene& scene, double seconds) {
    if (!animate) {
        tour_.reset();
        return;
    }
    const bool local =
        seedView.value_or(scene.view).span.value() < 0.3 || !scene.formula.has(Ability::Seeds);
    if (!tour_ || local != tourIsLocal_) {
        tour_.emplace(seedGoal(scene),
                      local ? std::optional(Scaled(0.1) * seedReach(scene)) : std::nullopt);
        tourIsLocal_ = local;
        tourSeconds_ = 0;
    }
    if (!follower_.goal()) {
        tourSeconds_ += seconds;
        moveSeed(scene, tour_->after(tourSeconds_));
    }
}

void Motion::advanceFollowing(Scene& scene) {
    if (const std::optional<Point> goal = follower_.goal(); goal && !follows(scene)) {
        moveSeed(scene, *goal);
    }
    follower_.advance(scene);
}

}  // namespace juliascope
