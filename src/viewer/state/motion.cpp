#include "viewer/state/motion.hpp"

#include <fmt/format.h>

#include "numbers/big.hpp"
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
        seedGoal_ = seed;
    } else {
        scene.seed = seed;
        seedGoal_.reset();
    }
}

const Point& Motion::seedGoal(const Scene& scene) const {
    return seedGoal_ ? *seedGoal_ : scene.seed;
}

double Motion::seedReach(const Scene& scene) const {
    return needsFollowing(scene.view) ? 0.02 : std::clamp(scene.view.span.value() / 3, 0.02, 0.8);
}

void Motion::startDive(const Scene& scene, Complex spot) {
    stop();
    dive_.emplace(scene.seed, scene.view, spot);
}

void Motion::stop() {
    animate = false;
    zoomLeft_ = 0;
    dive_.reset();
    tour_.reset();
    seedGoal_.reset();
    following_.reset();
}

void Motion::advanceGestures(Scene& scene, Size frame, double seconds, Notices& notices) {
    advanceZoom(scene, frame, 1 - std::exp(-seconds / zoomEaseSeconds), notices);
    if (!animate) {
        advanceFollowing(scene);
    }
    if (dive_) {
        scene.view = dive_->advance(scene.view, seconds);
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
        scene.style.offset = std::fmod(scene.style.offset + paletteTurnsPerSecond * seconds, 1);
    }
}

std::optional<Point> Motion::focus(const Scene& scene) const {
    if (dive_) {
        return dive_->target();
    }
    return zoomLeft_ > 0 && isDeepView(scene) ? std::optional(scene.view.pointAt(zoomSpot_))
                                              : std::nullopt;
}

bool Motion::follows(const Scene& scene) const {
    return follow && scene.formula.has(Ability::Inverse) && needsFollowing(scene.view);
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
    const bool local = scene.view.span.value() < 0.3 || !scene.formula.has(Ability::Inverse);
    if (!tour_ || local != tourIsLocal_) {
        tour_.emplace(scene.seed, local ? std::optional(0.1 * seedReach(scene)) : std::nullopt);
        tourIsLocal_ = local;
        tourSeconds_ = 0;
    }
    if (!seedGoal_) {
        tourSeconds_ += seconds;
        moveSeed(scene, tour_->after(tourSeconds_));
    }
}

void Motion::advanceFollowing(Scene& scene) {
    if (seedGoal_ && !follows(scene)) {
        following_.reset();
        moveSeed(scene, Point(*seedGoal_));
    }
    if (seedGoal_ && !following_) {
        const Complex way = difference(*seedGoal_, scene.seed).value();
        const double share = longestFollowStep / std::abs(way);
        const Point next = share >= 1 ? *seedGoal_ : shifted(scene.seed, Scaled(way * share), 9);
        following_.emplace(
            [from = scene.seed, view = scene.view, next](const std::stop_token& stop) {
                return Followed{from, view, next, followSeed(view, from, next, stop)};
            });
    }
    // A step usually fits in the frame. A slower one must not hold up the window.
    if (following_ && following_->ready(Seconds(0.012))) {
        const Followed step = following_->take();
        following_.reset();
        if (step.oldSeed == scene.seed && step.oldView == scene.view) {
            scene.seed = step.seed;
            scene.view = step.view;
        }
        if (seedGoal_ == scene.seed) {
            seedGoal_.reset();
        }
    }
}

}  // namespace juliascope
