#pragma once

#include "scene/scene.hpp"

namespace juliascope {

/// Whether the view is too small for plain floats, whatever the seed.
bool isDeepView(const Scene& scene);

/// Whether plain floats would get the scene wrong, for its span or for its seed, so that it needs
/// kernels/iterate_deep.cl.
bool isDeep(const Scene& scene);

// `gain` is that of dynamics/sensitivity.hpp.

/// The span that a deep view must have grown to before its points finish in plain floats. Infinite
/// if they never may.
double plainSpan(double gain, int height);

/// Whether an offset from the reference needs two floats.
bool needsWideOffsets(double gain);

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
