#include "viewer/state/motion.hpp"

#include <fmt/format.h>

#include "render/scene_limits.hpp"
#include "travel/follow.hpp"

namespace juliascope {
namespace {

constexpr double zoomEaseSeconds = 0.07;
constexpr double paletteTurnsPerSecond = 0.08;

}  // namespace

void Motion::stop() {
    driver = ByHand();
    zoomLeft_ = 0;
    follower_.stop();
}

void Motion::noteEdit(Cause cause, const Scene& before, Scene& after) {
    if (cause != Cause::Film) {
        end<Playback>();
        end<Wander>();
    }
    // In these two, the follower itself moves the seed and the view.
    if (cause != Cause::Following && cause != Cause::Drift) {
        follower_.noteEdit(before, after);
    }
}

bool Motion::drifting() const {
    const auto* playback = std::get_if<Playback>(&driver);
    return isDrivenBy<Tour>() || isDrivenBy<Wander>() || cyclePalette ||
           (playback != nullptr && playback->busy());
}

void Motion::zoom(Complex spot, double doublings) {
    zoomSpot_ = spot;
    zoomLeft_ += doublings;
}

void Motion::moveSeed(Scene& scene, const Point& seed) {
    if (std::abs(seed.re.value()) > maxSeed || std::abs(seed.im.value()) > maxSeed) {
        return;
    }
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

FloatExp Motion::seedReach(const Scene& scene) const {
    if (seedView) {
        return seedView->extent();
    }
    return FloatExp(
        needsFollowing(scene.view) ? 0.02 : std::clamp(scene.view.span.value() / 3, 0.02, 0.8));
}

void Motion::paceBy(double blur) {
    constexpr double bearableBlur = 8;
    constexpr double slowest = 0.05;
    pace_ = std::isfinite(blur) && blur > bearableBlur
                ? std::max(std::pow(bearableBlur / blur, 2), slowest)
                : 1;
}

void Motion::advanceFlight(View& parameters, double seconds) {
    if (auto* flight = std::get_if<Flight>(&driver)) {
        parameters = flight->approach.advance(parameters, flight->end.center,
                                              flight->isDive ? pace_ * seconds : seconds);
        if (flight->approach.hasArrived()) {
            end<Flight>();
        }
    }
}

void Motion::advanceDive(Scene& scene, double seconds, Notices& notices) {
    if (auto* dive = std::get_if<Dive>(&driver)) {
        scene.view = dive->advance(scene.view, pace_ * seconds);
        if (scene.view.span.log2() < finestLog2Span(scene, hasDouble) + 1e-6) {
            notices.tell(deepestZoomMessage(scene, hasDouble));
            end<Dive>();
        }
    }
}

void Motion::advanceDrift(Scene& scene, double seconds) {
    if (auto* tour = std::get_if<Tour>(&driver)) {
        advanceTour(*tour, scene, seconds);
    }
    if (cyclePalette) {
        scene.style.bottom().offset =
            std::fmod(scene.style.bottom().offset + paletteTurnsPerSecond * seconds, 1);
    }
}

std::optional<Focus> Motion::focus(const Scene& scene) const {
    if (isDrivenBy<Flight>() && scene.isParameterPlane()) {
        return flightFocus();
    }
    if (const auto* dive = std::get_if<Dive>(&driver); dive != nullptr && dive->target()) {
        return Focus{*dive->target()};
    }
    if (const auto* wander = std::get_if<Wander>(&driver)) {
        return wander->focus();
    }
    if (zoomLeft_ > 0 && isDeepView(scene)) {
        return Focus{scene.view.pointAt(zoomSpot_)};
    }
    return std::nullopt;
}

std::optional<Focus> Motion::flightFocus() const {
    const auto* flight = std::get_if<Flight>(&driver);
    if (flight == nullptr) {
        return std::nullopt;
    }
    return Focus{flight->end.center, static_cast<int>(-flight->end.span.log2())};
}

bool Motion::follows(const Scene& scene) const {
    return follow && !seedView && scene.formula.has(Ability::Analytic) &&
           needsFollowing(scene.view);
}

void Motion::advanceZoom(Scene& scene, Size frame, double seconds, Notices& notices) {
    if (zoomLeft_ == 0) {
        return;
    }
    const double share = 1 - std::exp(-seconds / zoomEaseSeconds);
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

void Motion::advanceTour(Tour& tour, Scene& scene, double seconds) {
    const bool local =
        seedView.value_or(scene.view).span.value() < 0.3 || !scene.formula.has(Ability::Quadratic);
    if (!tour.path || local != tour.isLocal) {
        tour.path.emplace(seedGoal(scene),
                          local ? std::optional(FloatExp(0.1) * seedReach(scene)) : std::nullopt);
        tour.isLocal = local;
        tour.seconds = 0;
    }
    if (!follower_.goal()) {
        tour.seconds += seconds;
        moveSeed(scene, tour.path->after(tour.seconds));
    }
}

void Motion::advanceFollowing(Scene& scene, double seconds) {
    if (const std::optional<Point> goal = follower_.goal(); goal && !follows(scene)) {
        moveSeed(scene, *goal);
    }
    follower_.advance(scene, seconds);
}

}  // namespace juliascope
