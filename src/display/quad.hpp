#pragma once

#include <array>
#include <complex>

#include "display/canvas.hpp"

namespace juliascope {

/// Where a picture lies under the viewport, in its own pixels.
struct Warp {
    using Position = std::complex<double>;

    Position topLeft;  ///< Of the viewport,
    Position across;   ///< and from there to the next corners.
    Position down;

    /// Without a fade, the picture is opaque and its border runs on for ever. With one, it fades
    /// out over that many pixels towards its border, and over `rimWidth` towards the disc's.
    double borderWidth = 0;
    Position discCenter;
    double discRadius = 1e9;
    double rimWidth = 1;
    bool soft = false;  ///< For a picture that is much enlarged.
};

/// Fills the viewport with a canvas.
class Quad {
public:
    Quad();

    /// Pixel for pixel.
    void draw(const Canvas& picture) const;
    /// Moved, turned and smoothly enlarged.
    void draw(const Canvas& picture, const Warp& warp) const;
    void drawLayer(const Canvas& layers, int layer) const;

private:
    GlObject noAttributes_{glGenVertexArrays, glDeleteVertexArrays};
    Shader picture_{"quad.vert", "picture.frag"};
    GlObject smoothly_{glGenSamplers, glDeleteSamplers};
    // Each sharp, and then soft.
    std::array<Shader, 2> padded_{Shader{"warp.vert", "padded.frag", "sharp.frag"},
                                  Shader{"warp.vert", "padded.frag", "soft.frag"}};
    std::array<Shader, 2> faded_{Shader{"warp.vert", "faded.frag", "sharp.frag"},
                                 Shader{"warp.vert", "faded.frag", "soft.frag"}};
    Shader layer_{"quad.vert", "layer.frag"};
};

}  // namespace juliascope
