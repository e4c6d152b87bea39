#include "render/scene_limits.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "base/errors.hpp"
#include "formula/fractint/trials.hpp"
#include "render/formulas/float_trial.hpp"

namespace juliascope {
namespace {

bool isBelow(const Scene& scene, double log2Span) {
    // The message rounds the span.
    return scene.view.span.log2() < log2Span - 0.01;
}

}  // namespace

std::string whyNotDeep(const Scene& scene) {
    if (scene.formula.isUsersFile()) {
        return "its step is OpenCL C, which cannot be analysed. Typed as mathematics, it would go "
               "deeper";
    }
    if (!scene.formula.has(Ability::Deep)) {
        return scene.formula.definition()->whyNoOffsetForm();
    }
    if (scene.formula.isFractints() &&
        fractint::meetsAccident(*scene.formula.definition(), scene.parameters,
                                scene.commonSeed())) {
        return "its orbits start on the cut of a logarithm or a power, where Fractint has rules of "
               "its own";
    }
    return !scene.formula.has(Ability::Power) && Fineness::of(scene).needsFloatFloatStart
               ? "only the powers of z can be stretched this far in a deep view"
               : "";
}

double finestPlainLog2Span(const Scene& scene, Precision precision) {
    // A pixel must be 2^14 units in the last place of a double, or 2^10 of a float. Fractint's
    // pictures were drawn in plain numbers, as far as those would go.
    const int spareBits = scene.formula.isFractints() ? 6 : 14;
    const double reach = std::max(1.0, std::abs(scene.view.center.value()));
    const double pixelsInSpan = scene.size.height / scene.view.distortion.shortAxis();
    return std::ceil(std::log2(reach * pixelsInSpan)) -
           (precision == Precision::Double ? 52 - spareBits : 23 - 10);
}

bool isTooDeepFor(const Scene& scene, Precision precision) {
    return isBelow(scene, finestPlainLog2Span(scene, precision));
}

double finestLog2Span(const Scene& scene, bool hasDouble) {
    return whyNotDeep(scene).empty()
               ? minSpanExponent * std::log2(10.0)
               : finestPlainLog2Span(scene, hasDouble ? Precision::Double : Precision::Float);
}

bool isTooDeep(const Scene& scene, bool hasDouble) {
    return isBelow(scene, finestLog2Span(scene, hasDouble));
}

bool isTooElongated(const View& view) {
    return view.distortion.elongation() > maxElongation * (1 + 1e-6);
}

std::string deepestZoomMessage(const Scene& scene, bool hasDouble) {
    const std::string cause = whyNotDeep(scene);
    if (cause.empty()) {
        return fmt::format("This is the deepest zoom: a span of 1e{}.", minSpanExponent);
    }
    return fmt::format(
        "The deepest zoom for {} here is a span of {:.3g}, where {} runs out: {}.",
        scene.formula.isBuiltIn() || scene.formula.isUsersFile() ? scene.formula.name()
                                                                 : "this formula",
        std::exp2(finestLog2Span(scene, hasDouble)), hasDouble ? "double" : "float", cause);
}

std::string lostDigitsMessage(const OffsetForm& form) {
    const auto has = [&](Op op) {
        return std::ranges::any_of(form.step.resultSteps,
                                   [&](NodeId id) { return form.graph[id].op == op; });
    };
    std::vector<std::string> causes;
    for (const auto& [holds, cause] :
         {std::pair(has(Op::Log), "the cut of a logarithm, a root or a power"),
          {has(Op::Divide), "the pole of a division"},
          {!form.isAnalytic, "a flat place of a step with conj or abs"},
          {form.remembers(), "a flat place of a step with prev"}}) {
        if (holds) {
            causes.emplace_back(cause);
        }
    }
    return fmt::format("its orbits lose their digits at {}. A view beside this one may be exact",
                       causes.empty() ? "a gate or a critical point"
                                      : fmt::format("{}", fmt::join(causes, ", or at ")));
}

std::string whyNotInFloat(const Scene& scene) {
    constexpr int bearableMisses = 10;
    const bool isRight =
        !scene.formula.isFractints() ||
        (isTooDeepFor(scene, Precision::Float) ? floatSufficesOnceGrown(scene)
                                               : floatSuffices(scene, bearableMisses));
    return isRight
               ? ""
               : fmt::format("the formula {} needs double precision here, and this device has none",
                             scene.formula.title());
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
    constexpr std::array<std::string_view, 6> able{
        "typed and built-in formulas",
        "formulas that can zoom without end",
        "formulas whose step has no conj, abs, re, im, arg or prev",
        "the powers of z, the tricorn and the burning ship",
        "z\u00B2 + c and the other powers of z",
        "z\u00B2 + c"};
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
