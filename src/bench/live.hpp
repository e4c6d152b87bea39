#pragma once

#include "compute/program_library.hpp"
#include "display/path.hpp"
#include "scene/scene.hpp"

namespace juliascope {

// Frames as the window makes them, from kept samples, but off screen. They need an OpenGL context.

/// The finished, anti-aliased picture with a new offset in each frame. The median.
double recoloringMilliseconds(ProgramLibrary& programs, Path path, Scene scene);

/// A zoom of three doublings a second, while another thread iterates. The mean.
double liveZoomMilliseconds(ProgramLibrary& programs, Path path, Scene scene);

}  // namespace juliascope
