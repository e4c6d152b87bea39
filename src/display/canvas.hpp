#pragma once

#include <memory>

#include "compute/target.hpp"
#include "display/gl_objects.hpp"

namespace juliascope {

/// Throws InputError, with the limit, for a size that no texture can have.
void checkTextureSize(Size size);

/// An OpenGL object that OpenCL fills, and the OpenCL object through which it does so. A Surface
/// supplies that twin. Its size is fixed: a shared texture must not be resized, so make a new one.
class Canvas {
public:
    enum class Kind {
        Picture,   ///< An RGBA8 texture.
        Layers,    ///< An array of them.
        Vertices,  ///< A buffer of size.width pairs of floats.
    };

    Canvas(Kind kind, Size size, int layers = 1);

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int layers() const { return layers_; }
    [[nodiscard]] std::size_t capacity() const;  ///< In bytes.
    [[nodiscard]] GLenum target() const;
    [[nodiscard]] GLuint name() const { return *object_; }
    void bind() const;

    struct Twin {
        Target target;
        std::shared_ptr<std::byte> staging;  ///< Pinned host memory, on the readback path.
        bool shared = false;                 ///< `target` is the OpenGL object itself.
    };
    void setTwin(Twin twin) { twin_ = std::move(twin); }
    [[nodiscard]] const Twin& twin() const { return twin_; }
    /// False if its content passes through the host, or if it has no twin yet.
    [[nodiscard]] bool isShared() const { return twin_.shared; }
    [[nodiscard]] bool hasTwin() const { return twin_.target.memory() != nullptr; }
    [[nodiscard]] cl::Buffer buffer() const { return cl::Buffer(twin_.target.memory(), true); }

    /// How many of the vertices are in use. Only they are read back.
    int vertexCount = 0;

private:
    Kind kind_;
    Size size_;
    int layers_;
    GlObject object_;
    Twin twin_;  // After the OpenGL object, so that it is dropped first.
};

}  // namespace juliascope
