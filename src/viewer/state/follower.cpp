#include "viewer/state/follower.hpp"

#include "numbers/big.hpp"

namespace juliascope {
namespace {

/// A step usually fits in the frame. A slower one must not hold up the window.
constexpr Seconds stepPatience(0.012);
constexpr double restSeconds = 0.1;
/// While the seed keeps moving, so that the work that is kept is never much older.
constexpr double catchUpSeconds = 1;

}  // namespace

void Follower::stop() {
    goal_.reset();
    latest_.reset();
    isAhead_ = false;
    step_.reset();
    digits_.reset();
}

void Follower::advance(Scene& scene) {
    noticeEdits(scene);
    step(scene);
    catchUp(scene);
}

void Follower::settle(Scene& scene) {
    noticeEdits(scene);
    if (const Followed* shown = ahead()) {
        adopt(scene, {shown->seed, shown->exactView()}, true);
    }
    stop();
}

/// The user pans, zooms and turns the scene's view, and the one that is shown does the same.
void Follower::noticeEdits(Scene& scene) {
    if (scene.seed == seen_.seed && scene.view == seen_.view) {
        return;
    }
    step_.reset();
    if (!isAhead_ || scene.seed != seen_.seed) {
        latest_.reset();
        digits_.reset();
        isAhead_ = false;
    } else if (auto moved = latest_->reframed(seen_.view, scene.view)) {
        latest_ = std::move(moved);
        sinceMove_.lap();
    } else {
        // No track goes there, so the change has to wait for the digits.
        scene.view = seen_.view;
        goal_.reset();
    }
    seen_ = {scene.seed, scene.view};
}

void Follower::step(Scene& scene) {
    if (goal_ && !step_) {
        Followed from = latest_.value_or(seen_);
        from.power = scene.formula.power();
        const Complex way = difference(*goal_, from.seed).value();
        const double share = longestFollowStep / std::abs(way);
        const Point next = share >= 1 ? *goal_ : shifted(from.seed, Scaled(way * share), 9);
        step_.emplace(
            [from, next](const std::stop_token& stop) { return from.withSeed(next, stop); });
    }
    if (!step_ || !step_->ready(stepPatience)) {
        return;
    }
    const Followed moved = std::exchange(step_, std::nullopt)->take();
    if (goal_ == moved.seed) {
        goal_.reset();
    }
    if (!std::exchange(isAhead_, true)) {
        sinceCatchingUp_.lap();
    }
    latest_ = moved;
    sinceMove_.lap();
    if (!moved.track) {
        adopt(scene, moved, true);
    }
}

void Follower::catchUp(Scene& scene) {
    const Followed* shown = ahead();
    if (shown == nullptr) {
        return;
    }
    if (digits_ && digits_->ready()) {
        adopt(scene, std::exchange(digits_, std::nullopt)->take(), digitsOf_ == shown->track);
        sinceCatchingUp_.lap();
        return;
    }
    const bool rests = !goal_ && sinceMove_.seconds() > restSeconds;
    const bool isDue = digits_ ? rests && digitsOf_ != shown->track
                               : rests || sinceCatchingUp_.seconds() > catchUpSeconds;
    if (isDue) {
        digitsOf_ = shown->track;
        digits_.emplace([wanted = *shown](const std::stop_token& stop) {
            return Followed{wanted.seed, wanted.exactView(stop), wanted.track, wanted.power};
        });
    }
}

void Follower::adopt(Scene& scene, const Followed& exact, bool isLatest) {
    scene.seed = exact.seed;
    scene.view = exact.view;
    seen_ = {exact.seed, exact.view};
    if (isLatest) {
        latest_ = exact;
        isAhead_ = false;
    }
}

}  // namespace juliascope
