#pragma once

#include <functional>

#include "compute/compute.hpp"
#include "scene/formula.hpp"

namespace juliascope {

/// Calls `enqueue`, whose kernel runs `formula`. A user's formula is waited for there and
/// then, under the ShutdownGuard's watch.
cl::Event launchFormula(const Compute& compute, const Formula& formula,
                        const std::function<cl::Event()>& enqueue);

}  // namespace juliascope
