#include "viewer/state/seed_map.hpp"

#include <algorithm>

#include "formats/catalog.hpp"
#include "render/scene_limits.hpp"

namespace juliascope {

void SeedMap::reset(const Scene& scene) {
    formula = scene.formula;
    view = scene.formula == Formula()
               ? View{{Decimal(-0.65), {}}, Decimal(2.4)}
               : View{{}, Decimal(1.2 * withFormula(scene, scene.formula).view.span.value())};
}

void SeedMap::zoom(Complex spot, double doublings, bool hasDouble) {
    const double log2Span = view.span.log2();
    const double finest = finestFormulaLog2Span(view, std::max(size.height, 1), hasDouble);
    view =
        view.zoomed(spot, log2Span - std::clamp(log2Span - doublings, std::min(finest, 5.0), 5.0));
}

Scene SeedMap::sceneBeside(const Scene& scene) const {
    return {.view = view,
            .samples = 4,
            .style = {.palette = scene.style.palette},
            .formula = scene.formula,
            .size = size};
}

}  // namespace juliascope
