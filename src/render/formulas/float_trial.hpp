#pragma once

#include "scene/scene.hpp"

namespace juliascope {

/// Whether float draws a typed formula right, for all but one point in 500. Counts that change a
/// sixty-fourth of a pixel aside are left out: they are chaotic, and mean nothing in either
/// precision.
///
/// How much rounding a formula bears depends on its seed, and is not known beforehand. So the host
/// follows a thousand of the view's orbits in both precisions. Orbits that are too long to try
/// count as wrong.
/// `bearableMisses` are of those thousand.
bool floatSuffices(const Scene& scene, int bearableMisses = 2);

/// The same for the plain steps of a deep view, which begin when that has grown to an ordinary
/// size. The whole Julia set of its seed stands for it. The latest answer is kept.
bool floatSufficesOnceGrown(const Scene& scene);

}  // namespace juliascope
