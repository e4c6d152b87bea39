#pragma once

#include <optional>

#include "render/shading/colors.hpp"

namespace juliascope {

/// The part of a window's colours that depends on its view. It follows the view in smooth steps, so
/// that a zoom does not make the colours jump.
class ColorGlide {
public:
    /// For a view of this span, whose counts `fit` describes.
    void aimAt(const ColorFit& fit, double log2Span);
    void advance(double seconds);

    /// The style itself never lags.
    [[nodiscard]] Colors colorsOf(const Scene& scene) const;
    [[nodiscard]] bool hasArrived(const Scene& scene) const;

private:
    struct State {
        ColorFit fit;
        double log2Span = 0;
    };

    std::optional<State> now_;
    State goal_;
};

}  // namespace juliascope
