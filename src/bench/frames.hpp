#pragma once

#include <optional>

#include "display/path.hpp"
#include "render/renderer.hpp"

namespace juliascope {

// These need a current OpenGL context. A frame is the kernels, the hand-over and the quad, drawn
// off screen and waited for, by the host's clock.

double frameMilliseconds(ProgramLibrary& programs, Path path, const Scene& scene);
/// The part of every frame that is OpenGL's alone.
double quadMilliseconds(Size size);

/// What readback must not be slower than: a read into ordinary memory, and an upload.
double plainReadbackMilliseconds(ProgramLibrary& programs, const Scene& scene);

enum class Movement { Zoom, FollowSeed };

/// The mean over a run of changing frames, so that occasional work such as a new reference orbit
/// counts. The host's work to move the view is included.
double movingFrameMilliseconds(ProgramLibrary& programs, Path path, Scene scene, Movement movement);

/// The textbook loop as a compute shader; empty before OpenGL 4.3.
std::optional<double> computeShaderMilliseconds(const Scene& scene);

}  // namespace juliascope
