#pragma once

#include "compute/program_library.hpp"
#include "display/path.hpp"
#include "scene/scene.hpp"

namespace juliascope {

// Frames as the window makes them, but off screen. They need an OpenGL context.

/// The finished, anti-aliased picture with a new offset in each frame. The median.
double recoloringMilliseconds(ProgramLibrary& programs, Path path, Scene scene);

/// A zoom of three doublings a second, while another thread iterates. The mean.
double liveZoomMilliseconds(ProgramLibrary& programs, Path path, Scene scene);

/// From the text of a formula that no cache has, to the first frame that shows it with a sample in
/// each pixel. The interpreter has been built, as it is once the user is in the formula's field.
struct FirstPictures {
    double milliseconds = 0;  ///< The median of five formulas.
    double slowestMilliseconds = 0;
};
FirstPictures measureFirstPictures(ProgramLibrary& programs, Path path, Size size);

/// The frames of a seed that keeps moving, with the subsamples that the window would give them.
struct MovingSeed {
    double milliseconds = 0;  ///< The median.
    int samples = 1;          ///< Of each edge, in the last frame.
    double psnr = 0;          ///< Of that frame, against its finished picture.
};
MovingSeed measureMovingSeed(ProgramLibrary& programs, Path path, Scene scene);

}  // namespace juliascope
