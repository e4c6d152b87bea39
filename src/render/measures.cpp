#include "render/measures.hpp"

#include <algorithm>

namespace juliascope {
namespace {

/// Without a size that its shape does not use.
OrbitTrap measuredTrap(OrbitTrap trap) {
    trap.size = trap.hasSize() ? trap.size : 0;
    return trap;
}

template <typename Item>
int placeIn(const std::vector<Item>& items, const Item& item) {
    return static_cast<int>(std::ranges::find(items, item) - items.begin());
}

template <typename Item>
bool holdsAll(const std::vector<Item>& items, const std::vector<Item>& wanted) {
    return std::ranges::all_of(
        wanted, [&](const Item& item) { return std::ranges::count(items, item) > 0; });
}

template <typename Item>
void addOnce(std::vector<Item>& items, const Item& item) {
    if (std::ranges::count(items, item) == 0) {
        items.push_back(item);
    }
}

}  // namespace

Measures Measures::of(const Scene& scene) {
    const Style& style = scene.style;
    Measures measures{.rich = style.hasRichInterior() && !scene.isParameterPlane()};
    measures.basin =
        !scene.formula.has(Ability::Power) && !(measures.rich && scene.formula.basinsAreInterior());
    for (const Layer* layer : style.visibleLayers()) {
        measures.add(*layer);
    }
    if (style.usesEntries()) {
        measures.bailout = style.entries.bailout;
        measures.index = style.entries.indexRules(!measures.interior);
        measures.everyPoint = measures.index && measures.index->needEveryPoint();
    }
    return measures;
}

void Measures::add(const Layer& layer) {
    switch (layer.coloring) {
        case Coloring::Smooth: break;
        case Coloring::Bands: bands = true; break;
        case Coloring::Contours:
        case Coloring::Distance: distance = true; break;
        case Coloring::Relief: slope = true; break;
        case Coloring::Stripes: addOnce(stripes, layer.stripes); break;
        case Coloring::Trap: addOnce(traps, measuredTrap(layer.trap)); break;
        case Coloring::Binary: end = true; break;
    }
    contours = contours || layer.coloring == Coloring::Contours;
    smoothCounts =
        smoothCounts || (layer.coloring != Coloring::Distance && layer.coloring != Coloring::Trap &&
                         layer.coloring != Coloring::Contours);
    interior = interior || layer.interior == Interior::Cycle;
}

bool Measures::include(const Measures& wanted) const {
    const auto has = [&](bool Measures::*part) { return this->*part || !(wanted.*part); };
    // A rich interior has a part in the fit of the colours, so it cannot just be left unused.
    return bailout == wanted.bailout && (index == wanted.index || !wanted.index) &&
           rich == wanted.rich && has(&Measures::distance) && has(&Measures::slope) &&
           has(&Measures::end) && has(&Measures::interior) && has(&Measures::smoothCounts) &&
           has(&Measures::bands) && has(&Measures::contours) && holdsAll(stripes, wanted.stripes) &&
           holdsAll(traps, wanted.traps);
}

bool Measures::needEveryStep() const {
    return distance || slope || accumulators() > 0 || interior || everyPoint;
}

int Measures::values() const {
    return std::max(accumulatorsChannel() + accumulators() - distanceChannel(),
                    interior || index ? 1 : 0) +
           (basin ? 1 : 0);
}

std::size_t Measures::bytesEach() const {
    return sizeof(float) * (distanceChannel() + values());
}

int Measures::channelFor(const Layer& layer) const {
    switch (layer.coloring) {
        case Coloring::Relief: return slope ? slopeChannel() : 0;
        case Coloring::Binary: return endChannel() + 1;
        case Coloring::Stripes: return accumulatorsChannel() + placeIn(stripes, layer.stripes);
        case Coloring::Trap:
            return accumulatorsChannel() + static_cast<int>(stripes.size()) +
                   placeIn(traps, measuredTrap(layer.trap));
        // The distance comes first, and the interior's value is in every channel.
        default: return values() > 0 ? distanceChannel() : 0;
    }
}

}  // namespace juliascope
