#pragma once

#include <glad/gl.h>

#include <initializer_list>
#include <stdexcept>
#include <string>
#include <string_view>

#include "base/geometry.hpp"

namespace juliascope {

/// An error that OpenGL recorded.
class GlError : public std::runtime_error {
public:
    GlError(GLenum code, std::string_view stage);

    [[nodiscard]] GLenum code() const { return code_; }

private:
    GLenum code_;
};

/// Clears OpenGL's record of errors, and returns the first of them or GL_NO_ERROR.
GLenum takeGlError();

/// Throws GlError if OpenGL has recorded an error since the last look. `stage` says what was under
/// way, such as "drawing a frame".
void checkGl(std::string_view stage);

/// Owns one OpenGL object of a kind that has glGen* and glDelete* functions.
class GlObject {
public:
    GlObject(PFNGLGENTEXTURESPROC generate, PFNGLDELETETEXTURESPROC destroy) : destroy_(destroy) {
        generate(1, &name_);
    }
    GlObject(const GlObject&) = delete;
    GlObject& operator=(const GlObject&) = delete;
    ~GlObject() { destroy_(1, &name_); }

    GLuint operator*() const { return name_; }

private:
    PFNGLDELETETEXTURESPROC destroy_;
    GLuint name_ = 0;
};

/// A program linked from files of shaders/, whose extensions give their stages.
class Shader {
public:
    explicit Shader(std::initializer_list<std::string_view> files);
    Shader(const Shader&) = delete;
    Shader& operator=(const Shader&) = delete;
    ~Shader();

    void use() const { glUseProgram(program_); }
    [[nodiscard]] GLint uniform(const char* name) const;

private:
    GLuint program_ = glCreateProgram();
};

/// Somewhere to draw that no window shows. It is the target for as long as it lives.
class OffscreenTarget {
public:
    explicit OffscreenTarget(Size size);

private:
    GlObject pixels_{glGenRenderbuffers, glDeleteRenderbuffers};
    GlObject framebuffer_{glGenFramebuffers, glDeleteFramebuffers};
};

/// What has been drawn into the current target, as RGB rows from the top.
std::string readFramebuffer(Size size);

std::string glRendererName();

}  // namespace juliascope
