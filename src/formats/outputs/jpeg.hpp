#pragma once

#include <optional>

#include "formats/outputs/rgb_picture.hpp"
#include "platform/output_file.hpp"

namespace juliascope {

bool isJpegName(const fs::path& path);

/// Throws InputError for a picture that is too large for a JPEG.
void requireJpegSize(Size size);

/// With the text of its scene, in comments. `dpi` is left out if it is 0.
void writeJpeg(OutputFile& file, const RgbPicture& picture, std::string_view sceneText, int dpi);

/// The scene's text from a JPEG, if it has one. The pixels are not read. Throws InputError.
std::optional<std::string> readJpegScene(const fs::path& path);

}  // namespace juliascope
