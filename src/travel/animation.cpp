#include "travel/animation.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "base/errors.hpp"
#include "numbers/big.hpp"
#include "travel/flight.hpp"
#include "travel/follow.hpp"
#include "travel/tour.hpp"

namespace juliascope {
namespace {

EntryRules entryRulesBetween(const EntryRules& from, const EntryRules& to, double share) {
    EntryRules rules = share < 0.5 ? from : to;
    rules.bailout = from.bailout * std::pow(to.bailout / from.bailout, share);
    if (from.logMap.curve == to.logMap.curve) {
        const auto start = std::lround(std::lerp(from.logMap.from, to.logMap.from, share));
        // No map starts from 1, which is the code for one that starts from 0.
        rules.logMap.from = start == 1 ? 0 : static_cast<int>(start);
    }
    return rules;
}

Layer layerBetween(const Layer& from, const Layer& to, double share) {
    Layer layer = share < 0.5 ? from : to;
    layer.palette = blended(from.palette, to.palette, share);
    for (double Layer::*part : {&Layer::density, &Layer::fit, &Layer::offset, &Layer::sharpness,
                                &Layer::lineWidth, &Layer::opacity}) {
        layer.*part = std::lerp(from.*part, to.*part, share);
    }
    layer.lamp = {std::lerp(from.lamp.angle, to.lamp.angle, share),
                  std::lerp(from.lamp.height, to.lamp.height, share)};
    layer.trap.place = from.trap.place + share * (to.trap.place - from.trap.place);
    layer.trap.size = std::lerp(from.trap.size, to.trap.size, share);
    layer.interiorColor = toColor(
        blended({.stops = {{0, from.interiorColor}}}, {.stops = {{0, to.interiorColor}}}, share)
            .at(0));
    return layer;
}

Style styleBetween(const Style& from, const Style& to, double share) {
    Style style = share < 0.5 ? from : to;
    for (std::size_t index = 0; index < std::min(from.layers.size(), to.layers.size()); ++index) {
        style.layers[index] = layerBetween(from.layers[index], to.layers[index], share);
    }
    if (from.mapping == to.mapping) {
        style.entries = entryRulesBetween(from.entries, to.entries, share);
    }
    return style;
}

/// The steps that a view needs grow evenly with its depth.
std::optional<int> iterationsBetween(const Scene& from, const Scene& to, double share) {
    if (from.iterations && to.iterations) {
        return static_cast<int>(std::lround(std::lerp(*from.iterations, *to.iterations, share)));
    }
    return from.view.span.log2() < to.view.span.log2() ? from.iterations : to.iterations;
}

}  // namespace

Animation::Animation(std::vector<Scene> keys, bool loop, int frames)
    : keys_(std::move(keys)), loop_(loop), frames_(frames) {
    for (Scene& key : keys_) {
        key.size = keys_.front().size;
        if (key.formula != keys_.front().formula) {
            throw InputError(
                fmt::format("all scenes of an animation need the same formula, not {} and {}",
                            keys_.front().formula.name(), key.formula.name()));
        }
        if (key.plane != keys_.front().plane) {
            throw InputError("all scenes of an animation need the same plane");
        }
    }
    if (keys_.size() == 1 && (keys_.front().showsSeeds() || needsFollowing(keys_.front().view))) {
        Scene whole = keys_.front();
        whole.view = {.span = Decimal(std::max(2.4, 2.2 * std::abs(whole.view.center.value()))),
                      .rotation = whole.view.rotation};
        keys_.insert(keys_.begin(), whole);
    }
    if (loop_ && keys_.size() > 1) {
        keys_.push_back(keys_.front());
    }
}

Scene Animation::frame(int number) const {
    if (keys_.size() == 1) {
        Scene scene = keys_.front();
        const double radius = 0.02 * std::min(scene.view.span.value(), 1.0);
        scene.seed =
            aroundCircle(scene.seed, Scaled(radius), static_cast<double>(number) / frames_);
        return scene;
    }
    // A loop stops one frame short of its first, which the player shows next.
    const long steps = std::max(loop_ ? frames_ : frames_ - 1, 1);
    const auto [key, rest] = std::div(number * (std::ssize(keys_) - 1), steps);
    return rest == 0 ? keys_.at(key)
                     : between(static_cast<int>(key),
                               static_cast<double>(rest) / static_cast<double>(steps));
}

Scene Animation::between(int key, double share) const {
    const Scene& from = keys_[key];
    const Scene& to = keys_[key + 1];
    View target = to.view;
    // The short way round, unless the scenes ask for whole turns.
    if (const double turn = to.view.rotation - from.view.rotation; std::abs(turn) < 360) {
        target.rotation = from.view.rotation + std::remainder(turn, 360);
    }
    // A marker is no part of the picture, so the flight need not rise for it.
    const Point& lastSeed = from.showsSeeds() ? from.seed : to.seed;
    const FlightPoint point = fly({from.seed, from.view}, {lastSeed, target}, share);
    Scene scene = share < 0.5 ? from : to;
    scene.view = point.view;
    scene.seed = point.seed;
    scene.style = styleBetween(from.style, to.style, share);
    scene.iterations = iterationsBetween(from, to, share);
    if (!needsFollowing(from.view) && !needsFollowing(to.view)) {
        // A cubic Hermite curve.
        const double left = 1 - share;
        const Complex offset =
            share * share * (1 + 2 * left) * (to.seed.value() - from.seed.value()) +
            share * left * (left * seedTangent(key) - share * seedTangent(key + 1));
        scene.seed = shifted(from.seed, Scaled(offset), 12);
    }
    return scene;
}

/// Catmull-Rom's, but the seed comes to rest at the ends and wherever it has to stand still.
Complex Animation::seedTangent(int key) const {
    const int last = static_cast<int>(keys_.size()) - 1;
    if (!loop_ && (key == 0 || key == last)) {
        return 0;
    }
    const Scene& before = keys_[(key + last - 1) % last];
    const Scene& after = keys_[key % last + 1];
    const auto halts = [&](const Scene& other) {
        return other.seed == keys_[key].seed || needsFollowing(other.view);
    };
    return halts(before) || halts(after) ? 0 : (after.seed.value() - before.seed.value()) / 2.0;
}

}  // namespace juliascope
