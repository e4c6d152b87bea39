#pragma once

#include <string>
#include <vector>

#include "render/boundary_plot.hpp"

namespace juliascope {

/// A scene's boundary plot, if it has one, drawn into rows of pixels as OpenGL draws it in a
/// window.
class BoundaryOverlay {
public:
    BoundaryOverlay(ProgramLibrary& programs, const Scene& scene, std::size_t pixelBytes);

    /// `strip` holds `rows` whole rows of the frame, from row `top`.
    void drawInto(std::string& strip, int top, int rows) const;

private:
    BoundaryDots dots_;
    int width_;
    std::size_t pixelBytes_;
    std::vector<cl_float2> corners_;  // From the top down.
};

}  // namespace juliascope
