#pragma once

#include "display/canvas.hpp"

namespace juliascope {

/// Draws a canvas of vertices as square dots. Each vertex is a dot's top left pixel.
class Dots {
public:
    void draw(const Canvas& vertices, Size frame, int side, float grey) const;

private:
    GlObject attributes_{glGenVertexArrays, glDeleteVertexArrays};
    Shader shader_{"dots.vert", "dots.frag"};
};

}  // namespace juliascope
