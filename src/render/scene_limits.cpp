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

double finestLog2Span(const Scene& scene, bool hasDouble) {
    if (scene.formula.has(Ability::Power)) {
        return minSpanExponent * std::log2(10.0);
    }
    // A pixel must be 2^14 units in the last place of a double, or 2^10 of a float.
    const double pixelsInSpan = scene.size.height / scene.view.distortion.shortAxis();
    return std::ceil(std::log2(reachOf(scene.view) * pixelsInSpan)) -
           (hasDouble ? 52 - 14 : 23 - 10);
}

bool isTooDeep(const Scene& scene, bool hasDouble) {
    // The message rounds the span.
    return scene.view.span.log2() < finestLog2Span(scene, hasDouble) - 0.01;
}

bool isTooElongated(const View& view) {
    return view.distortion.elongation() > maxElongation * (1 + 1e-6);
}

std::string deepestZoomMessage(const Scene& scene, bool hasDouble) {
    if (scene.formula.has(Ability::Power)) {
        return fmt::format("This is the deepest zoom: a span of 1e{}.", minSpanExponent);
    }
    return fmt::format(
        "The deepest zoom for {} here is a span of {:.3g}, where {} runs out. Powers of z go "
        "deeper.",
        scene.formula.isBuiltIn() || scene.formula.isUsersFile() ? scene.formula.name()
                                                                 : "this formula",
        std::exp2(finestLog2Span(scene, hasDouble)), hasDouble ? "double" : "float");
}

std::string outlastedReferenceMessage(int steps) {
    return fmt::format(
        "it needs a reference orbit of more than {0} steps, which is the longest that there is "
        "room for. An iteration limit of up to {0} is drawn exactly",
        steps);
}

void requireArithmetic(const Scene& scene, bool hasDouble) {
    if (isTooElongated(scene.view)) {
        throw InputError(tooElongatedMessage());
    }
    if (isTooDeep(scene, hasDouble)) {
        throw InputError("the span is too small. " + deepestZoomMessage(scene, hasDouble));
    }
}

std::string whyNotAble(const Scene& scene, Ability ability, std::string_view feature) {
    constexpr std::array<std::string_view, 4> able{
        "typed and built-in formulas", "the powers of z, the tricorn and the burning ship",
        "z\u00B2 + c and the other powers of z", "z\u00B2 + c"};
    return scene.formula.has(ability) ? ""
                                      : fmt::format("{} works only for {}.", feature,
                                                    able.at(static_cast<std::size_t>(ability)));
}

std::string whyNoBoundary(const Scene& scene) {
    if (scene.isParameterPlane()) {
        return "The boundary plot is for Julia sets. The distance colouring shows the boundary in "
               "either plane.";
    }
    if (scene.formula.has(Ability::Quadratic) &&
        scene.view.span.value() * scene.view.distortion.shortAxis() < 0.01) {
        return "The boundary plot has too few points for spans below 0.01. The distance colouring "
               "shows thin sets at any depth.";
    }
    return whyNotAble(scene, Ability::Quadratic, "The boundary plot");
}

std::string fitToFormula(Scene& scene) {
    if (scene.boundary && !scene.formula.has(Ability::Quadratic)) {
        scene.boundary = false;
        return whyNotAble(scene, Ability::Quadratic, "The boundary plot");
    }
    return "";
}

std::string missingFormulaMessage(const Scene& scene) {
    if (!scene.formula.version().empty()) {
        return fmt::format(
            "this scene needs a version of its formula file that has not been used here; name that "
            "version with --formula {}, or add --formula-version latest to draw another",
            scene.formula.name());
    }
    return fmt::format("this scene needs a formula file; open it with --formula {}",
                       scene.formula.name());
}

}  // namespace juliascope
