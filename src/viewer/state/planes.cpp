#include "viewer/state/planes.hpp"

#include <algorithm>
#include <utility>

#include "formats/catalog.hpp"
#include "travel/follow.hpp"

namespace juliascope {
namespace {

bool hasTwins(const Scene& scene) {
    return scene.formula.has(Ability::Analytic) && scene.formula.usesSeed();
}

/// For a Julia set, if it shows its critical point.
std::optional<View> placeWhoseTwinIs(const Scene& scene) {
    return hasTwins(scene) ? placeOfTwin(scene.family(), scene.seed, scene.view) : std::nullopt;
}

/// Whether the two show about the same place, at about the same depth.
bool areAlike(const View& one, const View& other) {
    constexpr double mostDoublings = 16;
    return std::abs(one.span.log2() - other.span.log2()) < mostDoublings &&
           (one.isWithin(other.center, 2) || other.isWithin(one.center, 2));
}

}  // namespace

Planes::Planes(const Scene& first) : map_{wholeView(first.formula, otherPlane(first.plane))} {}

void Planes::noteEdit(const Scene& before, Scene& after) {
    if (before.plane != after.plane) {
        map_ = Place::of(before);
    }
    if (before.formula.name() != after.formula.name()) {
        map_ = {wholeView(after.formula, otherPlane(after.plane))};
        endTwin();
    }
    keepTwinFramed(after);
}

void Planes::keepTwinFramed(Scene& scene) {
    measureSimilarity(scene);
    reframeTwin(scene);
}

void Planes::noteJump(const Scene& before, Scene& after) {
    const View seedsBefore = viewOf(Plane::Parameter, before);
    const bool wasTwinned = twinned();
    const std::optional<Twin> twin = std::exchange(twin_, std::nullopt);
    noteEdit(before, after);
    if (!hasTwins(after)) {
        return;
    }
    if (after.isParameterPlane()) {
        if (!areAlike(seedsBefore, after.view)) {
            beginTwin(after);
        } else if (wasTwinned) {
            twin_ = twin;
            reframeTwin(after);
        }
    } else if (const std::optional<View> place = placeWhoseTwinIs(after);
               place &&
               (needsFollowing(after.view) || (wasTwinned && after.view.span.value() < 1))) {
        // A deep view of the critical point is some place's twin.
        if (!areAlike(*place, map_.view) || !map_.view.isWithin(after.seed, 1)) {
            map_ = {*place};
        }
        twin_ = twinOf(after);
    } else if (!map_.view.isWithin(after.seed, 1) &&
               (needsFollowing(map_.view) || before.plane != after.plane ||
                before.seed != after.seed)) {
        map_ = {wholeView(after.formula, Plane::Parameter)};
    }
}

Scene Planes::mapBeside(const Scene& scene) const {
    Scene map = scene;
    map.plane = otherPlane(scene.plane);
    map.view = map_.view;
    map.iterations = map_.iterations;
    if (int& start = map.style.entries.logMap.from; start != 0) {
        constexpr int leastStart = 2;
        start = std::max(map_.logMapStart, leastStart);
    }
    return map;
}

void Planes::restoreMap(const Scene& map, const Scene& scene) {
    if (map.plane != scene.plane) {
        map_ = Place::of(map);
        if (twinned()) {
            twin_ = twinOf(scene);
        }
    }
}

void Planes::beginTwin(Scene& scene, const FloatExp& similarity) {
    similarity_ = similarity;
    measuredAt_.reset();
    measuring_.reset();
    twin_ = twinOf(scene);
    viewOf(Plane::Julia, scene) = twin_->view();
    freeLimit(Plane::Julia, scene);
}

void Planes::showSeed(const Scene& scene) {
    if (!scene.isParameterPlane() && !map_.view.isWithin(scene.seed, 0.6)) {
        const View whole = wholeView(scene.formula, Plane::Parameter);
        map_ = {placeWhoseTwinIs(scene).value_or(View{scene.seed, whole.span})};
    }
}

Twin Planes::twinOf(const Scene& scene) const {
    return Twin::of(scene.family(), scene.seed, viewOf(Plane::Parameter, scene), similarity_);
}

/// Only for a twin in the map. One that is the picture must not change by itself.
void Planes::measureSimilarity(const Scene& scene) {
    constexpr double worthwhileDoublings = 2;
    if (!twinned() || !scene.isParameterPlane()) {
        return measuring_.reset();
    }
    if (measuring_ && measuring_->ready()) {
        similarity_ = std::exchange(measuring_, std::nullopt)->take();
    }
    const View& view = scene.view;
    const bool isCurrent =
        measuredAt_ && measuredAt_->isWithin(view.center, 2) &&
        std::abs(measuredAt_->span.log2() - view.span.log2()) < worthwhileDoublings;
    if (!measuring_ && !isCurrent && view.isWithin(scene.seed, 1)) {
        measuredAt_ = view;
        measuring_.emplace(
            [family = scene.family(), seed = scene.seed, view](const ProgressReport& report) {
                return twinSimilarity(family, seed, view, report);
            });
    }
}

/// By the change alone, so that what the user has done to the Julia view stays.
void Planes::reframeTwin(Scene& scene) {
    View& julia = viewOf(Plane::Julia, scene);
    if (!twin_ || !julia.isWithin(twin_->center, 0.5)) {
        return endTwin();
    }
    const Twin last = std::exchange(*twin_, twinOf(scene));
    const FloatExp change = twin_->extent / last.extent;
    const double log2Shift = difference(twin_->center, last.center).log2() - last.extent.log2();
    if (std::abs(change.value() - 1.0) > 1e-9 || log2Shift > -20) {
        julia = View::about({}, julia.circumscribed().extent() * change)
                    .inscribed(julia.distortion)
                    .placed(twin_->center, julia.spotOf(last.center));
    }
}

}  // namespace juliascope
