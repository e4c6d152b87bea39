#pragma once

#include "kernels/params.h"
#include "render/measures.hpp"
#include "scene/color_fit.hpp"

namespace juliascope {

/// All that turns samples into colours. It leaves out what the style ignores, so that two which
/// give the same picture are equal.
struct Colors {
    Style style;
    Grade grade;
    ColorFit fit;
    /// From 0 to 1: how much of a fixed density goes to a term that is linear in the count.
    double depth = 0;
    int lastRatedStep = 0;
    double rank = 0;  ///< For the layers that leave it open.
    /// The count at which a log map ends.
    int lastCount = 0;
    int uncountedSteps = 0;
    bool marksUnknown = false;  ///< It follows from the samples, and the SampleShader sets it.

    /// For a view of this span, which need not be the scene's.
    static Colors of(const Scene& scene, const ColorFit& fit, double log2Span);
    static Colors of(const Scene& scene, const ColorFit& fit) {
        return of(scene, fit, scene.view.span.log2());
    }

    /// For one of the style's layers, over samples with these measures.
    [[nodiscard]] kernel::ColorParams params(const Layer& layer, const Measures& measures) const;

    bool operator==(const Colors&) const = default;
};

}  // namespace juliascope
