#pragma once

#include "display/canvas.hpp"

namespace juliascope {

/// Fills the viewport with a canvas.
class Quad {
public:
    void draw(const Canvas& picture) const;
    void drawLayer(const Canvas& layers, int layer) const;

private:
    GlObject noAttributes_{glGenVertexArrays, glDeleteVertexArrays};
    Shader picture_{"quad.vert", "picture.frag"};
    Shader layer_{"quad.vert", "layer.frag"};
};

}  // namespace juliascope
