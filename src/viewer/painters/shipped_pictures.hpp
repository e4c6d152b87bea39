#pragma once

#include <map>
#include <string>

#include "display/canvas.hpp"
#include "formats/outputs/rgb_picture.hpp"

namespace juliascope {

/// The small picture of a preset of the gallery, which scripts/draw-gallery made.
RgbPicture shippedPicture(std::string_view preset);

/// Makes `canvas` a texture array whose one layer is the picture.
const Canvas& canvasWith(const RgbPicture& picture, std::optional<Canvas>& canvas);

/// Those pictures as textures. They stand in for thumbnails whose kernels are still being built.
class ShippedPictures {
public:
    /// A texture array of one layer.
    const Canvas& of(const std::string& preset);

private:
    std::map<std::string, std::optional<Canvas>> canvases_;
};

}  // namespace juliascope
