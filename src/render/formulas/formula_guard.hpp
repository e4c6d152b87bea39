#pragma once

#include <functional>

#include "compute/compute.hpp"
#include "scene/scene.hpp"

namespace juliascope {

/// Calls `enqueue`, whose kernel runs the scene's formula. A user's formula is waited for there and
/// then, under the Lifeguard's watch.
cl::Event launchFormula(const Compute& compute, const Scene& scene,
                        const std::function<cl::Event()>& enqueue);

}  // namespace juliascope
