#pragma once

#include <optional>

#include "display/path.hpp"
#include "render/renderer.hpp"

namespace juliascope {

// These need a current OpenGL context. A frame is the kernels, the hand-over and the quad, drawn
// off screen and waited for, by the host's clock.

enum class Pace {
    OneAtATime,  ///< Each frame is waited for before the next begins, so its time is its latency.
    BackToBack,  ///< The host begins a frame while the device finishes the one before.
};

double frameMilliseconds(ProgramLibrary& programs, Path path, const Scene& scene, Pace pace);

/// What readback must not be slower than: a read into ordinary memory, and an upload.
double plainReadbackMilliseconds(ProgramLibrary& programs, const Scene& scene);

enum class Movement { Zoom, FollowSeed };

/// The mean over a run of changing frames, so that occasional work such as a new reference orbit
/// counts. The host's work to move the view is included.
double movingFrameMilliseconds(ProgramLibrary& programs, Path path, Scene scene, Movement movement);

/// The textbook loop as a compute shader; empty before OpenGL 4.3.
std::optional<double> computeShaderMilliseconds(const Scene& scene);

}  // namespace juliascope
