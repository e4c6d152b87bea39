#pragma once

#include "scene/scene.hpp"

namespace juliascope {

/// Whether plain floats would get the scene wrong, so that it needs kernels/iterate_deep.cl.
bool isDeep(const Scene& scene);

/// How that kernel is built and what it costs.
struct DeepKernel {
    int lanes = 1;
    int packs = 1;

    /// `vectors` says that the device wants explicit ones.
    static DeepKernel choose(const Scene& scene, bool vectors);
    /// The time of a step, in those of the device's tuned kernel.
    static double stepCost(int lanes, bool onCpu);
};

}  // namespace juliascope
