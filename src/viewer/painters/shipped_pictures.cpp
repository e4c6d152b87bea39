#include "viewer/painters/shipped_pictures.hpp"

#include <fmt/format.h>

#include "base/resources.hpp"

namespace juliascope {

RgbPicture shippedPicture(std::string_view preset) {
    return decodePicture(resource(fmt::format("assets/gallery/{}.jpg", preset)));
}

const Canvas& canvasWith(const RgbPicture& picture, std::optional<Canvas>& canvas) {
    const auto& [size, rgb] = picture;
    canvas.emplace(Canvas::Kind::TextureArray, size).bind();
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexSubImage3D(canvas->target(), 0, 0, 0, 0, size.width, size.height, 1, GL_RGB,
                    GL_UNSIGNED_BYTE, rgb.data());
    return *canvas;
}

const Canvas& ShippedPictures::of(const std::string& preset) {
    std::optional<Canvas>& canvas = canvases_[preset];
    return canvas ? *canvas : canvasWith(shippedPicture(preset), canvas);
}

}  // namespace juliascope
