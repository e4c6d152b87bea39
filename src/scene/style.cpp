#include "scene/style.hpp"

#include <algorithm>

namespace juliascope {

std::vector<const Layer*> Style::visibleLayers() const {
    std::vector<const Layer*> visible;
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const Layer& layer = layers[index];
        const bool masksNothing = index > 0 && layer.blend == Blend::Mask &&
                                  (index + 1 == layers.size() || !layers[index + 1].shown ||
                                   layers[index + 1].opacity == 0);
        // The lowest leaves its black for the others to blend with, however faint it is.
        if (layer.shown && !masksNothing && (layer.opacity > 0 || visible.empty())) {
            visible.push_back(&layer);
        }
    }
    return visible;
}

bool Style::isPlain() const {
    const std::vector<const Layer*> visible = visibleLayers();
    return visible.size() == 1 && visible.front()->opacity == 1;
}

bool Style::isFitted() const {
    return std::ranges::any_of(visibleLayers(), [](const Layer* layer) { return layer->fit > 0; });
}

bool Style::hasRichInterior() const {
    const std::vector<const Layer*> visible = visibleLayers();
    // A sample has room for one kind of interior.
    return !visible.empty() && visible.front()->interior == Interior::Rich && !usesEntries() &&
           std::ranges::count(visible, Interior::Cycle, &Layer::interior) == 0;
}

bool Style::usesEntries() const {
    return mapping == Mapping::Entries &&
           std::ranges::all_of(visibleLayers(),
                               [](const Layer* layer) { return showsOnlyCounts(layer->coloring); });
}

}  // namespace juliascope
