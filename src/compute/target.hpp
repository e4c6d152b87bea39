#pragma once

#include <array>
#include <string_view>

#include "compute/opencl.hpp"

namespace juliascope {

/// Where kernels put colours: an image, or a buffer of tightly packed RGBA rows.
struct Target {
    enum class Kind { Image, Rgba8, Rgba16 };
    static constexpr std::array<std::string_view, 3> kindNames{"image", "rgba8", "rgba16"};

    cl::Memory memory;
    Kind kind = Kind::Image;

    static constexpr std::size_t pixelBytes(Kind kind) { return kind == Kind::Rgba16 ? 8 : 4; }
};

}  // namespace juliascope
