#pragma once

#include "platform/output_file.hpp"
#include "render/tiled_picture.hpp"

namespace juliascope {

constexpr std::string_view lostPrecisionWarning =
    "some pixels stay close to an orbit for longer than can be stored, and may be wrong; "
    "a limit of up to 1048576 iterations is always exact";

/// Draws into `file` and commits it: a PNG that carries its scene, or numbers as .npy. Returns
/// false if `lostPrecisionWarning` applies.
bool writePicture(Renderer& renderer, const Shot& shot, PixelFormat format, OutputFile& file,
                  const ProgressReport& report);

}  // namespace juliascope
