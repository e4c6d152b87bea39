#pragma once

#include <array>
#include <string_view>

namespace juliascope {

/// How pixels get from OpenCL to OpenGL.
enum class Path { ZeroCopy, Readback };

constexpr std::array<Path, 2> allPaths{Path::ZeroCopy, Path::Readback};

constexpr std::string_view nameOf(Path path) {
    return path == Path::ZeroCopy ? "zero-copy" : "readback";
}

}  // namespace juliascope
