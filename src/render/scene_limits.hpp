#pragma once

#include <string>
#include <vector>

#include "render/deep/arithmetic.hpp"
#include "scene/scene.hpp"

namespace juliascope {

// What can be drawn, and why the rest cannot.

/// log2 of the smallest span at which a formula's arithmetic still tells pixels apart.
double finestFormulaLog2Span(const View& view, int height, bool hasDouble);
/// The same for any scene. z² + c has no such wall, only the stated limit.
double finestLog2Span(const Scene& scene, bool hasDouble);
std::string deepestZoomMessage(const Scene& scene, bool hasDouble);

/// Throws InputError for a scene beyond it.
void requireArithmetic(const Scene& scene, bool hasDouble);

/// Each of these is a sentence, or empty if nothing is in the way.
std::string whyNotAble(const Scene& scene, Ability ability, std::string_view feature);
std::string whyNoBoundary(const Scene& scene);

/// Turns off what the scene's formula cannot have, and returns a sentence for each.
std::vector<std::string> fitToFormula(Scene& scene);

std::string missingFormulaMessage(const Scene& scene);

/// A sentence, or empty if the scene's formula can have it.
std::string whyNotColoring(const Scene& scene, Coloring coloring);

}  // namespace juliascope
