#pragma once

#include "platform/output_file.hpp"
#include "render/tiled_picture.hpp"

namespace juliascope {

/// Draws into `file` and commits it: numbers as .npy, or a picture that carries its scene. That is
/// a JPEG if the file has such a name, and otherwise a PNG.
void writePicture(Renderer& renderer, const Shot& shot, PixelFormat format, OutputFile& file,
                  const ProgressReport& report);

/// About how long `writePicture` would take for a PNG, from the same picture at smaller sizes.
Seconds estimatePictureTime(Renderer& renderer, Shot shot, PixelFormat format,
                            const ProgressReport& report);

}  // namespace juliascope
