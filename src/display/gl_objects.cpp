#include "display/gl_objects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "base/resources.hpp"

namespace juliascope {

Shader::Shader(std::initializer_list<std::string_view> files) {
    std::array<char, 4096> log{};
    std::string logs;
    for (const std::string_view file : files) {
        const GLuint stage = glCreateShader(file.ends_with(".vert")   ? GL_VERTEX_SHADER
                                            : file.ends_with(".frag") ? GL_FRAGMENT_SHADER
                                                                      : GL_COMPUTE_SHADER);
        const std::string source(resource(fmt::format("shaders/{}", file)));
        const char* text = source.c_str();
        glShaderSource(stage, 1, &text, nullptr);
        glCompileShader(stage);
        glGetShaderInfoLog(stage, log.size(), nullptr, log.data());
        logs += log.data();
        glAttachShader(program_, stage);
        glDeleteShader(stage);
    }
    glLinkProgram(program_);
    GLint linked = GL_FALSE;
    glGetProgramiv(program_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        glGetProgramInfoLog(program_, log.size(), nullptr, log.data());
        glDeleteProgram(program_);
        throw std::runtime_error(
            fmt::format("cannot build {}: {}{}", fmt::join(files, " and "), logs, log.data()));
    }
}

GLint Shader::uniform(const char* name) const {
    return glGetUniformLocation(program_, name);
}

OffscreenTarget::OffscreenTarget(Size size) {
    glBindRenderbuffer(GL_RENDERBUFFER, *pixels_);
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.width, size.height);
    glBindFramebuffer(GL_FRAMEBUFFER, *framebuffer_);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, *pixels_);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error(fmt::format("OpenGL cannot draw {}x{}", size.width, size.height));
    }
    glViewport(0, 0, size.width, size.height);
}

std::string readFramebuffer(Size size) {
    std::string pixels(size.area() * 3, '\0');
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size.width, size.height, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
    const auto row = [&](int y) { return pixels.begin() + 3L * size.width * y; };
    for (int y = 0; y < size.height / 2; ++y) {
        std::swap_ranges(row(y), row(y + 1), row(size.height - 1 - y));
    }
    return pixels;
}

std::string glRendererName() {
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

}  // namespace juliascope
