#pragma once

#include "render/figure/findings.hpp"
#include "render/figure/sketch.hpp"

namespace juliascope {

/// The scene's figure, in a frame whose top right corner is the spot `corner`. The findings may be
/// those of a moment ago.
Sketch sketchOf(const Scene& scene, const Findings& findings, Complex corner);

/// Such as "period 2, attracting, λ = −0.5+0.25i".
std::string cycleText(const Cycle& cycle);

}  // namespace juliascope
