#pragma once

#include "scene/scene.hpp"

namespace juliascope {

/// The plane of seeds, with a view of its own. For z² + c it shows the Mandelbrot set.
struct SeedMap {
    Size size;  ///< In pixels. Empty while it is not on screen.
    View view;
    std::optional<Formula> formula;  ///< That `view` was chosen for.

    /// Shows the whole plane of the scene's formula.
    void reset(const Scene& scene);
    /// As far as the device's arithmetic allows.
    void zoom(Complex spot, double doublings, bool hasDouble);
    /// What to draw, in the colours of `scene`.
    [[nodiscard]] Scene sceneBeside(const Scene& scene) const;
};

}  // namespace juliascope
