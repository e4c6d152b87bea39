#pragma once

#include <string>

#include "base/geometry.hpp"

namespace juliascope {

struct RgbPicture {
    Size size;
    std::string rgb;  ///< Rows of 8-bit levels, from the top.
};

/// Decodes a PNG or a JPEG. Throws InputError with the cause.
RgbPicture decodePicture(std::string_view bytes);

/// A baseline JPEG, with colours at full resolution.
std::string encodeJpeg(const RgbPicture& picture);

}  // namespace juliascope
