#pragma once

#include <vector>

#include "scene/entries/rules.hpp"
#include "scene/layer.hpp"

namespace juliascope {

constexpr std::size_t maxLayers = 8;

/// How a count becomes a place in the palette.
enum class Mapping { Standard, Entries };
constexpr std::array<std::string_view, 2> mappingNames{"standard", "entries"};

/// How a scene is coloured.
struct Style {
    /// From the bottom up, and never empty.
    std::vector<Layer> layers{Layer()};
    Mapping mapping = Mapping::Standard;
    EntryRules entries;

    static Style of(Layer layer) { return {.layers = {std::move(layer)}}; }

    /// The layer that a scene's own colour keys, and the flags, are about.
    [[nodiscard]] Layer& bottom() { return layers.front(); }
    [[nodiscard]] const Layer& bottom() const { return layers.front(); }

    /// Those that can be seen, from the bottom up. The first lies on black, whatever its blend.
    [[nodiscard]] std::vector<const Layer*> visibleLayers() const;
    /// Whether it is one opaque layer, with nothing to blend.
    [[nodiscard]] bool isPlain() const;
    /// Whether its colours depend on a survey.
    [[nodiscard]] bool isFitted() const;

    /// Whether the layers that ask for a rich interior get one. If they do not, the lowest is flat
    /// and the others are clear.
    [[nodiscard]] bool hasRichInterior() const;

    /// The other colourings need orbits that run far out, and keep the standard mapping.
    [[nodiscard]] bool usesEntries() const;
    /// Whether its rules for entries look at all points of an orbit, so that no step may be
    /// skipped.
    [[nodiscard]] bool needsEveryPoint() const {
        return usesEntries() && entries.indexRules(true).value_or(IndexRules()).needEveryPoint();
    }

    bool operator==(const Style&) const = default;
};

/// A set of layers that can be put on any scene.
struct Look {
    std::string name;
    std::vector<Layer> layers;

    [[nodiscard]] Style style() const { return {.layers = layers}; }

    bool operator==(const Look&) const = default;
};

}  // namespace juliascope
