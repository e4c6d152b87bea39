#pragma once

#include <vector>

#include "scene/scene.hpp"

namespace juliascope {

// Each colouring, worked out in double from what it means. Slopes come from differences
// between neighbouring points, where the kernels carry a derivative. A point is (x, y) pixels from
// the frame's top left corner.

/// From the starting point to the first one beyond 256, or to the limit.
std::vector<Complex> plainOrbit(const Scene& scene, double x, double y);
double smoothCountOf(const std::vector<Complex>& orbit, double power = 2);
/// From the set, in pixels.
double distanceAt(const Scene& scene, double x, double y);

Color litColor(const Layer& layer, double turns, double brightness);
/// For a layer with a fixed density and a flat interior.
Color outsideColor(const Scene& scene, const Layer& layer, double x, double y);

}  // namespace juliascope
