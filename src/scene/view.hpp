#pragma once

#include "base/geometry.hpp"
#include "numbers/point.hpp"
#include "numbers/scaled.hpp"

namespace juliascope {

/// The smallest and largest spans, as powers of ten.
constexpr int minSpanExponent = -10'000;
constexpr int maxSpanExponent = 4;

/// The part of the plane that a frame shows.
///
/// A *spot* is a place on the frame: a complex number in frame heights from its middle, with the
/// imaginary axis up. Spots need only doubles at any depth, and do not depend on the resolution.
struct View {
    Point center;
    Decimal span{2.4};    ///< The frame's height in the plane.
    double rotation = 0;  ///< In degrees.

    /// The one with this `extent`.
    static View about(Point center, const Scaled& extent);

    /// span * e^(i rotation), which takes a spot to its offset from the centre.
    [[nodiscard]] Scaled extent() const;

    /// The decimal places that tell this view's points apart, far below a pixel.
    [[nodiscard]] int places() const;

    [[nodiscard]] Point pointAt(Complex spot) const;
    /// The same with fewer digits, for a point that the user picks.
    [[nodiscard]] Point roundPointAt(Complex spot) const;
    [[nodiscard]] Complex spotOf(const Point& point) const;

    /// Of an offset from the centre. One that is far outside the view is brought nearer.
    [[nodiscard]] Complex nearbySpot(const Scaled& offset) const;
    /// Whether `point` is within `spots` of the middle, however far off it may be.
    [[nodiscard]] bool isWithin(const Point& point, double spots) const;

    /// The picture moves by `shift` spots.
    [[nodiscard]] View panned(Complex shift) const;

    /// Magnified by 2^doublings, as far as the limits allow. The point at `spot` stays there.
    [[nodiscard]] View zoomed(Complex spot, double doublings) const;

    [[nodiscard]] View turned(double degrees) const;

    /// The same span and rotation, placed so that `point` is at `spot`.
    [[nodiscard]] View placed(const Point& point, Complex spot) const;

    bool operator==(const View&) const = default;
};

/// The span 2^log2Span, or the limit that it passes.
Decimal spanFromLog2(double log2Span);

double toDegrees(double radians);

/// Between spots and positions in pixels, where (0.5, 0.5) is the centre of the top left pixel.
Complex spotAtPixel(Complex pixel, Size frame);
Complex pixelAtSpot(Complex spot, Size frame);

}  // namespace juliascope
