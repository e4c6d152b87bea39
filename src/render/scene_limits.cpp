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

bool isDeep(const Scene& scene) {
    const double span = scene.view.span.value() / reachOf(scene.view);
    return span < 0.1 || span / scene.size.height < 1e-5;
}

double finestFormulaLog2Span(const View& view, int height, bool hasDouble) {
    // A pixel is then at least 16 units in the last place.
    return std::ceil(std::log2(reachOf(view) * height)) + 4 - (hasDouble ? 52 : 23);
}

double finestLog2Span(const Scene& scene, bool hasDouble) {
    return scene.isQuadratic() ? minSpanExponent * std::log2(10.0)
                               : finestFormulaLog2Span(scene.view, scene.size.height, hasDouble);
}

std::string deepestZoomMessage(const Scene& scene, bool hasDouble) {
    if (scene.isQuadratic()) {
        return fmt::format("This is the deepest zoom: a span of 1e{}.", minSpanExponent);
    }
    return fmt::format(
        "The deepest zoom for {} here is a span of {:.3g}, where {} runs out. Only z\u00B2 + c "
        "goes deeper.",
        scene.formula, std::exp2(finestLog2Span(scene, hasDouble)), hasDouble ? "double" : "float");
}

void requireArithmetic(const Scene& scene, bool hasDouble) {
    if (scene.view.span.log2() < finestLog2Span(scene, hasDouble) - 1e-6) {
        throw InputError("the span is too small. " + deepestZoomMessage(scene, hasDouble));
    }
}

std::string whyOnlyQuadratic(const Scene& scene, std::string_view feature) {
    return scene.isQuadratic() ? "" : fmt::format("{} works only for z\u00B2 + c.", feature);
}

std::string whyNoBoundary(const Scene& scene) {
    if (scene.isQuadratic() && scene.view.span.value() < 0.01) {
        return "The boundary plot has too few points for spans below 0.01. The distance colouring "
               "shows thin sets at any depth.";
    }
    return whyOnlyQuadratic(scene, "The boundary plot");
}

std::vector<std::string> fitToFormula(Scene& scene) {
    std::vector<std::string> reasons;
    if (scene.isQuadratic()) {
        return reasons;
    }
    if (Coloring& coloring = scene.style.coloring; needsDerivative(coloring)) {
        reasons.push_back(
            whyOnlyQuadratic(scene, fmt::format("The {} colouring needs the derivative, so it",
                                                coloringNames.at(static_cast<int>(coloring)))));
        coloring = Coloring::Smooth;
    }
    if (std::exchange(scene.style.interior, Interior::Flat) != Interior::Flat) {
        reasons.push_back(whyOnlyQuadratic(scene, "Interior shading"));
    }
    if (std::exchange(scene.boundary, false)) {
        reasons.push_back(whyNoBoundary(scene));
    }
    return reasons;
}

std::string missingFormulaMessage(const Scene& scene) {
    return fmt::format("this scene needs a formula file; open it with --formula {}", scene.formula);
}

}  // namespace juliascope
