#include "render/scene_limits.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/errors.hpp"

namespace juliascope {
namespace {

/// Floats are coarser away from 0, and every orbit gets as far as about 1.
double reachOf(const View& view) {
    return std::max(1.0, std::abs(view.center.value()));
}

}  // namespace

double finestFormulaLog2Span(const View& view, int height, bool hasDouble) {
    // A pixel is then at least 16 units in the last place.
    return std::ceil(std::log2(reachOf(view) * height)) + 4 - (hasDouble ? 52 : 23);
}

double finestLog2Span(const Scene& scene, bool hasDouble) {
    return scene.formula.has(Ability::DeepZoom)
               ? minSpanExponent * std::log2(10.0)
               : finestFormulaLog2Span(scene.view, scene.size.height, hasDouble);
}

std::string deepestZoomMessage(const Scene& scene, bool hasDouble) {
    if (scene.formula.has(Ability::DeepZoom)) {
        return fmt::format("This is the deepest zoom: a span of 1e{}.", minSpanExponent);
    }
    return fmt::format(
        "The deepest zoom for {} here is a span of {:.3g}, where {} runs out. Only z\u00B2 + c "
        "goes deeper.",
        scene.formula.name(), std::exp2(finestLog2Span(scene, hasDouble)),
        hasDouble ? "double" : "float");
}

void requireArithmetic(const Scene& scene, bool hasDouble) {
    if (scene.view.span.log2() < finestLog2Span(scene, hasDouble) - 1e-6) {
        throw InputError("the span is too small. " + deepestZoomMessage(scene, hasDouble));
    }
}

std::string whyNotAble(const Scene& scene, Ability ability, std::string_view feature) {
    return scene.formula.has(ability) ? "" : fmt::format("{} works only for z\u00B2 + c.", feature);
}

std::string whyNoBoundary(const Scene& scene) {
    if (scene.showsSeeds()) {
        return "The boundary plot is for Julia sets. The distance colouring shows the boundary in "
               "either plane.";
    }
    if (scene.formula.has(Ability::Inverse) && scene.view.span.value() < 0.01) {
        return "The boundary plot has too few points for spans below 0.01. The distance colouring "
               "shows thin sets at any depth.";
    }
    return whyNotAble(scene, Ability::Inverse, "The boundary plot");
}

std::vector<std::string> fitToFormula(Scene& scene) {
    std::vector<std::string> reasons;
    const auto lacks = [&](Ability ability, const std::string& feature) {
        if (!scene.formula.has(ability)) {
            reasons.push_back(whyNotAble(scene, ability, feature));
        }
        return !scene.formula.has(ability);
    };
    std::vector<Layer>& layers = scene.style.layers;
    const auto isImpossible = [&](const Layer& layer) {
        return needsDerivative(layer.coloring) &&
               lacks(Ability::Derivative,
                     fmt::format("The {} colouring needs the derivative, so it",
                                 coloringNames.at(static_cast<int>(layer.coloring))));
    };
    for (Layer& layer : layers) {
        // One that lights or outlines those below it would only hide them in another colouring.
        if (&layer != &layers.front()) {
            layer.shown = layer.shown && !isImpossible(layer);
        } else if (isImpossible(layer)) {
            layer.coloring = Coloring::Smooth;
        }
        if (layer.interior == Interior::Cycle &&
            lacks(Ability::InteriorShading, "Interior shading")) {
            layer.interior = Interior::Flat;
        }
    }
    if (scene.boundary && lacks(Ability::Inverse, "The boundary plot")) {
        scene.boundary = false;
    }
    return reasons;
}

std::string whyNotColoring(const Scene& scene, Coloring coloring) {
    return needsDerivative(coloring)
               ? whyNotAble(scene, Ability::Derivative, "It needs the derivative, so it")
               : "";
}

std::string missingFormulaMessage(const Scene& scene) {
    return fmt::format("this scene needs a formula file; open it with --formula {}",
                       scene.formula.name());
}

}  // namespace juliascope
