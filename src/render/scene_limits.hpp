#pragma once

#include <string>

#include "render/deep/arithmetic.hpp"
#include "scene/scene.hpp"

namespace juliascope {

// What can be drawn, and why the rest cannot.

/// Why reference orbits cannot draw the scene, as a part of a sentence; empty if they can.
std::string whyNotDeep(const Scene& scene);

/// For a formula that is no power. Below this span, rounding to plain numbers would move points by
/// a noticeable part of a pixel.
double finestPlainLog2Span(const Scene& scene, Precision precision);
bool isTooDeepFor(const Scene& scene, Precision precision);

/// log2 of the least span that is drawn.
double finestLog2Span(const Scene& scene, bool hasDouble);
bool isTooDeep(const Scene& scene, bool hasDouble);
bool isTooElongated(const View& view);
std::string deepestZoomMessage(const Scene& scene, bool hasDouble);

/// For points of a deep view that no reference orbit has served.
std::string lostDigitsMessage(const OffsetForm& form);

/// Why a device without double would get a Fractint formula wrong; empty if it would not.
std::string whyNotInFloat(const Scene& scene);

/// Throws InputError for a scene that is not drawn.
void requireArithmetic(const Scene& scene, bool hasDouble);

/// Each of these is a sentence, or empty if nothing is in the way.
std::string whyNotAble(const Scene& scene, Ability ability, std::string_view feature);
std::string whyNoBoundary(const Scene& scene);

/// Turns off what the scene's formula cannot have, and says so; empty if there is nothing.
std::string fitToFormula(Scene& scene);

std::string missingFormulaMessage(const Scene& scene);

}  // namespace juliascope
