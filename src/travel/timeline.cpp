#include "travel/timeline.hpp"

#include <algorithm>
#include <cmath>

#include "numbers/big.hpp"
#include "travel/distortion_blend.hpp"
#include "travel/tour.hpp"

namespace juliascope {
namespace {

/// Between seeds that are nearer than this, the edge would only be a detour.
constexpr double shortestEdgeWay = 0.03;

/// The steps that a view needs grow evenly with its depth.
std::optional<int> iterationsBetween(const Scene& from, const Scene& to, double share) {
    if (from.iterations && to.iterations) {
        return static_cast<int>(std::lround(std::lerp(*from.iterations, *to.iterations, share)));
    }
    return from.view.span.log2() < to.view.span.log2() ? from.iterations : to.iterations;
}

double eased(Ease ease, double share) {
    switch (ease) {
        case Ease::Smooth: return share * share * (3 - 2 * share);
        case Ease::Cut: return 0;
        default: return share;
    }
}

Point pointBetween(const Point& from, const Point& to, double share) {
    const FloatExp way = difference(to, from);
    return from == to ? from
                      : shifted(from, way * FloatExp(share), std::max(seedPlacesFor(way), 12));
}

ParameterValues parametersBetween(ParameterValues from, const ParameterValues& to, double share) {
    for (const auto& [name, goal] : to) {
        Point& value = from.try_emplace(name, goal).first->second;
        if (value != goal && share > 0) {
            value = share < 1 ? Point::of(value.value() + share * difference(goal, value).value())
                              : goal;
        }
    }
    return from;
}

/// Its orbits move and grow. The rest, such as the caption, holds until the next keyframe.
Figure figureBetween(Figure from, const Figure& to, double share) {
    if (from.orbits.size() != to.orbits.size()) {
        return from;
    }
    from.orbitSteps =
        static_cast<int>(std::lround(std::lerp(from.orbitSteps, to.orbitSteps, share)));
    for (std::size_t index = 0; index < to.orbits.size(); ++index) {
        from.orbits[index] = pointBetween(from.orbits[index], to.orbits[index], share);
    }
    return from;
}

Grade gradeBetween(const Grade& from, const Grade& to, double share) {
    return {std::lerp(from.brightness, to.brightness, share),
            std::lerp(from.contrast, to.contrast, share),
            std::lerp(from.saturation, to.saturation, share)};
}

bool showSameKindOfSet(const Scene& one, const Scene& other) {
    return one.formula == other.formula && one.plane == other.plane &&
           one.view.distortion.mirror == other.view.distortion.mirror;
}

/// The stronger first.
std::vector<Exposure> dissolve(Scene from, Scene to, double share) {
    std::vector<Exposure> both{{std::move(from), 1 - share}, {std::move(to), share}};
    if (share >= 0.5) {
        std::swap(both[0], both[1]);
    }
    return both;
}

}  // namespace

Timeline::Timeline(Film film) : loop_(film.loop), duration_(film.duration()) {
    keys_ = std::move(film.keyframes);
    for (Keyframe& key : keys_) {
        key.scene.size = keys_.front().scene.size;
    }
    if (loop_ && film.loopSeconds > 0) {
        keys_.push_back(
            {duration_, keys_.front().scene, keys_.front().ease, 0, keys_.front().path});
    }
}

std::vector<Exposure> Timeline::at(double time, const ProgressReport& report) {
    const auto [key, share] = stretchAt(time);
    if (share == 0) {
        return {{keys_[key].scene}};
    }
    return between(key, share, report);
}

bool Timeline::restsAt(double time) const {
    constexpr double instant = 1e-6;
    return stretchAt(time).second == 0 && (!loop_ || stretchAt(time + instant).second == 0);
}

std::pair<std::size_t, double> Timeline::stretchAt(double time) const {
    if (loop_ && duration_ > 0) {
        time -= std::floor(time / duration_) * duration_;
    }
    const auto next = std::ranges::upper_bound(keys_, time, {}, &Keyframe::time);
    const std::size_t key = std::max<std::ptrdiff_t>(next - keys_.begin() - 1, 0);
    const Keyframe& from = keys_[key];
    const double start = from.time + from.hold;
    if (next == keys_.end() || time <= start ||
        (from.scene == next->scene && next->ease != Ease::Curve)) {
        return {key, 0};
    }
    return {key, eased(next->ease, (time - start) / (next->time - start))};
}

std::vector<Exposure> Timeline::between(std::size_t key, double share,
                                        const ProgressReport& report) {
    Scene from = keys_[key].scene;
    Scene to = keys_[key + 1].scene;
    // A place of one set means nothing in another, and no motion turns a picture over.
    if (!showSameKindOfSet(from, to)) {
        to.figure.caption = from.figure.caption;
        return dissolve(from, to, share);
    }
    const FlightPoint place = placeBetween(key, share, report);
    from.iterations = to.iterations = iterationsBetween(from, to, share);
    from.seed = to.seed = place.seed;
    from.view = to.view = place.view;
    from.parameters = to.parameters = parametersBetween(from.parameters, to.parameters, share);
    from.figure = to.figure = figureBetween(from.figure, to.figure, share);
    from.grade = to.grade = gradeBetween(from.grade, to.grade, share);
    const std::optional<Style> style = styleBetween(from.style, to.style, share);
    if (!style) {
        return dissolve(from, to, share);
    }
    Scene scene = share < 0.5 ? from : to;
    scene.style = *style;
    return {{scene}};
}

FlightPoint Timeline::placeBetween(std::size_t key, double share, const ProgressReport& report) {
    const Scene& from = keys_[key].scene;
    const Scene& to = keys_[key + 1].scene;
    const DistortionBlend views(from.view, to.view);
    if (morphKey_ != key) {
        const bool canFollow = !from.isParameterPlane() && from.formula.has(Ability::Analytic) &&
                               from.family() == to.family();
        morph_ = canFollow ? Morph::between(from.family(), {from.seed, views.from()},
                                            {to.seed, views.to()}, report)
                           : std::nullopt;
        morphKey_ = key;
    }
    if (morph_) {
        const FlightPoint place = morph_->at(share, report);
        return {place.seed, views.distorted(place.view, share)};
    }
    View target = views.to();
    // The short way round, unless the scenes ask for whole turns.
    if (std::abs(to.view.rotation - from.view.rotation) < 360) {
        const double start = views.from().rotation;
        target.rotation = start + std::remainder(target.rotation - start, 360);
    }
    // A marker is no part of the picture, so the flight need not rise for it.
    const Point& lastSeed = from.isParameterPlane() ? from.seed : to.seed;
    const FlightPoint place = fly({from.seed, views.from()}, {lastSeed, target}, share);
    const bool isDeep = needsFollowing(from.view) || needsFollowing(to.view);
    return {isDeep ? place.seed : seedBetween(key, share), views.distorted(place.view, share)};
}

std::vector<std::vector<Complex>> Timeline::seedPaths(const ProgressReport& report) {
    constexpr std::size_t pointsInAll = 3000;
    const std::size_t steps = std::clamp<std::size_t>(pointsInAll / keys_.size(), 1, 400);
    std::vector<std::vector<Complex>> paths;
    for (std::size_t key = 0; key + 1 < keys_.size(); ++key) {
        throwIfCancelled(report);
        const Scene& from = keys_[key].scene;
        const Scene& to = keys_[key + 1].scene;
        if (from.seed == to.seed || !showSameKindOfSet(from, to) ||
            keys_[key + 1].ease == Ease::Cut) {
            continue;
        }
        std::vector<Complex>& path = paths.emplace_back();
        for (std::size_t step = 0; step <= steps; ++step) {
            path.push_back(
                seedBetween(key, static_cast<double>(step) / static_cast<double>(steps)).value());
        }
    }
    return paths;
}

Point Timeline::seedBetween(std::size_t key, double share) {
    const Keyframe& from = keys_[key];
    const Keyframe& to = keys_[key + 1];
    const FloatExp way = difference(to.scene.seed, from.scene.seed);
    if (to.path == SeedPath::Edge && suitsEdge(from.scene) && suitsEdge(to.scene) &&
        from.scene.parameters == to.scene.parameters && std::abs(way.value()) > shortestEdgeWay) {
        if (!edgeWay_ || edgeWay_->first != key) {
            const auto map = EdgeMap::of(from.scene.formula, from.scene.parameters);
            edgeWay_.emplace(key, EdgeWay(*map, from.scene.seed.value(), to.scene.seed.value()));
        }
        return shifted({}, FloatExp(edgeWay_->second.at(share)), 12);
    }
    if (to.ease != Ease::Curve) {
        return pointBetween(from.scene.seed, to.scene.seed, share);
    }
    // A cubic Hermite curve.
    const double left = 1 - share;
    const double seconds = to.time - from.time - from.hold;
    const Complex offset =
        share * share * (1 + 2 * left) * way.value() +
        share * left * seconds * (left * seedVelocity(key) - share * seedVelocity(key + 1));
    return shifted(from.scene.seed, FloatExp(offset), 12);
}

/// Catmull-Rom's, but the seed comes to rest at the ends and wherever it has to stand still.
Complex Timeline::seedVelocity(std::size_t key) const {
    const std::size_t last = keys_.size() - 1;
    const bool isEnd = key == 0 || key == last;
    if ((isEnd && !loop_) || keys_[key].hold > 0) {
        return 0;
    }
    const Keyframe& before = keys_[(key + last - 1) % last];
    const Keyframe& after = keys_[key % last + 1];
    const auto halts = [&](const Scene& other) {
        return other.seed == keys_[key].scene.seed || needsFollowing(other.view);
    };
    if (halts(before.scene) || halts(after.scene)) {
        return 0;
    }
    return (after.scene.seed.value() - before.scene.seed.value()) /
           (after.time - before.time + (isEnd ? duration_ : 0));
}

}  // namespace juliascope
