#include "travel/timeline.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace juliascope {
namespace {

EntryRules entryRulesBetween(const EntryRules& from, const EntryRules& to, double share) {
    EntryRules rules = share < 0.5 ? from : to;
    rules.bailout = from.bailout * std::pow(to.bailout / from.bailout, share);
    rules.proximity = std::lerp(from.proximity, to.proximity, share);
    if (from.potential.top != 0 && to.potential.top != 0) {
        rules.potential.slope = std::lerp(from.potential.slope, to.potential.slope, share);
    }
    if (from.logMap.curve == to.logMap.curve) {
        const auto start = std::lround(std::lerp(from.logMap.from, to.logMap.from, share));
        // No map starts from 1, which is the code for one that starts from 0.
        rules.logMap.from = start == 1 ? 0 : static_cast<int>(start);
    }
    return rules;
}

/// Whether the one can become the other by degrees.
bool areAlike(const Layer& one, const Layer& other) {
    return std::tie(one.coloring, one.interior, one.blend, one.basins) ==
               std::tie(other.coloring, other.interior, other.blend, other.basins) &&
           one.rank.has_value() == other.rank.has_value() &&
           (one.coloring != Coloring::Stripes || one.stripes == other.stripes) &&
           (one.coloring != Coloring::Trap || one.trap.shape == other.trap.shape);
}

Layer layerBetween(const Layer& from, const Layer& to, double share) {
    Layer layer = share < 0.5 ? from : to;
    layer.palette = blended(from.palette, to.palette, share);
    for (double Layer::*part : {&Layer::density, &Layer::fit, &Layer::offset, &Layer::sharpness,
                                &Layer::lineWidth, &Layer::opacity, &Layer::depth, &Layer::gloss}) {
        layer.*part = std::lerp(from.*part, to.*part, share);
    }
    if (from.rank && to.rank) {
        layer.rank = std::lerp(*from.rank, *to.rank, share);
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

/// Those that are shown, with the lowest as it acts.
std::vector<Layer> actingLayers(const Style& style) {
    std::vector<Layer> layers;
    std::ranges::copy_if(style.layers, std::back_inserter(layers), &Layer::shown);
    if (!layers.empty()) {
        Layer& lowest = layers.front();
        lowest.blend = Blend::Normal;
        if (lowest.interior == Interior::Clear) {
            lowest.interior = Interior::Flat;
            lowest.interiorColor = {};
        }
    }
    return layers;
}

std::vector<Layer> layersBetween(const std::vector<Layer>& from, const std::vector<Layer>& to,
                                 double share) {
    std::vector<Layer> layers;
    const auto addFaded = [&](Layer layer, double strength) {
        layer.opacity *= strength;
        layers.push_back(std::move(layer));
    };
    for (std::size_t index = 0; index < std::max(from.size(), to.size()); ++index) {
        if (index < from.size() && index < to.size() && areAlike(from[index], to[index])) {
            layers.push_back(layerBetween(from[index], to[index], share));
            continue;
        }
        if (index < from.size()) {
            // The lowest need not fade, since the new one comes to cover it.
            addFaded(from[index], index == 0 ? 1 : 1 - share);
        }
        if (index < to.size()) {
            addFaded(to[index], share);
        }
    }
    return layers;
}

}  // namespace

std::optional<Style> styleBetween(const Style& from, const Style& to, double share) {
    if (from == to) {
        return from;
    }
    const std::vector<Layer> before = actingLayers(from);
    const std::vector<Layer> after = actingLayers(to);
    if (before.empty() || after.empty() || from.usesEntries() != to.usesEntries() ||
        from.hasRichInterior() != to.hasRichInterior() ||
        (after.front().opacity < 1 && !areAlike(before.front(), after.front()))) {
        return std::nullopt;
    }
    // A layer that fades in must not come between a mask and the layer that it masks.
    const auto hasMask = [](const std::vector<Layer>& layers) {
        return std::ranges::count(layers, Blend::Mask, &Layer::blend) > 0;
    };
    if ((hasMask(before) || hasMask(after)) && !std::ranges::equal(before, after, areAlike)) {
        return std::nullopt;
    }
    Style style{layersBetween(before, after, share), (share < 0.5 ? from : to).mapping,
                entryRulesBetween(from.entries, to.entries, share)};
    return style.layers.size() <= maxLayers ? std::optional(style) : std::nullopt;
}

}  // namespace juliascope
