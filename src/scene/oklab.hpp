#pragma once

#include "numbers/point.hpp"
#include "scene/palette.hpp"

namespace juliascope {

/// A colour in Björn Ottosson's OKLab, where equal steps look equal.
struct Oklab {
    double lightness = 0;  ///< From 0 to 1.
    Complex tint;          ///< a + ib. Its size is the chroma, and its angle the hue.

    static Oklab of(const Light& light);
    static Oklab of(Color color);
    /// With `share` of the most chroma that sRGB has for that lightness and that hue, in degrees.
    static Oklab vivid(double lightness, double hue, double share);

    /// Its levels may lie outside sRGB.
    [[nodiscard]] Light light() const;
    /// With less chroma, if sRGB has not enough.
    [[nodiscard]] Color color() const;

    [[nodiscard]] double squaredDistanceTo(const Oklab& other) const {
        return (lightness - other.lightness) * (lightness - other.lightness) +
               std::norm(tint - other.tint);
    }
};

}  // namespace juliascope
