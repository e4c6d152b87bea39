#pragma once

#include "render/renderer.hpp"

namespace juliascope {

/// The kernels' time for one frame, by the device's clock or, where it has none, by the host's.
double kernelMilliseconds(ProgramLibrary& programs, const Scene& scene, bool textbook);

/// The time of a kernel that only writes every pixel.
double writeOnlyMilliseconds(ProgramLibrary& programs, Size size);

/// The most float multiply-adds a second that the device does.
double multiplyAddRate(ProgramLibrary& programs);

/// Adaptive anti-aliasing against sampling every pixel alike.
struct AntiAliasing {
    double psnr = 0;
    double sampledShare = 0;
    double adaptiveMilliseconds = 0;
    double uniformMilliseconds = 0;
};
AntiAliasing measureAntiAliasing(ProgramLibrary& programs, Scene scene);

}  // namespace juliascope
