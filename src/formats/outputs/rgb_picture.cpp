#include "formats/outputs/rgb_picture.hpp"

#include <fmt/format.h>

#include <memory>

#include "base/errors.hpp"

#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_FAILURE_USERMSG
#define STBI_NO_STDIO
#define STBI_ONLY_JPEG
#define STBI_ONLY_PNG
#include <stb_image.h>
#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#include <stb_image_write.h>

namespace juliascope {

RgbPicture decodePicture(std::string_view bytes) {
    constexpr std::size_t mostMegapixels = 250;
    const auto* start = static_cast<const stbi_uc*>(static_cast<const void*>(bytes.data()));
    const auto length = static_cast<int>(bytes.size());
    Size size;
    if (stbi_info_from_memory(start, length, &size.width, &size.height, nullptr) != 0 &&
        size.area() > mostMegapixels * 1'000'000) {
        throw InputError(fmt::format("it has more than {} megapixels", mostMegapixels));
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> levels(
        stbi_load_from_memory(start, length, &size.width, &size.height, nullptr, STBI_rgb),
        stbi_image_free);
    if (!levels) {
        const char* cause = stbi_failure_reason();
        throw InputError(cause != nullptr && *cause != 0 ? cause : "it is damaged");
    }
    return {size, {levels.get(), levels.get() + 3 * size.area()}};
}

std::string encodeJpeg(const RgbPicture& picture) {
    constexpr int quality = 95;  // Up to 90, stb halves the resolution of the colours.
    std::string bytes;
    const auto append = [](void* sofar, void* more, int length) {
        static_cast<std::string*>(sofar)->append(static_cast<const char*>(more), length);
    };
    if (stbi_write_jpg_to_func(append, &bytes, picture.size.width, picture.size.height, STBI_rgb,
                               picture.rgb.data(), quality) == 0) {
        throw std::runtime_error("cannot compress the JPEG");
    }
    return bytes;
}

}  // namespace juliascope
