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

void Follower::advance(Scene& scene, double seconds) {
    secondsSinceMove_ += seconds;
    secondsSinceCatchingUp_ += seconds;
    step(scene);
    catchUp(scene);
}

void Follower::settle(Scene& scene) {
    if (const Followed* shown = ahead()) {
        adopt(scene, {shown->seed, shown->exactView()}, true);
    }
    stop();
}

void Follower::noteEdit(const Scene& before, Scene& after) {
    const bool keepsSet = after.seed == before.seed && after.formula == before.formula &&
                          after.parameters == before.parameters;
    if (keepsSet && after.view == before.view) {
        return;
    }
    step_.reset();
    if (!isAhead_ || !keepsSet) {
        latest_.reset();
        digits_.reset();
        isAhead_ = false;
    } else if (auto moved = latest_->reframed(before.view, after.view)) {
        latest_ = std::move(moved);
        secondsSinceMove_ = 0;
    } else {
        // No track goes there, so the change has to wait for the digits.
        after.view = before.view;
        goal_.reset();
    }
}

void Follower::step(Scene& scene) {
    if (goal_ && !step_) {
        Followed from = latest_.value_or(Followed{scene.seed, scene.view});
        from.family = scene.family();
        const Complex way = difference(*goal_, from.seed).value();
        const double share = longestFollowStep / std::abs(way);
        const Point next = share >= 1 ? *goal_ : shifted(from.seed, FloatExp(way * share), 9);
        step_.emplace(
            [from, next](const ProgressReport& report) { return from.withSeed(next, report); });
    }
    if (!step_ || !step_->ready(stepPatience)) {
        return;
    }
    const Followed moved = std::exchange(step_, std::nullopt)->take();
    if (goal_ == moved.seed) {
        goal_.reset();
    }
    if (!std::exchange(isAhead_, true)) {
        secondsSinceCatchingUp_ = 0;
    }
    latest_ = moved;
    secondsSinceMove_ = 0;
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
        secondsSinceCatchingUp_ = 0;
        return;
    }
    const bool rests = !goal_ && secondsSinceMove_ > restSeconds;
    const bool isDue = digits_ ? rests && digitsOf_ != shown->track
                               : rests || secondsSinceCatchingUp_ > catchUpSeconds;
    if (isDue) {
        digitsOf_ = shown->track;
        digits_.emplace([wanted = *shown](const ProgressReport& report) {
            return Followed{wanted.seed, wanted.exactView(report), wanted.track, wanted.family};
        });
    }
}

void Follower::adopt(Scene& scene, const Followed& exact, bool isLatest) {
    scene.seed = exact.seed;
    scene.view = exact.view;
    if (isLatest) {
        latest_ = exact;
        isAhead_ = false;
    }
}

}  // namespace juliascope
